// What each reader looks for among files, layers and sheets.
import { InputError } from "@trajkit/geometry";
import { JSON_FORMAT } from "../formats/json.js";
import type { DatasetRequest } from "../open/datasets.js";
import { quote } from "../quote.js";
import { geometryColumn, type Shape } from "../table/geometry.js";
import { columnsMeant, describeHeader } from "../table/names.js";
import type { Table } from "../table/table.js";
import type { ColumnName, CoordinateOptions, PointReadOptions, ReadOptions } from "./options.js";
import { hasAxisColumn, noPositionsError, positionHeader } from "./positions.js";

export function trackRequest(options: ReadOptions): DatasetRequest {
  const { encoding, layer, signal } = options;
  const named = { ...options.expected, ...options };
  return {
    ...{ content: "tracks", encoding, layer, signal },
    isHeader: positionHeader(named),
    takes: (format) => format.readTracks !== undefined,
    mismatch: (table) =>
      holds(table, "line", "point") || (hasAxisColumn(table, named) && !isLayer(table))
        ? undefined
        : noPositionsError(table),
  };
}

export function pointRequest(options: PointReadOptions): DatasetRequest {
  const { encoding, layer } = options;
  const names = options.columns?.filter((name) => !/^\d+$/.test(`${name}`)) ?? [];
  if (names.length > 1) return { ...columnRequest(names, options), content: "points" };
  return {
    ...{ content: "points", encoding, layer },
    isHeader: positionHeader(options),
    mismatch: (table) =>
      holds(table, "point") || (hasAxisColumn(table, options) && !isLayer(table))
        ? undefined
        : noPositionsError(table),
  };
}

/** Areas and lines. */
export function shapeRequest({ encoding, layer }: CoordinateOptions): DatasetRequest {
  return {
    ...{ content: "shapes", encoding, layer },
    isHeader: positionHeader({}),
    takes: (format) => format === JSON_FORMAT,
    mismatch: (table) =>
      holds(table, "other", "line")
        ? undefined
        : new InputError("missing-data", `${table.name} holds no areas or lines.`),
  };
}

/** A table that has all of these columns. */
export function columnRequest(
  names: readonly ColumnName[],
  { encoding, layer }: CoordinateOptions,
): DatasetRequest {
  const absentFrom = (header: readonly string[]): ColumnName | undefined =>
    names.find((name) => columnsMeant(header, name).length === 0);
  function mismatch(table: Table): InputError | undefined {
    const absent = absentFrom(table.header);
    if (absent === undefined) return undefined;
    const fault = `${table.name} has no column ${quote(absent)}.`;
    return new InputError("missing-data", `${fault} ${describeHeader(table)}`);
  }
  const isHeader = (cells: readonly string[]): boolean => absentFrom(cells) === undefined;
  return { content: "rows", encoding, layer, isHeader, mismatch };
}

function holds(table: Table, ...kinds: Shape["kind"][]): boolean {
  return kinds.some((kind) => geometryColumn(table, kind) !== undefined);
}

/** In a layer of lines or areas, coordinates beside the geometry only place a label. */
function isLayer(table: Table): boolean {
  const hasMain = table.declared?.some((declared) => declared?.role === "geometry") ?? false;
  return hasMain && holds(table, "line", "other");
}
