// Distances between vectors of flags, categories and ranks. Each lies from 0 to 1, and takes O(d).
import { InputError } from "@trajkit/geometry";
import { checkOptions } from "@trajkit/geometry/internal";
import { categoryAt, flagAt, rankAt, sharedLength } from "./values.js";

/** Yes or no: 1 or 0, true or false. */
export type Flag = number | boolean;

/** A category. Text and numbers never match: `"1"` is not `1`. */
export type Level = string | number | boolean;

/** Options of {@link ordinal}. */
export interface OrdinalOptions {
  /** The values from lowest to highest: one list for all positions, or a list for each. */
  readonly levels: readonly Level[] | readonly (readonly Level[])[];
}

/** The share of the flags that differ: one less the simple matching coefficient. */
export function simpleMatching(a: ArrayLike<Flag>, b: ArrayLike<Flag>): number {
  const length = sharedLength(a, b);
  let different = 0;
  for (let at = 0; at < length; at++) different += flagAt(at, a[at]) ^ flagAt(at, b[at]);
  return different && different / length;
}

/** The share that differ, of the flags that either record has set; 0 when neither has any. */
export function jaccard(a: ArrayLike<Flag>, b: ArrayLike<Flag>): number {
  let different = 0;
  let present = 0;
  for (let at = 0, length = sharedLength(a, b); at < length; at++) {
    const inA = flagAt(at, a[at]);
    const inB = flagAt(at, b[at]);
    different += inA ^ inB;
    present += inA | inB;
  }
  return different && different / present;
}

/** The share of the categories that differ. */
export function nominal(a: ArrayLike<Level>, b: ArrayLike<Level>): number {
  const length = sharedLength(a, b);
  let different = 0;
  for (let at = 0; at < length; at++) {
    different += +(categoryAt(at, a[at]) !== categoryAt(at, b[at]));
  }
  return different && different / length;
}

/** The mean difference in rank, where the lowest level is 0 and the highest is 1. */
export function ordinal(a: ArrayLike<Level>, b: ArrayLike<Level>, options: OrdinalOptions): number {
  for (const name in options) if (name !== "levels") checkOptions(options, ["levels"]);
  const length = sharedLength(a, b);
  const isNested = Array.isArray(options?.levels?.[0]);
  if (isNested && options.levels.length !== length) {
    throw new InputError(
      "invalid-option",
      `The records have ${length} values, but \`levels\` has ${options.levels.length} lists.`,
    );
  }
  let sum = 0;
  for (let at = 0; at < length; at++) {
    const levels = (isNested ? options.levels[at] : options?.levels) as readonly Level[];
    sum += Math.abs(rankAt(at, a[at], levels) - rankAt(at, b[at], levels));
  }
  return sum && sum / length;
}
