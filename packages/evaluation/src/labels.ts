import { type DistanceMatrix, InputError, NOISE } from "@trajkit/geometry";
import { checkMatrix, membersOf } from "@trajkit/geometry/internal";

/** Checks a matrix and its labels, and returns the items of each label. */
export function checkedMembers(matrix: DistanceMatrix, labels: ArrayLike<number>): Int32Array[] {
  checkMatrix(matrix);
  if (labels?.length !== matrix.size) {
    throw new InputError(
      "invalid-data",
      `${matrix.size} items need as many labels, but there are ${labels?.length}.`,
    );
  }
  for (let item = 0; item < labels.length; item++) {
    const label = labels[item];
    if (Number.isInteger(label) && label >= NOISE && label <= matrix.size) continue;
    throw new InputError(
      "invalid-data",
      `The label of item ${item} is ${label}, but must be a whole number from -1 (noise) to ${matrix.size}.`,
    );
  }
  return membersOf(labels);
}
