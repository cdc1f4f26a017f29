import { type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import type { KernelInstance } from "@trajkit/kernel";

const BLOCK = 1024;

/**
 * A set, prepared in a kernel as the columns of a matrix. Within each block the tracks lie in order
 * of length: pairs that share a vector then end together, and loops end where they are predicted to.
 */
export class PreparedColumns {
  /** The track of each column. */
  readonly tracks: Uint32Array;
  private readonly order: Uint32Array;
  private readonly chosen = new Uint32Array(BLOCK + 1);
  private readonly sortedList: number;
  private readonly chosenList: number;
  private readonly results: number;

  constructor(
    private readonly instance: KernelInstance,
    set: TrajectorySet,
  ) {
    const count = trajectoryCount(set);
    const { offsets } = set;
    this.order = new Uint32Array(count).map((_, column) => column);
    for (let start = 0; start < count; start += BLOCK) {
      this.order
        .subarray(start, start + BLOCK)
        .sort((a, b) => offsets[a + 1] - offsets[a] - (offsets[b + 1] - offsets[b]));
    }
    this.tracks = new Uint32Array(count);
    for (const column of this.order) this.tracks[column] = instance.load(set, column);
    this.sortedList = instance.allocate(count, 4);
    this.chosenList = instance.allocate(BLOCK + 1, 4);
    this.results = instance.allocate(BLOCK, 8);
    instance.words.set(
      this.order.map((column) => this.tracks[column]),
      this.sortedList / 4,
    );
  }

  /** Writes the distances from `track` to the columns `from` up to `to`, from `values[at]` on. */
  measure(track: number, from: number, to: number, values: Float64Array, at: number): void {
    for (let start = from - (from % BLOCK); start < to; start += BLOCK) {
      const end = Math.min(start + BLOCK, this.order.length);
      const whole = from <= start && end <= to;
      const count = whole ? end - start : this.choose(start, end, from, to);
      const list = whole ? this.sortedList + 4 * start : this.chosenList;
      this.instance.measure(track, list, count, this.results);

      const columns = whole ? this.order : this.chosen;
      const first = whole ? start : 0;
      const { doubles } = this.instance;
      const results = this.results / 8;
      for (let k = 0; k < count; k++) values[at + columns[first + k] - from] = doubles[results + k];
    }
  }

  /** Lists the wanted columns of a block, without a branch: it could not be predicted. */
  private choose(start: number, end: number, from: number, to: number): number {
    const { order, chosen } = this;
    const { words } = this.instance;
    const sorted = this.sortedList / 4;
    const list = this.chosenList / 4;
    let count = 0;
    for (let k = start; k < end; k++) {
      const column = order[k];
      chosen[count] = column;
      words[list + count] = words[sorted + k];
      count += ((from - 1 - column) & (column - to)) >>> 31;
    }
    return count;
  }
}
