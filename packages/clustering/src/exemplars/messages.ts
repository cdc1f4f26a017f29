// The message passing of affinity propagation (Frey and Dueck 2007): O(n²) time an iteration, and
// 8 n² bytes. Duplicate items pass messages as one, whose similarities count once for each.
import { type DistanceMatrix, distanceAt } from "@trajkit/geometry";
import { rowReader, rowTail, seededRandom } from "@trajkit/geometry/internal";
import { instantiate, lazyModule } from "@trajkit/kernel";
import { allocate } from "../allocate.js";
import code from "../generated/affinity.kernel.js";

/** The most items for affinity propagation. Their messages take 2.6 GB of WebAssembly's memory. */
export const MAX_AFFINITY_ITEMS = 18_000;

// Preferences differ at random by this share, well above single precision, to break symmetry.
const JITTER = 1e-4;
// Keeps sums of similarities finite in single precision. They are in units of the preference.
const MIN_SIMILARITY = -1e20;

// The numbers that the kernel keeps after a row's similarities and availabilities.
const ROW_EXTRA = 64;
// The kernel's rows are a multiple of this many numbers wide.
const CHUNK = 64;

const kernelModule = lazyModule(code);

interface Kernel {
  updateRow(
    row: number,
    width: number,
    self: number,
    sums: number,
    nextSums: number,
    lastWeight: number,
    weight: number,
    damping: number,
  ): number;
}

/** The similarities and the messages between the distinct items of a matrix. */
export class Messages {
  /** The first of each set of duplicates. */
  readonly items: Int32Array;
  /** The size of each such set. */
  private readonly multiplicities: Int32Array;
  private readonly kernel: Kernel = instantiate(kernelModule());
  /** Two rows of column sums, each `width` long; then the kernel's rows. */
  private readonly cells: Float32Array;
  private readonly width: number;
  private readonly chosen: Uint8Array;
  private random = seededRandom();
  private iteration = 0;
  /** The share of the similarities that damping has let into the responsibilities. */
  private weight = 0;

  constructor(private readonly matrix: DistanceMatrix) {
    const counts = countDuplicates(matrix);
    this.items = Int32Array.from(counts.keys()).filter((item) => counts[item] > 0);
    this.multiplicities = counts.filter((count) => count > 0);
    this.chosen = new Uint8Array(this.items.length);
    this.width = CHUNK * Math.ceil(this.items.length / CHUNK);
    const length = this.rowStart(this.items.length);
    this.cells = allocate(this.kernel, "Affinity propagation", {
      cells: [Float32Array, length],
    }).cells;
  }

  /** Clears the messages, and sets a preference below zero. */
  reset(preference: number): void {
    const { cells, items, multiplicities, width } = this;
    const rowOf = rowReader(this.matrix);
    this.random = seededRandom();
    if (this.iteration > 0) cells.fill(0);
    this.iteration = 0;
    this.weight = 0;
    this.chosen.fill(0);
    for (let i = 0; i < items.length; i++) {
      const similarities = cells.subarray(this.rowStart(i), this.rowStart(i) + width);
      writeSimilarities(rowOf(items[i]), items, multiplicities[i] / preference, similarities);
      similarities[i] = -1 - JITTER * this.random();
    }
  }

  /** Runs one iteration, and returns the items that now choose themselves and how many flipped. */
  iterate(damping: number): { exemplars: Int32Array; flips: number } {
    const { cells, items, width, kernel } = this;
    const sums = (this.iteration % 2) * width;
    const next = width - sums;
    this.iteration++;
    cells.fill(0, next, next + width);
    const lastWeight = this.weight;
    this.weight += (1 - damping) * (1 - lastWeight);
    const own = Float32Array.from(items, (_, i) =>
      kernel.updateRow(
        4 * this.rowStart(i),
        4 * width,
        4 * i,
        4 * sums,
        4 * next,
        lastWeight,
        this.weight,
        damping,
      ),
    );
    let flips = 0;
    for (let k = 0; k < items.length; k++) {
      const responsibility = own[k];
      const availability = cells[this.rowStart(k) + width + k];
      const undamped = cells[next + k] - responsibility;
      const choice = +(responsibility + damping * availability + (1 - damping) * undamped > 0);
      flips += choice ^ this.chosen[k];
      this.chosen[k] = choice;
    }
    return { exemplars: items.filter((_, k) => this.chosen[k]), flips };
  }

  /** Moves each item's preference by up to `share`, toward the choice that the item now makes. */
  reinforce(share: number): void {
    for (let k = 0; k < this.items.length; k++) {
      this.cells[this.rowStart(k) + k] += (this.chosen[k] ? share : -share) * this.random();
    }
  }

  private rowStart(row: number): number {
    return 2 * this.width + row * (2 * this.width + ROW_EXTRA);
  }
}

function writeSimilarities(
  distances: Float64Array,
  items: Int32Array,
  factor: number,
  similarities: Float32Array,
): void {
  for (let k = 0; k < items.length; k++) {
    similarities[k] = Math.max(factor * distances[items[k]], MIN_SIMILARITY);
  }
  similarities.fill(MIN_SIMILARITY, items.length);
}

/** For the first of each set of items with the same distances, the size of the set; else 0. */
function countDuplicates(matrix: DistanceMatrix): Int32Array {
  const counts = new Int32Array(matrix.size).fill(1);
  const isDuplicate = (i: number, j: number): boolean =>
    counts.every((_, k) => distanceAt(matrix, i, k) === distanceAt(matrix, j, k));
  for (let i = 0; i < matrix.size; i++) {
    if (counts[i] === 0) continue;
    const tail = rowTail(matrix, i);
    for (let at = 0; at < tail.length; at++) {
      if (tail[at] !== 0 || counts[i + 1 + at] === 0 || !isDuplicate(i, i + 1 + at)) continue;
      counts[i]++;
      counts[i + 1 + at] = 0;
    }
  }
  return counts;
}
