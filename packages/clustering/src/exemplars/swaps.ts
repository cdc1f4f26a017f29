// The swap phase of FasterPAM (Schubert and Rousseeuw 2021): one pass over an item's distances
// prices its swap with every medoid, and a swap that pays is made at once. O(n²) a round, for any K.
import type { DistanceMatrix } from "@trajkit/geometry";
import { type Random, ROW_BLOCK, rowReader } from "@trajkit/geometry/internal";
import { lazyModule } from "@trajkit/kernel";
import code from "../generated/swaps.kernel.js";
import { indices } from "../labels.js";
import { shuffled } from "../seeding.js";
import { workspace } from "../workspace.js";
import type { Assignment } from "./assignment.js";

interface Kernel {
  priceSwaps(size: number, ...addresses: number[]): number;
}

const kernelModule = lazyModule(code);
const [ROW, FIRST, TO_FIRST, TO_SECOND, CHANGES] = [0, 1, 2, 3, 4];

// A swap must save more than this share of the loss, or rounding could swap equals for ever.
const LEAST_SAVING = 1e-12;

/** Swaps two or more medoids for other items, until no swap lowers the loss. */
export function swapUntilStable(
  matrix: DistanceMatrix,
  assignment: Assignment,
  random: Random,
): void {
  const { size } = matrix;
  const bytes = [8, 4, 8, 8, 8, 4].map((width) => width * size);
  const { kernel, addresses, floats, integers } = workspace<Kernel>(
    kernelModule(),
    bytes,
    "k-medoids",
  );
  const row = floats(ROW, size);
  const changes = floats(CHANGES, assignment.medoids.length);
  const share = (): { loss: number; removalLosses: Float64Array } => {
    integers(FIRST, size).set(assignment.first);
    floats(TO_FIRST, size).set(assignment.toFirst);
    floats(TO_SECOND, size).set(assignment.toSecond);
    return { loss: assignment.loss(), removalLosses: assignment.removalLosses() };
  };

  const rowOf = rowReader(matrix);
  const order = candidateOrder(size, random);
  let now = share();
  for (let at = 0, tried = 0; tried < size && now.loss > 0; at = (at + 1) % size, tried++) {
    row.set(rowOf(order[at]));
    changes.set(now.removalLosses);
    const saving = kernel.priceSwaps(size, ...addresses);
    let place = 0;
    for (let k = 1; k < changes.length; k++) if (changes[k] < changes[place]) place = k;
    if (saving - changes[place] <= LEAST_SAVING * (now.loss + now.removalLosses[place])) continue;
    assignment.put(place, order[at], row);
    now = share();
    tried = 0;
  }
}

/** All items, by blocks of rows in random order: sorted input would take more rounds. */
function candidateOrder(size: number, random: Random): Int32Array {
  const blocks = shuffled(Math.ceil(size / ROW_BLOCK), random);
  return indices(blocks.length * ROW_BLOCK)
    .map((at) => blocks[Math.floor(at / ROW_BLOCK)] * ROW_BLOCK + (at % ROW_BLOCK))
    .filter((item) => item < size);
}
