// The two passes that the linkages make over a large matrix. Both read it a row at a time, never by
// columns, where each value would cost a cache miss. The matrix stays outside WebAssembly's memory.
import { condensedIndex, type DistanceMatrix, pairCount } from "@trajkit/geometry";
import { checkMatrix, condensedPair, membersOf, rowTail } from "@trajkit/geometry/internal";
import { lazyModule } from "@trajkit/kernel";
import code from "../generated/rows.kernel.js";
import { shuffled } from "../seeding.js";
import { type Workspace, workspace } from "../workspace.js";

/** How the distances between the items of two groups become one number. */
export type Fold = "least" | "greatest" | "mean";

/**
 * A change to each distance as it is read: to its square, to at least the `terms` of both its
 * items, or to its product with their sum.
 */
export interface Adjustment {
  readonly step: "square" | "raise" | "scale";
  readonly terms?: Float64Array;
}

/** For item `i`, from `i * length` on, its nearest other items and their distances, rising. */
export interface NeighbourLists {
  readonly length: number;
  readonly items: Int32Array;
  readonly distances: Float64Array;
}

interface Kernel extends Record<Fold | Adjustment["step"], (item: number) => void> {
  setLayout(size: number, listLength: number, ...addresses: number[]): void;
  listNearest(item: number, largest: number): boolean;
}

const kernelModule = lazyModule(code);
const [ROW, TERMS, RADII, LIST_DISTANCES, LIST_ITEMS, GROUPS, SHARES, TOTALS] = [
  0, 1, 2, 3, 4, 5, 6, 7,
];

/** Reads a matrix of two or more items. */
export class Scanner {
  private readonly space: Workspace<Kernel>;

  constructor(
    private readonly matrix: DistanceMatrix,
    private readonly listLength: number,
  ) {
    const widths = [8, 8, 8, 8 * listLength, 4 * listLength, 4, 8, 8];
    const bytes = widths.map((width) => width * matrix.size);
    this.space = workspace(kernelModule(), bytes, "Linkage");
    this.space.kernel.setLayout(matrix.size, listLength, ...this.space.addresses);
  }

  /** Each item's nearest others. Also checks that the distances lie from 0 to `largest`. */
  neighbours(adjustment?: Adjustment, largest = Number.MAX_VALUE): NeighbourLists {
    const { space, matrix, listLength: length } = this;
    const distances = space.floats(LIST_DISTANCES, matrix.size * length).fill(Infinity);
    space.floats(RADII, matrix.size).fill(Infinity);
    const load = this.loader(adjustment);
    // If the items were sorted, each row in turn would change every list.
    for (const item of shuffled(matrix.size)) {
      load(item);
      if (!space.kernel.listNearest(item, largest)) refuse(matrix, largest);
    }
    return { length, distances, items: space.integers(LIST_ITEMS, matrix.size * length) };
  }

  /** The matrix between groups of the items. In a mean, an item counts for its share of its group. */
  shrink(
    groups: Int32Array,
    fold: Fold,
    adjustment?: Adjustment,
    shares?: Float64Array,
  ): DistanceMatrix {
    const { space } = this;
    const members = membersOf(groups);
    const size = members.length;
    const values = new Float64Array(pairCount(size));
    const totals = space.floats(TOTALS, size);
    space.integers(GROUPS, groups.length).set(groups);
    if (shares) space.floats(SHARES, shares.length).set(shares);
    const load = this.loader(adjustment);
    for (let group = 0; group < size; group++) {
      totals.fill(fold === "least" ? Infinity : 0);
      for (const item of members[group]) {
        load(item);
        space.kernel[fold](item);
      }
      // Rows hold only later items, so each pair of groups gets a part from either side.
      values.set(totals.subarray(group + 1), condensedIndex(size, group, group + 1));
      foldIntoColumn(values, group, totals, fold);
    }
    return { size, values };
  }

  /** Returns a function that hands the kernel one item's row. */
  private loader(adjustment?: Adjustment): (item: number) => void {
    const { space, matrix } = this;
    const row = space.floats(ROW, matrix.size);
    if (adjustment?.terms) space.floats(TERMS, matrix.size).set(adjustment.terms);
    const adjust = adjustment && space.kernel[adjustment.step];
    return (item) => {
      row.set(rowTail(matrix, item), item + 1);
      adjust?.(item);
    };
  }
}

function foldIntoColumn(
  values: Float64Array,
  column: number,
  totals: Float64Array,
  fold: Fold,
): void {
  const isMean = fold === "mean";
  const isLeast = fold === "least";
  for (let row = 0, at = column - 1; row < column; at += totals.length - row - 2, row++) {
    if (isMean) values[at] += totals[row];
    else if (isLeast) values[at] = Math.min(values[at], totals[row]);
    else values[at] = Math.max(values[at], totals[row]);
  }
}

function refuse(matrix: DistanceMatrix, largest: number): never {
  checkMatrix(matrix);
  const at = matrix.values.findIndex((value) => value > largest);
  const [i, j] = condensedPair(matrix.size, at);
  throw new RangeError(
    `The distance between items ${i} and ${j} is ${matrix.values[at]}, but Ward takes at most ${largest}.`,
  );
}
