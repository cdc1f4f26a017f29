// Finds the attribute that an option names.
import { InputError } from "@trajkit/geometry";

const MAX_LISTED = 10;

/** Whether a cell of an attribute is empty. */
export const isMissing = (value: unknown): boolean => value === "" || Number.isNaN(value);

/** Names of columns are compared as the readers do: without case and punctuation. */
export const keyOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The one of `names` that the user means by giving `given` to `option`. */
export function columnNamed(option: string, given: string, names: readonly string[]): string {
  const name = names.includes(given) ? given : names.find((one) => keyOf(one) === keyOf(given));
  if (name !== undefined) return name;
  throw new InputError(
    "missing-data",
    `The input has no attribute ${JSON.stringify(given)} for \`${option}\`. It has ${listOf(names)}.`,
  );
}

/** The first few values, for a message. */
export function listOf(values: readonly (string | number)[]): string {
  const listed = values.slice(0, MAX_LISTED).map((value) => JSON.stringify(value));
  return [...listed, ...(values.length > MAX_LISTED ? ["…"] : [])].join(", ") || "none";
}
