// Gower's distance (1971) between records with fields of different kinds, in O(d).
import { InputError } from "@trajkit/geometry";
import {
  checkChoice,
  checkNotNegative,
  checkOptions,
  checkValue,
} from "@trajkit/geometry/internal";
import { type Field, type Fields, type Row, valueIn } from "./fields.js";
import { categoryAt, flagAt, isMissing, numberAt, rankAt } from "./values.js";

/** Options of {@link mixed}. */
export interface MixedOptions {
  /** The fields to compare, written out or from `inferFields`. */
  readonly fields: Fields;
  /** The distance when no field is known in both records. Without it, such a pair is an error. */
  readonly fallback?: number;
}

const TYPES = ["numeric", "nominal", "binary", "asymmetric", "ordinal"];

/** The weighted mean of the differences, each from 0 to 1, in the fields that both records have. */
export function mixed(a: Row, b: Row, options: MixedOptions): number {
  for (const name in options) if (name !== "fields") checkOptions(options, ["fields", "fallback"]);
  checkValue(
    Array.isArray(options?.fields),
    "fields",
    "an array, such as inferFields(records)",
    options?.fields,
  );
  let sum = 0;
  let weights = 0;
  let shared = false;
  for (const field of options.fields) {
    const weight = field.weight ?? 1;
    if (!(Number.isFinite(weight) && weight >= 0)) {
      checkValue(false, `${field.name}.weight`, "a finite number of 0 or more", weight);
    }
    const x = valueIn(a, field.name);
    const y = valueIn(b, field.name);
    if (weight === 0 || isMissing(x) || isMissing(y)) continue;
    shared = true;
    sum += weight * difference(field, x, y);
    if (field.type !== "asymmetric" || x || y) weights += weight;
  }
  if (shared) return sum && sum / weights;
  if (options.fallback !== undefined) return checkNotNegative("fallback", options.fallback);
  const names = options.fields.map(({ name }) => name).join(", ");
  throw new InputError(
    "missing-data",
    `Two records have no value for the same field (of ${names}). Drop such records, or give their distance as \`fallback\`.`,
  );
}

function difference(field: Field, x: unknown, y: unknown): number {
  const { name } = field;
  switch (field.type) {
    case "numeric": {
      const gap = Math.abs(numberAt(name, x) - numberAt(name, y));
      if (!(field.range >= 0)) checkNotNegative(`${name}.range`, field.range);
      return gap && Math.min(gap / field.range, 1);
    }
    case "ordinal":
      return Math.abs(rankAt(name, x, field.levels) - rankAt(name, y, field.levels));
    case "binary":
    case "asymmetric":
      return flagAt(name, x) ^ flagAt(name, y);
    default:
      if (field.type !== "nominal") checkChoice(`${name}.type`, field.type, TYPES);
      return +(categoryAt(name, x) !== categoryAt(name, y));
  }
}
