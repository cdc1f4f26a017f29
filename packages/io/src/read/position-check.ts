import { InputError } from "@trajkit/geometry";
import { formatCount, pointFault } from "@trajkit/geometry/internal";
import type { Frame } from "./frame.js";

export const NO_POSITION = "rows without a position";
const OFF_THE_GLOBE = "positions off the globe";
const IF_PROJECTED =
  'If the coordinates are projected, name their system with `crs`, or give `space: "plane"`.';
// Rare junk is dropped. More than this share means that the columns are not what they seem.
const MAX_JUNK_SHARE = 0.01;
/** With this many positions off the globe, and most of all, the rest need not be read. */
const MAX_OFF_THE_GLOBE = 10_000;
/** AIS sends this latitude for "not available". */
const NO_LATITUDE = 91;
/** Scientific archives fill a cell with nines, as in -999. */
const isFill = (value: number): boolean => /^-?9{3,5}(\.9+)?$/.test(`${value}`);

/** What to advise when positions are off the globe. */
interface Remedies {
  readonly swapped?: string;
  readonly other?: string;
}

/** Converts positions, and tells junk, which is dropped, from swapped or projected coordinates. */
export class PositionCheck {
  /** The last position that was accepted. */
  readonly position = new Float64Array(2);
  private count = 0;
  private offCount = 0;
  private first = "";
  private couldBeSwapped = true;
  private readonly maxX: number;
  private readonly maxY: number;

  constructor(
    private readonly place: () => string,
    private readonly frame: Frame,
    private readonly remedies: Remedies = {},
  ) {
    // Longitudes may also run from 0 to 360.
    [this.maxX, this.maxY] = frame.space === "sphere" ? [360, 90] : [1e50, 1e50];
  }

  /** Fills `position`, or gives the reason to drop it. */
  accept(x: number, y: number): string | undefined {
    const { position, frame } = this;
    this.count++;
    position[0] = x;
    position[1] = y;
    if (frame.from) {
      if (x === y && isFill(x)) return NO_POSITION;
      position.set(frame.from.toLonLat(x, y));
    }
    const fits = Math.abs(position[0]) <= this.maxX && Math.abs(position[1]) <= this.maxY;
    return fits ? undefined : this.explain(x, y);
  }

  private explain(x: number, y: number): string | undefined {
    if (Number.isNaN(x) || Number.isNaN(y)) return NO_POSITION;
    if (this.frame.space === "plane") {
      const fault = pointFault(x, y, "plane");
      if (fault) throw new InputError("invalid-data", `${this.place()}: the position ${fault}.`);
      return undefined;
    }
    if (y === NO_LATITUDE || isFill(x) || isFill(y)) return NO_POSITION;
    if (this.offCount++ === 0) this.first = `${this.place()}: longitude ${x}, latitude ${y}`;
    this.couldBeSwapped &&= Math.abs(x) <= 90 && Math.abs(y) <= 360;
    if (this.offCount >= MAX_OFF_THE_GLOBE && 2 * this.offCount > this.count) this.finish();
    return OFF_THE_GLOBE;
  }

  /** Throws if too many positions were off the globe to be junk. */
  finish(): void {
    const { offCount, frame } = this;
    if (offCount <= MAX_JUNK_SHARE * this.count) return;
    const { swapped = "save them with the longitude first", other = IF_PROJECTED } = this.remedies;
    const others = offCount > 1 ? `, like ${formatCount(offCount - 1, "other position")}` : "";
    const remedy = frame.from
      ? `Check that the coordinates are in ${frame.from.name}.`
      : this.couldBeSwapped
        ? `If longitude and latitude are swapped, ${swapped}. ${IF_PROJECTED}`
        : other;
    throw new InputError("invalid-data", `${this.first} is off the globe${others}. ${remedy}`);
  }
}
