// The readers, for paths. Each takes gzip too, and "-" for standard input.
import { statSync } from "node:fs";
import { emptyLog } from "../log.js";
import { type GeoJsonReading, readGeoJsonSource } from "../read/geojson.js";
import type { CoordinateOptions, PointReadOptions, Reading, ReadOptions } from "../read/options.js";
import { type PointReading, readPointSource } from "../read/points.js";
import { notRepeatableError, type Rows, rowsOfSources } from "../read/rows.js";
import { readTableSource, type TableOptions, type TableReading } from "../read/table.js";
import { readSources } from "../read/trajectories.js";
import { withSource } from "../source.js";
import { openFile } from "./files.js";
import { listFiles } from "./folders.js";

/** `readTrajectories` for files, gzip files, folders with their subfolders, and "-" for standard input. */
export async function readTrajectoryFiles(
  paths: string | readonly string[],
  options: ReadOptions = {},
): Promise<Reading> {
  const log = emptyLog();
  const openers = listFiles([paths].flat(), log).map((path) => () => openFile(path));
  return readSources(openers, options, log);
}

/** `readRows` for the paths that `readTrajectoryFiles` was given. */
export async function readRowFiles(
  paths: readonly string[],
  options: ReadOptions = {},
): Promise<Rows | undefined> {
  const files = listFiles(paths, emptyLog());
  const stream = files.find((path) => path === "-" || !statSync(path).isFile());
  if (stream) throw notRepeatableError(stream === "-" ? "Standard input" : stream);
  return rowsOfSources(
    files.map((path) => () => openFile(path)),
    options,
  );
}

/** `readPoints` for a file, a gzip file, or "-" for standard input. */
export function readPointFile(path: string, options: PointReadOptions = {}): Promise<PointReading> {
  return withSource(openFile(path), (source) => readPointSource(source, options));
}

/** `readTable` for a file, a gzip file, or "-" for standard input. */
export function readTableFile<Numbers extends string, Texts extends string = never>(
  path: string,
  options: TableOptions<Numbers, Texts>,
): Promise<TableReading<Numbers, Texts>> {
  return withSource(openFile(path), (source) => readTableSource(source, options));
}

/** `readGeoJson` for a file, a gzip file, or "-" for standard input. */
export function readGeoJsonFile(
  path: string,
  options: CoordinateOptions = {},
): Promise<GeoJsonReading> {
  return withSource(openFile(path), (source) => readGeoJsonSource(source, options));
}
