import { InputError } from "@trajkit/geometry";
import type { Level } from "./categories.js";
import { badValue, isMissing, numberAt } from "./values.js";

/** A record: an object, or an array. `null`, `undefined`, `NaN` and `""` are missing values. */
export type Row = object;

/** How to compare one field of two records. */
export type Field = {
  /** The key in an object, or the position in an array. */
  readonly name: string | number;
  /** How much the field counts. Default 1. */
  readonly weight?: number;
} & (
  | {
      readonly type: "numeric";
      /** The difference that counts as 1, as does any larger one. */
      readonly range: number;
    }
  | {
      /** `"asymmetric"` is a flag whose absence from both records says nothing, as for Jaccard. */
      readonly type: "nominal" | "binary" | "asymmetric";
    }
  | {
      readonly type: "ordinal";
      /** The values from lowest to highest. */
      readonly levels: readonly Level[];
    }
);

/** The fields to compare. Others are ignored. */
export type Fields = readonly Field[];

/** A field's name, or its name with whatever should not be inferred. */
export type FieldHint = Field["name"] | (Partial<Field> & Pick<Field, "name">);

/**
 * Describes fields from their values: numbers are numeric over their range, booleans binary and
 * text nominal. `hints` picks the fields and overrules any of this. Default: every field.
 */
export function inferFields(records: readonly Row[], hints?: readonly FieldHint[]): Field[] {
  return (hints ?? namesIn(records)).map((given) => {
    const hint: Partial<Field> & Pick<Field, "name"> =
      typeof given === "object" ? given : { name: given };
    const { name } = hint;
    const values = records.map((record) => valueIn(record, name)).filter((v) => !isMissing(v));
    if (hints && records.length > 0 && !records.some((record) => name in record)) {
      throw new InputError("missing-data", `No record has the field ${JSON.stringify(name)}.`);
    }
    const type = hint.type ?? ("levels" in hint ? "ordinal" : typeOf(name, values));
    return { ...(type === "numeric" && { range: rangeOf(name, values) }), ...hint, type } as Field;
  });
}

/** One value of a record. */
export function valueIn(record: Row, name: Field["name"]): unknown {
  return (record as Record<string, unknown>)[name];
}

function namesIn(records: readonly Row[]): string[] {
  const names = new Set<string>();
  for (const record of records) for (const name of Object.keys(record)) names.add(name);
  return [...names];
}

function typeOf(name: Field["name"], values: readonly unknown[]): Field["type"] {
  const kind = typeof values[0];
  const misfit = values.find((value) => typeof value !== kind || typeof value === "object");
  if (misfit !== undefined) throw badValue(name, misfit, "all numbers, all booleans or all text");
  // As categories, "10" would be as far from "11" as from "900".
  if (kind === "string" && values.every((value) => Number.isFinite(Number(value)))) {
    throw new InputError(
      "ambiguous-data",
      `Field ${JSON.stringify(name)} holds numbers as text. Convert them, or give it the type "nominal".`,
    );
  }
  return kind === "number" ? "numeric" : kind === "boolean" ? "binary" : "nominal";
}

function rangeOf(name: Field["name"], values: readonly unknown[]): number {
  let min = Infinity;
  let max = -Infinity;
  for (const value of values) {
    min = Math.min(min, numberAt(name, value));
    max = Math.max(max, value as number);
  }
  return Math.max(max - min, 0);
}
