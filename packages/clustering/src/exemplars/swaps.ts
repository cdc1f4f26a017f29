// The swap phase of FasterPAM (Schubert and Rousseeuw 2021): one pass over an item's distances
// evaluates its swap with every medoid, and one that helps is made at once. O(n²) a round, for any K.
import { type Random, ROW_BLOCK, rowReader } from "@trajkit/geometry/internal";
import { instantiate, lazyModule } from "@trajkit/kernel";
import { allocate } from "../allocate.js";
import { argMin, indices } from "../arrays.js";
import code from "../generated/swaps.kernel.js";
import { shuffled } from "../seeding.js";
import type { Signal } from "../signal.js";
import type { NearestMedoids } from "./nearest-medoids.js";

interface Kernel {
  evaluateSwaps(size: number, ...addresses: number[]): number;
}

const kernelModule = lazyModule(code);

// A swap must save more than this share of the loss, or rounding could swap equals for ever.
const MIN_SAVING = 1e-12;

/** Swaps two or more medoids for other items, until no swap lowers the loss. */
export function swapUntilStable(nearest: NearestMedoids, random: Random, signal?: Signal): void {
  const { matrix } = nearest;
  const { size } = matrix;
  const kernel = instantiate<Kernel>(kernelModule());
  const arrays = allocate(kernel, "k-medoids", {
    row: [Float64Array, size],
    first: [Int32Array, size],
    toFirst: [Float64Array, size],
    toSecond: [Float64Array, size],
    changes: [Float64Array, nearest.medoids.length],
    hits: [Int32Array, size],
  });
  const { row, changes } = arrays;
  const addresses = Object.values(arrays).map((array) => array.byteOffset);
  const upload = (): { loss: number; removalLosses: Float64Array } => {
    for (const name of ["first", "toFirst", "toSecond"] as const) arrays[name].set(nearest[name]);
    return { loss: nearest.loss(), removalLosses: nearest.removalLosses() };
  };

  const rowOf = rowReader(matrix);
  const order = candidateOrder(size, random);
  let now = upload();
  for (let at = 0, tried = 0; tried < size && now.loss > 0; at = (at + 1) % size, tried++) {
    signal?.throwIfAborted();
    row.set(rowOf(order[at]));
    changes.set(now.removalLosses);
    const saving = kernel.evaluateSwaps(size, ...addresses);
    const slot = argMin(changes);
    if (saving - changes[slot] <= MIN_SAVING * (now.loss + now.removalLosses[slot])) continue;
    nearest.set(slot, order[at], row);
    now = upload();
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
