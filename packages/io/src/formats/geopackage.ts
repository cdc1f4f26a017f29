// OGC GeoPackage, which is an SQLite database. sql.js opens a copy of it in memory.
/// <reference path="../modules.d.ts" />
import { InputError } from "@trajkit/geometry";
import type { Database, SqlJsStatic, SqlValue } from "sql.js";
import initSqlJs from "sql.js/dist/sql-wasm-browser.js";
import type { CrsDefinition } from "../crs.js";
import wasm from "../generated/sqlite.data.js";
import { damagedError, MAX_HELD_MEGABYTES, readBytes, withSource } from "../source.js";
import { type Row, SAMPLE_ROWS, type Table, tableOfBatches } from "../table/table.js";
import { parseWkb } from "../table/wkb.js";
import type { FormatSource, Layers } from "./format.js";

/** The bytes of a geometry's envelope, by the code in its flags. */
const ENVELOPE_BYTES = [0, 32, 48, 48, 64];
const GEOMETRY_HEADER_BYTES = 8;
/** The standard's two ids for a system that is not known, and GDAL's. */
const UNDEFINED_SYSTEMS = [0, -1, 99999];

let sqlite: Promise<SqlJsStatic> | undefined;

/** The rows that a statement gives. */
type Query = (sql: string, ...values: SqlValue[]) => Generator<SqlValue[]>;

export async function openGeoPackage(source: FormatSource): Promise<Layers> {
  await checkSaved(source);
  const remedy = "Convert it with ogr2ogr -f GeoJSONSeq, or to Parquet.";
  const bytes = await readBytes(source, MAX_HELD_MEGABYTES, remedy);
  sqlite ??= initSqlJs({
    wasmBinary: Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)).buffer,
  });
  const database = new (await sqlite).Database(bytes);
  const query = queryOf(database, source.name);
  try {
    return {
      names: layerNames(query, source.name),
      open: async (layer, name) => openLayer(query, layer, name),
      close: () => database.close(),
    };
  } catch (error) {
    database.close();
    throw error;
  }
}

/** While a program has the file open, its latest changes may be only in the log beside it. */
async function checkSaved({ name, sidecar }: FormatSource): Promise<void> {
  const log = sidecar?.("gpkg-wal");
  if (!log || (await withSource(log, async ({ headBytes }) => headBytes.length === 0))) return;
  throw new InputError(
    "invalid-data",
    `${name} has changes that are still in its .gpkg-wal file. Close it in the program that edits it, such as QGIS.`,
  );
}

function queryOf(database: Database, name: string): Query {
  return function* (sql, ...values) {
    try {
      // Closing the database frees its statements.
      const statement = database.prepare(sql, values);
      while (statement.step()) yield statement.get();
    } catch (error) {
      throw damagedError(name, "GeoPackage", error);
    }
  };
}

function layerNames(query: Query, name: string): string[] {
  const tables = Array.from(
    query("SELECT lower(name) FROM sqlite_master WHERE type = 'table'"),
    String,
  );
  if (!tables.includes("gpkg_contents")) {
    throw new InputError(
      "unsupported-format",
      `${name} is an SQLite database, but no GeoPackage. Convert it with ogr2ogr -f GPKG.`,
    );
  }
  const contents =
    "SELECT table_name FROM gpkg_contents WHERE data_type IN ('features', 'attributes')";
  // A view is a program, which need never end.
  return Array.from(query(contents), String).filter((layer) =>
    tables.includes(layer.toLowerCase()),
  );
}

function openLayer(query: Query, layer: string, name: string): Table {
  const header = Array.from(query("SELECT name FROM pragma_table_info(?)", layer), String);
  const { column, crs } = geometryOf(query, layer) ?? {};
  const geometry = header.findIndex((each) => each.toLowerCase() === column?.toLowerCase());

  function* rowsOf(columns: readonly number[], limit = -1): Generator<Row> {
    const row: unknown[] = header.map(() => undefined);
    const cells = columns.map((at) => exactValue(header[at])).join() || "0";
    // An index could give the rows in another order.
    for (const values of query(
      `SELECT ${cells} FROM ${identifier(layer)} NOT INDEXED LIMIT ${limit}`,
    )) {
      columns.forEach((at, k) => {
        const value = values[k];
        row[at] =
          value instanceof Uint8Array ? (at === geometry ? parseGeometry(value) : null) : value;
      });
      yield row;
    }
  }
  const sample = Array.from(rowsOf([...header.keys()], SAMPLE_ROWS), (row) => [...row]);
  const declared = header.map((_, at) =>
    at === geometry ? ({ role: "geometry", crs } as const) : undefined,
  );
  const about = { name, format: "GeoPackage", header, declared, sample };
  return tableOfBatches(about, "feature", (columns) => [rowsOf([...new Set(columns)])]);
}

function geometryOf(
  query: Query,
  layer: string,
): { column: string; crs: CrsDefinition | null } | undefined {
  const [isSpatial] = query(
    "SELECT 1 FROM gpkg_contents WHERE table_name = ? AND data_type = 'features'",
    layer,
  );
  if (!isSpatial) return undefined;
  const [[column, id, organization, code, definition] = []] = query(
    `SELECT column_name, srs_id, upper(organization), organization_coordsys_id, definition
     FROM gpkg_geometry_columns LEFT JOIN gpkg_spatial_ref_sys USING (srs_id)
     WHERE table_name = ? COLLATE NOCASE`,
    layer,
  );
  const crs = organization === "EPSG" ? `EPSG:${code}` : (definition as string | null);
  return { column: `${column}`, crs: UNDEFINED_SYSTEMS.includes(id as number) ? null : crs };
}

function identifier(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** A whole number that a float would round, such as a long id, is selected as text. */
function exactValue(column: string): string {
  const cell = identifier(column);
  const isLong = `typeof(${cell}) = 'integer' AND ${cell} NOT BETWEEN -${2 ** 53} AND ${2 ** 53}`;
  return `iif(${isLong}, CAST(${cell} AS TEXT), ${cell})`;
}

/** A header, and then WKB. What cannot be decoded becomes a text, which the readers report. */
function parseGeometry(bytes: Uint8Array): unknown {
  try {
    return parseWkb(bytes.subarray(GEOMETRY_HEADER_BYTES + ENVELOPE_BYTES[(bytes[3] >> 1) & 7]));
  } catch {
    return "curves or damage; try ogr2ogr -nlt CONVERT_TO_LINEAR";
  }
}
