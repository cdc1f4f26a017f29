// An R-tree of segments on the chart, for queries by true distance.
import Flatbush from "flatbush";
import { type Chain, crossingAlong } from "../mesh/plane.js";
import { between, distanceToSegment, type Position, type Surface } from "./surface.js";

/** A long slanted line has a large box. It is halved until it spans so many typical segments. */
const SEGMENTS_PER_PROBE = 8;

export class SegmentIndex {
  readonly count: number;
  private readonly tree: Flatbush;
  private readonly probeLength: number;

  /** `ends` holds ax, ay, bx, by for each segment. */
  constructor(
    readonly surface: Surface,
    readonly ends: readonly number[],
  ) {
    this.count = ends.length / 4;
    this.tree = new Flatbush(Math.max(1, this.count), 8);
    let total = 0;
    for (let at = 0; at < ends.length; at += 4) {
      const [ax, ay, bx, by] = [ends[at], ends[at + 1], ends[at + 2], ends[at + 3]];
      this.tree.add(Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by));
      total += Math.abs(bx - ax) + Math.abs(by - ay);
    }
    // The tree cannot be empty, but no search meets this box.
    if (this.count === 0) this.tree.add(Infinity, Infinity, -Infinity, -Infinity);
    this.tree.finish();
    const size = this.tree.maxX - this.tree.minX + this.tree.maxY - this.tree.minY;
    this.probeLength = Math.max((SEGMENTS_PER_PROBE * total) / this.count, size / 4096) || Infinity;
  }

  static ofChains(surface: Surface, chains: readonly Chain[]): SegmentIndex {
    const ends: number[] = [];
    for (const chain of chains) {
      for (let at = 2; at < chain.length; at += 2) {
        ends.push(chain[at - 2], chain[at - 1], chain[at], chain[at + 1]);
      }
    }
    return new SegmentIndex(surface, ends);
  }

  endsOf(segment: number): [ax: number, ay: number, bx: number, by: number] {
    const { ends } = this;
    const at = 4 * segment;
    return [ends[at], ends[at + 1], ends[at + 2], ends[at + 3]];
  }

  distanceTo(segment: number, x: number, y: number): number {
    const { ends, surface } = this;
    const at = 4 * segment;
    return distanceToSegment(surface, x, y, ends[at], ends[at + 1], ends[at + 2], ends[at + 3]);
  }

  /** The segments whose boxes meet a box. */
  inBox(west: number, south: number, east: number, north: number): number[] {
    return this.count > 0 ? this.tree.search(west, south, east, north) : [];
  }

  /** Some segment that is nearer than `distance` to a point, or -1. */
  anyWithin(x: number, y: number, distance: number): number {
    const reach = this.surface.reach(x, y, distance);
    let found = -1;
    this.tree.collides(x - reach, y - reach, x + reach, y + reach, (segment) => {
      if (this.distanceTo(segment, x, y) < distance) found = segment;
      return found >= 0;
    });
    return found;
  }

  /** The nearest point of the segments that `accept` passes. */
  nearest(
    x: number,
    y: number,
    accept: (segment: number) => boolean = () => true,
  ): { segment: number; along: number; position: Position; distance: number } | undefined {
    let [segment] = this.count > 0 ? this.tree.neighbors(x, y, 1, Infinity, accept) : [];
    if (segment === undefined) return undefined;
    let distance = this.distanceTo(segment, x, y);
    const reach = this.surface.reach(x, y, distance);
    for (const other of this.inBox(x - reach, y - reach, x + reach, y + reach)) {
      const apart = accept(other) ? this.distanceTo(other, x, y) : Infinity;
      if (apart < distance) [segment, distance] = [other, apart];
    }
    const [ax, ay, bx, by] = this.endsOf(segment);
    const along = this.surface.nearestAlong(x, y, ax, ay, bx, by);
    const position: Position = along < 1 ? between([ax, ay], [bx, by], along) : [bx, by];
    return { segment, along, distance, position };
  }

  /** How far along `ab` a segment crosses it, or -1. */
  crossing(segment: number, ax: number, ay: number, bx: number, by: number): number {
    const { ends } = this;
    const at = 4 * segment;
    return crossingAlong(ax, ay, bx, by, ends[at], ends[at + 1], ends[at + 2], ends[at + 3]);
  }

  /** Whether any segment crosses `ab`. */
  crosses([ax, ay]: Position, [bx, by]: Position): boolean {
    return this.someNear(ax, ay, bx, by, 0, (one) => this.crossing(one, ax, ay, bx, by) >= 0);
  }

  /** The distance between a segment and `ab`. */
  private gap(segment: number, ax: number, ay: number, bx: number, by: number): number {
    if (this.crossing(segment, ax, ay, bx, by) >= 0) return 0;
    const { ends, surface } = this;
    const at = 4 * segment;
    return Math.min(
      this.distanceTo(segment, ax, ay),
      this.distanceTo(segment, bx, by),
      distanceToSegment(surface, ends[at], ends[at + 1], ax, ay, bx, by),
      distanceToSegment(surface, ends[at + 2], ends[at + 3], ax, ay, bx, by),
    );
  }

  /** Whether `ab` keeps a positive `distance` from every segment. */
  isClear(ax: number, ay: number, bx: number, by: number, distance: number): boolean {
    const reach = Math.max(
      this.surface.reach(ax, ay, distance),
      this.surface.reach(bx, by, distance),
    );
    return !this.someNear(ax, ay, bx, by, reach, (one) => this.gap(one, ax, ay, bx, by) < distance);
  }

  /** Tests the segments that may be within `reach` of `ab` on the chart, some more than once. */
  someNear(
    ax: number,
    ay: number,
    bx: number,
    by: number,
    reach: number,
    test: (segment: number) => unknown,
  ): boolean {
    const west = Math.min(ax, bx) - reach;
    const south = Math.min(ay, by) - reach;
    const east = Math.max(ax, bx) + reach;
    const north = Math.max(ay, by) + reach;
    if (Math.abs(bx - ax) + Math.abs(by - ay) <= Math.max(this.probeLength, reach)) {
      return this.tree.collides(west, south, east, north, test);
    }
    if (!this.tree.collides(west, south, east, north)) return false;
    const x = (ax + bx) / 2;
    const y = (ay + by) / 2;
    return this.someNear(ax, ay, x, y, reach, test) || this.someNear(x, y, bx, by, reach, test);
  }
}
