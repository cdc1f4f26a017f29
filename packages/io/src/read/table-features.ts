// A table with a column of geometry, as GeoJSON features.
import { InputError } from "@trajkit/geometry";
import { FEATURE_ID } from "../formats/features.js";
import type { JsonItems } from "../formats/json.js";
import { geoJsonOf } from "../table/geojson-cell.js";
import { geometryColumn, kindOf } from "../table/geometry.js";
import { describeHeader } from "../table/names.js";
import { decimalMark } from "../table/numbers.js";
import { cellError, isMissing, type Row, type Table } from "../table/table.js";
import { numberOf } from "./attribute-column.js";

export function featuresOf(table: Table): JsonItems {
  const { header, declared } = table;
  const column = mainGeometry(table);
  const others = [...header.keys()].filter((at) => at !== column && header[at] !== FEATURE_ID);
  const marks = header.map((_, at) => decimalMark(table, at));
  const id = header.indexOf(FEATURE_ID);

  function featureOf(row: Row): object {
    const cell = row[column];
    const geometry = isMissing(cell) ? null : geoJsonOf(cell);
    if (geometry === undefined)
      throw cellError(table, column, cell, "which is not WKT, WKB or GeoJSON");
    const properties = Object.fromEntries(
      others.map((at) => [header[at], propertyOf(row[at], marks[at])]),
    );
    return { type: "Feature", ...(id >= 0 && { id: row[id] }), properties, geometry };
  }
  async function* batches(): AsyncGenerator<unknown[]> {
    const features: unknown[] = [];
    await table.scan(
      [...header.keys()],
      (row) => features.push(featureOf(row)),
      (reason) => {
        if (typeof reason !== "string") throw reason;
        throw new InputError("invalid-data", `${table.place()} has too few cells.`);
      },
    );
    yield features;
  }
  return { batches: batches(), members: {}, crs: declared?.[column]?.crs };
}

function mainGeometry(table: Table): number {
  const main = table.declared?.findIndex((each) => each?.role === "geometry") ?? -1;
  const column =
    main >= 0
      ? main
      : (geometryColumn(table, "other") ??
        table.header.findIndex((_, at) => table.sample.some((row) => kindOf(row[at]))));
  if (column >= 0) return column;
  throw new InputError(
    "unsupported-format",
    `${table.name} is not GeoJSON or another layer of shapes: it has no column of geometry. ${describeHeader(table)}`,
  );
}

/** Text files have no types, so a cell that is a plain number becomes one. */
function propertyOf(cell: unknown, mark?: number): unknown {
  if (isMissing(cell)) return null;
  return typeof cell === "string" || typeof cell === "bigint"
    ? (numberOf(cell, mark) ?? `${cell}`)
    : cell;
}
