// Valid positions that receivers write when they have none.
import { columnsNamed } from "../table/names.js";
import type { Table } from "../table/table.js";
import type { Frame } from "./frame.js";
import { NO_POSITION } from "./position-check.js";

const AT_ZERO = "rows with 0, 0 for a position";
/** Data that keeps this far from 0, 0 does not really go there: in degrees, and in metres. */
const FAR_FROM_ZERO = { geographic: 5, projected: 500_000, local: Infinity };
const MIN_POSITIONS = 10;
/** AIS sends this for "not available". It is a place only where longitudes run up to 360. */
const NO_LONGITUDE = 181;
const NEAR_ANTIMERIDIAN = 170;

/** Gives the reason to drop a position as written, if any. `sample` gives the first positions. */
export function noFixTest(
  table: Table,
  frame: Frame,
  sample: () => (readonly number[])[],
): (x: number, y: number) => string | undefined {
  if (frame.space === "plane") return () => undefined;
  const kind = frame.from?.kind ?? "geographic";
  let zeroIsNoFix: boolean | undefined;
  let runsTo360: boolean | undefined;
  const last = Float64Array.of(0);

  function liesFarFromZero(): boolean {
    const radii = sample().map(([x, y]) => Math.hypot(x, y));
    return (
      radii.length > MIN_POSITIONS &&
      !radii.some((radius) => radius > 0 && radius <= FAR_FROM_ZERO[kind])
    );
  }

  function runsPast180(): boolean {
    const longitudes = sample().flatMap(([x]) => (x === NO_LONGITUDE || !(x >= -180) ? [] : [x]));
    if (columnsNamed(table.header, ["mmsi"]).length > 0) return longitudes.some((x) => x > 180);
    return (
      longitudes.every((x) => x >= 0) && Math.max(last[0] || 0, ...longitudes) > NEAR_ANTIMERIDIAN
    );
  }

  return (x, y) => {
    if (x === 0 && y === 0) {
      zeroIsNoFix ??= liesFarFromZero();
      return zeroIsNoFix ? AT_ZERO : undefined;
    }
    if (x === NO_LONGITUDE && kind === "geographic") {
      runsTo360 ??= runsPast180();
      return runsTo360 ? undefined : NO_POSITION;
    }
    last[0] = x;
    return undefined;
  };
}
