// Typed columns of a result, which every output format writes in its own way.
import { isoTime } from "../table/dates.js";
import { type CsvValue, csvChunks } from "./csv.js";

/** A column. A time is seconds since 1970. NaN and "" are no value. */
export interface Field {
  readonly name: string;
  readonly type: "text" | "integer" | "number" | "boolean" | "time";
  at(row: number): string | number | boolean;
}

/** A field's value as JSON has it: a time as ISO 8601 in UTC, and no value as null. */
export function jsonValue(field: Field, row: number): string | number | boolean | null {
  const value = field.at(row);
  if (value === "" || Number.isNaN(value)) return null;
  return field.type === "time" ? isoTime(value as number) : value;
}

/** The first `count` rows of some fields, as a CSV file in pieces. */
export function fieldChunks(fields: readonly Field[], count: number): Generator<string> {
  function* rows(): Generator<CsvValue[]> {
    const cells: CsvValue[] = [];
    for (let row = 0; row < count; row++) {
      for (let column = 0; column < fields.length; column++) {
        const value = jsonValue(fields[column], row);
        cells[column] = typeof value === "boolean" ? `${value}` : (value ?? undefined);
      }
      yield cells;
    }
  }
  return csvChunks(
    fields.map(({ name }) => name),
    rows(),
  );
}
