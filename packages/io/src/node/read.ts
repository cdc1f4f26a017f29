// The readers, for paths. Each takes "-" for standard input, and `map.gpkg/land` for a layer.
import { statSync } from "node:fs";
import { emptyLog } from "../log.js";
import { type GeoJsonReading, readGeoJsonEntry } from "../read/geojson.js";
import type { CoordinateOptions, PointReadOptions, Reading, ReadOptions } from "../read/options.js";
import { type PointReading, readPointEntry } from "../read/points.js";
import { notRepeatableError, type Rows, rowsOfEntries } from "../read/rows.js";
import { readTableEntry, type TableOptions, type TableReading } from "../read/table.js";
import { readEntries } from "../read/trajectories.js";
import { fileEntry } from "./files.js";
import { listFiles } from "./folders.js";

/** `readTrajectories` for files, folders with their subfolders, and "-" for standard input. */
export async function readTrajectoryFiles(
  paths: string | readonly string[],
  options: ReadOptions = {},
): Promise<Reading> {
  const log = emptyLog();
  return readEntries(listFiles([paths].flat(), log), options, log);
}

/** `readRows` for the paths that `readTrajectoryFiles` was given. */
export async function readRowFiles(
  paths: readonly string[],
  options: ReadOptions = {},
): Promise<Rows | undefined> {
  const files = listFiles(paths, emptyLog());
  const stream = files.find(({ path }) => path === "-" || !statSync(path).isFile())?.path;
  if (stream) throw notRepeatableError(stream === "-" ? "Standard input" : stream);
  return rowsOfEntries(files, options);
}

/** `readPoints` for a file, or "-" for standard input. */
export function readPointFile(path: string, options: PointReadOptions = {}): Promise<PointReading> {
  return readPointEntry(fileEntry(path), options);
}

/** `readTable` for a file, or "-" for standard input. */
export function readTableFile<Numbers extends string, Texts extends string = never>(
  path: string,
  options: TableOptions<Numbers, Texts>,
): Promise<TableReading<Numbers, Texts>> {
  return readTableEntry(fileEntry(path), options);
}

/** `readGeoJson` for a file, or "-" for standard input. */
export function readGeoJsonFile(
  path: string,
  options: CoordinateOptions = {},
): Promise<GeoJsonReading> {
  return readGeoJsonEntry(fileEntry(path), options);
}
