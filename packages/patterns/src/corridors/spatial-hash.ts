// Finds the items near a place in constant time, in memory that does not depend on the area covered.
// Teschner et al., "Optimized spatial hashing for collision detection of deformable objects" (2003).
import { EARTH_RADIUS, type Space } from "@trajkit/geometry";
import { dot, lonLatOf, tangentFrame, type Vector } from "@trajkit/geometry/internal";

const NONE = -1;

// The steps of a low-discrepancy sequence in three dimensions, as shares of 2³². With 2¹² buckets or
// more, cells that are up to five apart never share one, so a search meets no item twice.
const [STEP_X, STEP_Y, STEP_Z] = [0xd1b54a33, 0xabc98389, 0x8cb92ba7];
const [MIN_BITS, MAX_BITS] = [12, 23];

export class SpatialHash {
  private readonly shift: number;
  /** Each bucket's first entry. An entry is two numbers: its item, and the bucket's next entry. */
  private readonly heads: Int32Array;
  private entries = new Int32Array(1024);
  private used = 0;
  /** The axes of the cells. On the sphere they are level at the first item, so a region is one layer. */
  private frame: ReturnType<typeof tangentFrame> = {
    east: [1, 0, 0],
    north: [0, 1, 0],
    up: [0, 0, 1],
  };
  /** The items of the last search, up to the count that it returned. */
  readonly found: number[] = [];

  constructor(
    private readonly space: Space,
    private readonly cellSize: number,
    expectedEntries: number,
  ) {
    const bits = Math.min(Math.max(Math.ceil(Math.log2(2 * expectedEntries)), MIN_BITS), MAX_BITS);
    this.shift = 32 - bits;
    this.heads = new Int32Array(2 ** bits).fill(NONE);
  }

  /** Lists an item in every cell within `reach` of a place. */
  add(item: number, position: Vector, reach = 0): void {
    if (this.used === 0 && this.space === "sphere")
      this.frame = tangentFrame(...lonLatOf(position));
    this.forEachBucket(position, reach, (bucket) => {
      if (this.used === this.entries.length) {
        const grown = new Int32Array(2 * this.used);
        grown.set(this.entries);
        this.entries = grown;
      }
      this.entries[this.used] = item;
      this.entries[this.used + 1] = this.heads[bucket];
      this.heads[bucket] = this.used;
      this.used += 2;
    });
  }

  /** Puts the items of a place's cell in `found`, with a few from elsewhere, and counts them. */
  at(position: Vector): number {
    const { east, north, up } = this.frame;
    const i = this.cellOf(dot(position, east));
    const j = this.cellOf(dot(position, north));
    return this.collect(this.bucketOf(i, j, this.cellOf(dot(position, up))), 0);
  }

  /** As {@link at}, for every cell within `reach`. */
  near(position: Vector, reach: number): number {
    let count = 0;
    this.forEachBucket(position, reach, (bucket) => {
      count = this.collect(bucket, count);
    });
    return count;
  }

  clear(): void {
    this.heads.fill(NONE);
    this.used = 0;
  }

  private collect(bucket: number, from: number): number {
    const { entries, found } = this;
    let count = from;
    for (let entry = this.heads[bucket]; entry !== NONE; entry = entries[entry + 1]) {
      found[count++] = entries[entry];
    }
    return count;
  }

  private forEachBucket(position: Vector, reach: number, visit: (bucket: number) => void): void {
    const { east, north, up } = this.frame;
    const x = dot(position, east);
    const y = dot(position, north);
    const z = dot(position, up);
    const slope = this.space === "sphere" ? (Math.abs(x) + Math.abs(y) + reach) / EARTH_RADIUS : 0;
    const depth = reach * Math.min(slope, 1);
    for (let i = this.cellOf(x - reach); i <= this.cellOf(x + reach); i++) {
      for (let j = this.cellOf(y - reach); j <= this.cellOf(y + reach); j++) {
        for (let k = this.cellOf(z - depth); k <= this.cellOf(z + depth); k++)
          visit(this.bucketOf(i, j, k));
      }
    }
  }

  private cellOf(coordinate: number): number {
    return Math.floor(coordinate / this.cellSize);
  }

  private bucketOf(x: number, y: number, z: number): number {
    return (Math.imul(x, STEP_X) + Math.imul(y, STEP_Y) + Math.imul(z, STEP_Z)) >>> this.shift;
  }
}
