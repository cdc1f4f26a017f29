/** The most numbers that a selection takes at once. */
export const MAX_BATCH = 64;

/** Finds the k-th smallest of a stream of numbers, in constant amortized time for each. */
export class Selection {
  /** Numbers from this one up cannot lower the answer, and need not be added. */
  bound = Infinity;
  private readonly values: Float64Array;
  private count = 0;
  /** Numbers below this are known to be below the answer, so they are only counted. */
  private lowerBound = 0;
  private rankLeft: number;

  constructor(private readonly k: number) {
    this.values = new Float64Array(2 * k + MAX_BATCH);
    this.rankLeft = k;
  }

  /** Starts a stream whose answer is at least `lowerBound` and at most `bound`. */
  reset(lowerBound: number, bound: number): void {
    this.lowerBound = lowerBound;
    this.bound = bound;
    this.count = 0;
    this.rankLeft = this.k;
  }

  /** Takes the numbers from `start` up to `end`, which are at most BATCH. */
  add(numbers: Float64Array, start: number, end: number): void {
    const { values, lowerBound, bound } = this;
    let { count, rankLeft } = this;
    for (let at = start; at < end; at++) {
      const isBelow = +(numbers[at] < lowerBound);
      values[count] = numbers[at];
      count += +(numbers[at] < bound) - isBelow;
      rankLeft -= isBelow;
    }
    this.count = count;
    this.rankLeft = rankLeft;
    if (count > 2 * this.k) this.select();
  }

  /** Lowers `bound` to the k-th smallest number so far, and returns it. */
  select(): number {
    if (this.count >= this.rankLeft) {
      this.bound = quickselect(this.values, this.count, this.rankLeft - 1);
      this.count = this.rankLeft;
    }
    return this.bound;
  }
}

/** Quickselect with no branch on the values: moves the smallest `rank + 1` of `count` to the front. */
function quickselect(values: Float64Array, count: number, rank: number): number {
  let start = 0;
  let end = count;
  for (;;) {
    const pivot = values[(start + end) >>> 1];
    let below = start;
    for (let at = start; at < end; at++) {
      const value = values[at];
      values[at] = values[below];
      values[below] = value;
      below += +(value < pivot);
    }
    if (rank < below) {
      end = below;
      continue;
    }
    start = below;
    for (let at = below; at < end; at++) {
      if (values[at] !== pivot) continue;
      values[at] = values[start];
      values[start++] = pivot;
    }
    if (rank < start) return pivot;
  }
}
