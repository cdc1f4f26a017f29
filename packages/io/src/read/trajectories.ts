import { InputError, trajectoryCount } from "@trajkit/geometry";
import { detect, openTable } from "../formats/open.js";
import { drop, emptyLog, type Log } from "../log.js";
import { type Input, openInput, type Source, stoppable, withSource } from "../source.js";
import { geometryColumn } from "../table/geometry.js";
import { Attributes } from "./attributes.js";
import { emptyError } from "./empty.js";
import { withExpected } from "./expected.js";
import { readFixes } from "./fixes.js";
import { fitsGlobe } from "./frame.js";
import { gather } from "./gather.js";
import { readLines } from "./lines.js";
import {
  checkReadOptions,
  READ_OPTIONS,
  type ReadContext,
  type Reading,
  type ReadOptions,
} from "./options.js";
import type { Part } from "./part.js";
import { noPositionsError, positionHeader, positionReader } from "./positions.js";
import { countingRows } from "./rows.js";

/** The options that no front end offers. */
const LIBRARY_OPTIONS = [
  "expected",
  "requireTimes",
  "preferTimes",
  "occupancy",
  "measurements",
  "rows",
  "signal",
];

/**
 * Reads trajectories from one input or several, each in any supported format: tables of fixes or
 * of lines as text or Parquet, GeoJSON, GPX, TCX, HURDAT2, GeoLife, cabspotting, or a pickled list of
 * NumPy arrays. Throws an `InputError` that names the place and the cause on bad input.
 */
export function readTrajectories(
  input: Input | readonly Input[],
  options: ReadOptions = {},
): Promise<Reading> {
  const inputs: readonly Input[] = Array.isArray(input) ? input : [input];
  return readSources(
    inputs.map((each) => () => openInput(each)),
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
  checkReadOptions(options, READ_OPTIONS, LIBRARY_OPTIONS);
  const wanted = options.attributes;
  const attributes = wanted
    ? new Attributes(wanted === true || [wanted].flat(), options.measurements)
    : undefined;
  const context = {
    ...options,
    isAlone: openers.length === 1,
    counter: options.rows ? { rowCount: 0 } : undefined,
    recorder: attributes,
  };
  const parts: Part[] = [];
  let name = "The input";
  for (const open of openers) {
    const part = await withSource(open(), (source) => {
      if (context.isAlone) name = source.name;
      return readPart(stoppable(source, options.signal), context, log);
    });
    if (part && part.names.length > 0) parts.push(part);
    else if (part && part.pointCount > 0) drop(log, "rows without an id", part.pointCount);
    else if (openers.length > 1) drop(log, "files without a track");
  }
  const set = parts.length > 0 ? gather(parts, options, attributes, log) : undefined;
  if (!set || trajectoryCount(set) === 0) throw emptyError(name, "trajectories", log);
  const mayBeDegrees = set.space === "sphere" || fitsGlobe(set.coordinates);
  const sources = parts.map(({ name, format, frame, columns }) => ({
    name,
    format,
    degrees: frame.degrees && mayBeDegrees,
    columns,
    ...(frame.from && { crs: frame.from.name }),
  }));
  const degrees = set.space === "plane" && sources.every((source) => source.degrees);
  return { set: degrees ? { ...set, degrees } : set, sources, ...log };
}

async function readPart(source: Source, options: ReadContext, log: Log): Promise<Part | undefined> {
  const detected = await detect(source, options.encoding, log);
  if (detected.format.readTracks) {
    const option = (["id", "lon", "lat", "occupancy"] as const).find((key) => options[key]);
    if (!option) return detected.format.readTracks(detected, log, options);
    throw new InputError(
      "invalid-option",
      `${source.name} is not a table, so it has no column for \`${option}\`.`,
    );
  }
  const opened = await openTable(
    detected,
    positionHeader({ ...options.expected, ...options }),
    log,
  );
  if (!opened) return undefined;
  const table = options.counter ? countingRows(opened, options.counter) : opened;
  if (table.sample.length === 0) {
    await table.scan(
      [],
      () => {},
      (reason) => drop(log, reason),
    );
    return undefined;
  }
  const own = withExpected(options, table.header);
  const line = (own.lon ?? own.lat) === undefined ? geometryColumn(table, "line") : undefined;
  if (line !== undefined) return readLines(table, line, own, log);
  const positions = await positionReader(table, own, log);
  if (!positions) throw noPositionsError(table);
  return readFixes(table, positions, own, log);
}
