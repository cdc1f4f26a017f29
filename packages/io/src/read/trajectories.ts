import { trajectoryCount } from "@trajkit/geometry";
import { checkChoice } from "@trajkit/geometry/internal";
import { InputError } from "../errors.js";
import { formatOf, openTable } from "../formats/detect.js";
import { drop, emptyLog, type Log } from "../log.js";
import { type Input, openInput, type Source, stoppable, withSource } from "../source.js";
import { geometryColumn } from "../table/geometry.js";
import { TIME_FORMATS } from "../table/times.js";
import { readFixes } from "./fixes.js";
import { gather } from "./gather.js";
import { readLines } from "./lines.js";
import type { Reading, ReadOptions } from "./options.js";
import type { Part } from "./part.js";
import { noPositionsError, positionHeader, positionReader } from "./positions.js";

/**
 * Reads trajectories from one input or several, each in any supported format: tables of fixes or
 * of lines as text or Parquet, GeoJSON, GPX, HURDAT2, GeoLife, cabspotting, or a pickled list of
 * NumPy arrays. Throws an `InputError` that names the place and the cause on bad input.
 */
export function readTrajectories(
  input: Input | readonly Input[],
  options: ReadOptions = {},
): Promise<Reading> {
  const inputs: readonly Input[] = Array.isArray(input) ? input : [input];
  return readSources(
    inputs.map((each) => async () => openInput(each)),
    options,
    emptyLog(),
  );
}

/** Opens and reads one source after another. */
export async function readSources(
  openers: readonly (() => Promise<Source>)[],
  options: ReadOptions,
  log: Log,
): Promise<Reading> {
  if (options.timeFormat !== undefined) checkChoice("timeFormat", options.timeFormat, TIME_FORMATS);
  if (options.space !== undefined) checkChoice("space", options.space, ["plane", "sphere"]);
  const parts: Part[] = [];
  let name = "The input";
  for (const open of openers) {
    const part = await withSource(open(), (source) => {
      if (openers.length === 1) name = source.name;
      return readPart(
        stoppable(source, options.signal),
        { ...options, isAlone: openers.length === 1 },
        log,
      );
    });
    if (part && part.names.length > 0) parts.push(part);
    else if (openers.length > 1) drop(log, "files without a track");
  }
  const set = parts.length > 0 ? gather(parts, options, log) : undefined;
  if (!set || trajectoryCount(set) === 0) throw emptyError(name, "trajectories", log);
  const mayBeDegrees =
    set.space === "sphere" ||
    set.coordinates.every((value, at) => Math.abs(value) <= (at % 2 === 0 ? 360 : 90));
  const sources = parts.map(({ source }) => ({
    ...source,
    degrees: source.degrees && mayBeDegrees,
  }));
  return { set, sources, ...log };
}

/** The error for an input of which nothing is left. */
export function emptyError(name: string, things: string, { dropped }: Log): InputError {
  const reasons = Object.entries(dropped).map(([reason, count]) => `${reason}: ${count}`);
  const cause =
    reasons.length > 0 ? `. Dropped ${reasons.join("; ")}` : ": it is empty, or has no rows";
  return new InputError(`${name} holds no ${things}${cause}.`);
}

async function readPart(
  source: Source,
  options: ReadOptions & { readonly isAlone: boolean },
  log: Log,
): Promise<Part | undefined> {
  const format = formatOf(source);
  if (format === "gpx" || format === "pickle") {
    const flag = (["id", "lon", "lat", "occupancy"] as const).find((key) => options[key]);
    if (flag)
      throw new InputError(`${source.name} is not a table, so it has no ${flag} column to choose.`);
    if (format === "gpx") return (await import("../formats/gpx.js")).readGpx(source, options, log);
    return (await import("../formats/pickle.js")).readPickle(source, options, log);
  }
  const table = await openTable(source, positionHeader(options), log);
  if (!table) return undefined;
  if (table.sample.length === 0) {
    await table.scan(
      [],
      () => {},
      (reason) => drop(log, reason),
    );
    return undefined;
  }
  const line =
    (options.lon ?? options.lat) === undefined ? geometryColumn(table, "line") : undefined;
  if (line !== undefined) return readLines(table, line, options, log);
  const positions = positionReader(table, options, log);
  if (!positions) throw noPositionsError(table);
  return readFixes(table, positions, options, log);
}
