// Matches each step of a path to a step of a reference, in order, at the least total mismatch.
// The path may start and end anywhere on the reference, as in subsequence DTW (Müller, 2007), and
// may skip its steps, so that sampling rates need not agree. It takes the product of their sizes.
import { mismatch, type Path, STEP, type Steps } from "./path.js";

export interface Alignment {
  readonly reference: Path;
  /** For each step of the path, its step of the reference. */
  readonly matches: readonly number[];
  /** The root mean square of their mismatches. */
  readonly distance: number;
}

export type Aligner = (path: Steps, reference: Path) => Alignment;

/** An aligner keeps its table from call to call. `weight` is that of headings, as in `mismatch`. */
export function aligner(weight: number): Aligner {
  let table = new Float64Array(0);
  return ({ size, steps }, reference) => {
    const { size: width, steps: others } = reference;
    if (table.length < (size + 1) * width) table = new Float64Array(2 * (size + 1) * width);
    // Row i, column j: the least cost of the first i steps on the reference up to its step j.
    const costs = table.fill(0, 0, width);
    for (let i = 0; i < size; i++) {
      let least = Infinity;
      for (let j = 0; j < width; j++) {
        const before = costs[i * width + j];
        if (before < least) {
          const cost = before + mismatch(steps, STEP * i, others, STEP * j, weight);
          if (cost < least) least = cost;
        }
        costs[(i + 1) * width + j] = least;
      }
    }
    const matches: number[] = Array(size);
    for (let i = size, j = width - 1; i > 0; i--) {
      while (j > 0 && costs[i * width + j - 1] === costs[i * width + j]) j--;
      matches[i - 1] = j;
    }
    return { reference, matches, distance: Math.sqrt(costs[(size + 1) * width - 1] / size) };
  };
}
