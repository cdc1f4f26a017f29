// The two passes that the linkages make over a large matrix. Both read it a row at a time, never by
// columns, where each value would cost a cache miss. The matrix stays outside WebAssembly's memory.
import { condensedIndex, type DistanceMatrix, InputError, pairCount } from "@trajkit/geometry";
import { checkMatrix, condensedPair, membersOf, rowTail } from "@trajkit/geometry/internal";
import { instantiate, lazyModule } from "@trajkit/kernel";
import { allocate } from "../allocate.js";
import code from "../generated/rows.kernel.js";
import { shuffled } from "../seeding.js";
import type { Signal } from "../signal.js";

/** How the distances between the items of two groups become one number. */
type Fold = "foldMin" | "foldMax" | "foldMean";

/**
 * A change to each distance as it is read: to its square, to at least the `terms` of both its
 * items, or to its product with their sum.
 */
export interface Transform {
  readonly step: "square" | "clamp" | "scale";
  readonly terms?: Float64Array;
}

/** For item `i`, from `i * length` on, its nearest other items and their distances, rising. */
export interface NeighbourLists {
  readonly length: number;
  readonly items: Int32Array;
  readonly distances: Float64Array;
}

interface Kernel extends Record<Fold | Transform["step"], (item: number) => void> {
  readonly size: WebAssembly.Global;
  readonly listLength: WebAssembly.Global;
  listNearest(item: number, max: number): boolean;
}

const kernelModule = lazyModule(code);

/** Reads a matrix of two or more items. */
export class RowScanner {
  private readonly kernel: Kernel = instantiate(kernelModule());
  /** The kernel's arrays, which rows.kernel.ts describes. */
  private readonly arrays;

  constructor(
    private readonly matrix: DistanceMatrix,
    private readonly listLength: number,
    private readonly signal?: Signal,
  ) {
    const { size } = matrix;
    this.kernel.size.value = size;
    this.kernel.listLength.value = listLength;
    this.arrays = allocate(this.kernel, "Linkage", {
      row: [Float64Array, size],
      terms: [Float64Array, size],
      radii: [Float64Array, size],
      listDistances: [Float64Array, size * listLength],
      listItems: [Int32Array, size * listLength],
      groups: [Int32Array, size],
      shares: [Float64Array, size],
      totals: [Float64Array, size],
    });
  }

  /** Each item's nearest others. Also checks that the distances lie from 0 to `max`. */
  neighbours(transform?: Transform, max = Number.MAX_VALUE): NeighbourLists {
    const { kernel, arrays, matrix } = this;
    arrays.listDistances.fill(Infinity);
    arrays.radii.fill(Infinity);
    const load = this.loader(transform);
    // If the items were sorted, each row in turn would change every list.
    for (const item of shuffled(matrix.size)) {
      load(item);
      if (!kernel.listNearest(item, max)) throwOutOfRange(matrix, max);
    }
    return { length: this.listLength, distances: arrays.listDistances, items: arrays.listItems };
  }

  /** The matrix between groups of the items. In a mean, an item counts for its share of its group. */
  contract(
    groups: Int32Array,
    fold: Fold,
    transform?: Transform,
    shares?: Float64Array,
  ): DistanceMatrix {
    const { kernel, arrays } = this;
    const members = membersOf(groups);
    const size = members.length;
    const values = new Float64Array(pairCount(size));
    const totals = arrays.totals.subarray(0, size);
    arrays.groups.set(groups);
    if (shares) arrays.shares.set(shares);
    const load = this.loader(transform);
    for (let group = 0; group < size; group++) {
      totals.fill(fold === "foldMin" ? Infinity : 0);
      for (const item of members[group]) {
        load(item);
        kernel[fold](item);
      }
      // Rows hold only later items, so each pair of groups gets a part from either side.
      values.set(totals.subarray(group + 1), condensedIndex(size, group, group + 1));
      foldIntoColumn(values, group, totals, fold);
    }
    return { size, values };
  }

  /** Returns a function that copies one item's row to the kernel. */
  private loader(transform?: Transform): (item: number) => void {
    const { kernel, arrays, matrix, signal } = this;
    if (transform?.terms) arrays.terms.set(transform.terms);
    const apply = transform && kernel[transform.step];
    return (item) => {
      signal?.throwIfAborted();
      arrays.row.set(rowTail(matrix, item), item + 1);
      apply?.(item);
    };
  }
}

function foldIntoColumn(
  values: Float64Array,
  column: number,
  totals: Float64Array,
  fold: Fold,
): void {
  const isMean = fold === "foldMean";
  const isMin = fold === "foldMin";
  for (let row = 0, at = column - 1; row < column; at += totals.length - row - 2, row++) {
    if (isMean) values[at] += totals[row];
    else if (isMin) values[at] = Math.min(values[at], totals[row]);
    else values[at] = Math.max(values[at], totals[row]);
  }
}

function throwOutOfRange(matrix: DistanceMatrix, max: number): never {
  checkMatrix(matrix);
  const at = matrix.values.findIndex((value) => value > max);
  const [i, j] = condensedPair(matrix.size, at);
  throw new InputError(
    "limit-exceeded",
    `The distance between items ${i} and ${j} is ${matrix.values[at]}, but Ward takes at most ${max}.`,
  );
}
