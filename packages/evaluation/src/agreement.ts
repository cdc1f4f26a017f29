// How well two labellings of the same items agree, in O(n) time. Noise is a label like any other.
import { InputError, pairCount } from "@trajkit/geometry";
import { membersOf } from "@trajkit/geometry/internal";

/** One label per item: numbers or text. */
export type Labels = ArrayLike<number | string>;

/** The sizes of the classes of each labelling, and of their overlaps that are not empty. */
function contingency(a: Labels, b: Labels): { rows: number[]; columns: number[]; cells: number[] } {
  if (a.length !== b.length) {
    throw new InputError(
      "invalid-data",
      `The labellings must be of one length, but have ${a.length} and ${b.length}.`,
    );
  }
  const first = classesOf(a);
  const second = classesOf(b);
  const counts = new Int32Array(second.sizes.length);
  const cells: number[] = [];
  for (const members of membersOf(first.classes)) {
    for (let at = 0; at < members.length; at++) counts[second.classes[members[at]]]++;
    for (let at = 0; at < members.length; at++) {
      const column = second.classes[members[at]];
      if (counts[column] > 0) cells.push(counts[column]);
      counts[column] = 0;
    }
  }
  return { rows: first.sizes, columns: second.sizes, cells };
}

function classesOf(labels: Labels): { classes: Int32Array; sizes: number[] } {
  const numbers = new Map<number | string, number>();
  const classes = new Int32Array(labels.length);
  const sizes: number[] = [];
  for (let item = 0; item < labels.length; item++) {
    let number = numbers.get(labels[item]);
    if (number === undefined) {
      number = sizes.push(0) - 1;
      numbers.set(labels[item], number);
    }
    classes[item] = number;
    sizes[number]++;
  }
  return { classes, sizes };
}

function sumOf(sizes: readonly number[], term: (size: number) => number): number {
  return sizes.reduce((sum, size) => sum + term(size), 0);
}

/** Hubert and Arabie's index: 1 for the same partition, and about 0 for agreement by chance. */
export function adjustedRandIndex(a: Labels, b: Labels): number {
  const { rows, columns, cells } = contingency(a, b);
  const [inA, inB, inBoth] = [rows, columns, cells].map((sizes) => sumOf(sizes, pairCount));
  if (inA === inBoth && inB === inBoth) return 1;
  const byChance = (inA * inB) / pairCount(a.length);
  return (inBoth - byChance) / ((inA + inB) / 2 - byChance);
}

/** Mutual information over the mean of both entropies: 1 for the same partition, 0 for independent ones. */
export function normalizedMutualInformation(a: Labels, b: Labels): number {
  const { rows, columns, cells } = contingency(a, b);
  if (cells.length === rows.length && cells.length === columns.length) return 1;
  const [ofA, ofB, joint] = [rows, columns, cells].map((sizes) =>
    sumOf(sizes, (size) => (size / a.length) * Math.log(a.length / size)),
  );
  return Math.max(0, (2 * (ofA + ofB - joint)) / (ofA + ofB));
}
