// Hive partitioning: Spark, DuckDB and pyarrow keep some columns in folder names, as `vehicle_id=7`.
import type { Declaration, Row, Table } from "./table.js";

const NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__";

/** Spark escapes only some characters, so a lone % may stand for itself. */
export function unescapePath(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (run) => new URLSearchParams(`=${run}`).get("") ?? run);
}

/** Adds a column for each key in the table's path that the table itself lacks. */
export function withPartitions(table: Table): Table {
  const found = new Map<string, string>();
  for (const [, key, value] of table.name.matchAll(/([^\\/=]+)=([^\\/]*)(?=[\\/])/g))
    found.set(unescapePath(key), value === NULL_PARTITION ? "" : unescapePath(value));
  for (const name of table.header) found.delete(name);
  if (found.size === 0) return table;

  const width = table.header.length;
  const values = [...found.values()];
  const wide: unknown[] = [];
  function widen(row: Row): Row {
    for (let column = 0; column < width; column++) wide[column] = row[column];
    for (let k = 0; k < values.length; k++) wide[width + k] = values[k];
    return wide;
  }
  return {
    ...table,
    header: [...table.header, ...found.keys()],
    declared: [
      ...table.header.map((_, column) => table.declared?.[column]),
      ...values.map((): Declaration => ({ role: "partition" })),
    ],
    sample: table.sample.map((row) => [...widen(row)]),
    scan: (columns, visit, skip) =>
      table.scan(
        columns.filter((column) => column < width),
        (row) => visit(widen(row)),
        skip,
      ),
  };
}
