// Checks on the values in records. `place` is a position in a vector, or the name of a field.
import { InputError } from "@trajkit/geometry";

/** A position in a vector, or the name of a field. */
export type Place = number | string;

/** Whether a value stands for "not known". */
export function isMissing(value: unknown): boolean {
  return value === undefined || value === null || value === "" || Number.isNaN(value);
}

/** The error for a value that is not what its place needs. */
export function badValue(place: Place, value: unknown, expected: string): InputError {
  const where = typeof place === "number" ? `Value ${place}` : `Field ${JSON.stringify(place)}`;
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  const advice = isMissing(value) ? " Only the mixed distance takes missing values." : "";
  return new InputError("invalid-data", `${where} is ${shown}, but must be ${expected}.${advice}`);
}

/** The length of two vectors. Throws unless they have the same. */
export function sharedLength(a: ArrayLike<unknown>, b: ArrayLike<unknown>): number {
  if (a?.length === b?.length && a?.length !== undefined) return a.length;
  throw new InputError(
    "invalid-data",
    `Both records must be arrays of one length, but their lengths are ${a?.length} and ${b?.length}.`,
  );
}

/** The value, if it is a finite number. */
export function numberAt(place: Place, value: unknown): number {
  if (Number.isFinite(value)) return value as number;
  throw badValue(place, value, "a finite number");
}

/** 1 for true or 1, and 0 for false or 0. */
export function flagAt(place: Place, value: unknown): number {
  if (value === 0 || value === 1 || typeof value === "boolean") return Number(value);
  throw badValue(place, value, "0, 1, false or true");
}

/** The value, if it can be compared as a category. */
export function categoryAt(place: Place, value: unknown): unknown {
  if (!isMissing(value) && typeof value !== "object") return value;
  throw badValue(place, value, "text, a number or a boolean");
}

/** The place of a value among ordered levels, from 0 for the first to 1 for the last. */
export function rankAt(place: Place, value: unknown, levels: readonly unknown[]): number {
  if (!Array.isArray(levels)) {
    throw new InputError(
      "missing-option",
      "`levels` is required: give the ordinal values from lowest to highest.",
    );
  }
  const rank = levels.indexOf(value);
  if (rank < 0) throw badValue(place, value, `one of ${levels.join(", ")}`);
  return rank && rank / (levels.length - 1);
}
