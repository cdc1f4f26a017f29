// Gathers the points of all inputs into one packed set: a counting sort by track, then by time.
import { InputError, type TrajectorySet } from "@trajkit/geometry";
import { drop, type Log, note } from "../log.js";
import { DAY } from "../table/dates.js";
import type { TimeReader } from "../table/times.js";
import type { Attributes } from "./attributes.js";
import { nameTracks } from "./naming.js";
import type { NumberList } from "./number-list.js";
import type { ReadOptions } from "./options.js";
import { checkSize, type Part } from "./part.js";
import { type Channel, isRising, sortTies, sortTrack } from "./sort.js";
import { keepTimed } from "./untimed.js";

/** Fewer values are quicker to copy one by one. */
const MIN_BULK_COPY = 32;

export function gather(
  parts: readonly Part[],
  options: ReadOptions,
  attributes: Attributes | undefined,
  log: Log,
): TrajectorySet {
  const { space } = parts[0].frame;
  const other = parts.find((part) => part.frame.space !== space);
  if (other) {
    throw new InputError(
      "space-mismatch",
      `${parts[0].name} lies on the ${space}, but ${other.name} on the ${other.frame.space}. If they belong together, give \`space\` or \`crs\`.`,
    );
  }
  const { ids, tracks } = nameTracks(parts, log);
  const { offsets, runs } = placeRuns(parts, tracks, ids.length, log);
  const count = offsets[ids.length];
  checkSize(parts[parts.length - 1].name, count, 0);

  /** The values of one list of every part, in the order of the set. Undefined if none has any. */
  function gatherList<Values extends Channel["values"]>(
    list: "coordinates" | "times" | "shifts" | "ranks" | "occupied" | "rows" | "records",
    Storage: new (length: number) => Values,
  ): Values | undefined {
    if (parts.every((part) => part[list].length === 0)) return undefined;
    const width = list === "coordinates" ? 2 : 1;
    const channel = { values: new Storage(width * count), width };
    if (list === "ranks") channel.values.fill(NaN);
    for (const [index, part] of parts.entries()) scatter(part[list], runs[index], channel);
    channels.push(channel);
    return channel.values;
  }
  const channels: Channel[] = [];
  const ambiguous = settleDates(parts);
  const coordinates = gatherList("coordinates", Float64Array) as Float64Array;
  const [times, shifts, ranks] = (["times", "shifts", "ranks"] as const).map((list) =>
    gatherList(list, Float64Array),
  );
  const occupied = gatherList("occupied", Uint8Array);
  const rows = gatherList("rows", Uint32Array);
  const records = gatherList("records", Uint32Array);

  let untimed = parts.find((part) => part.untimed)?.untimed;
  if (times) {
    const sorted = new Uint8Array(ids.length);
    parts.forEach((part, index) => {
      for (const track of part.unordered ? tracks[index] : []) {
        if (sorted[track]++ > 0 || isRising(times, offsets[track], offsets[track + 1])) continue;
        sortTrack(times, channels, offsets[track], offsets[track + 1]);
        if (
          part.timeReader?.clockOnly &&
          times[offsets[track + 1] - 1] - times[offsets[track]] > DAY / 2
        ) {
          throw new InputError(
            "ambiguous-data",
            `${part.name}: the times of track ${ids[track]} have no date, and may pass midnight. Give \`time\` the columns of both date and clock, or give \`time: "none"\` to keep the order of the rows.`,
          );
        }
      }
    });
    for (let track = 0; ranks && track < ids.length; track++)
      sortTies(times, ranks, channels, offsets[track], offsets[track + 1]);
    if (ambiguous && shifts)
      untimed = checkAmbiguousDates(ambiguous, offsets, times, shifts, log) ?? untimed;
  }
  const idNames = parts.flatMap(({ columns }) => columns.id?.split(" + ") ?? []);
  const set = {
    space,
    coordinates,
    offsets,
    ids,
    ...(occupied && { occupied }),
    ...(rows && { rows }),
    ...attributes?.columnsOf(offsets, idNames, records),
  };
  if (times && !untimed) {
    untimed = parts.find((part) => part.timeFault)?.timeFault;
    const timed = untimed ? keepTimed(set, times, options, log) : { ...set, times };
    if (timed) return timed;
  }
  if (options.requireTimes) throw new InputError("missing-data", `Times are needed. ${untimed}`);
  if (parts.some((part) => part.columns.time || (!part.unordered && part.times.length > 0)))
    note(log, `Times are not used for speeds or gaps. ${untimed}`);
  return set;
}

/** The offsets of the tracks, and for each part its runs as a place in the set and a length. */
function placeRuns(
  parts: readonly Part[],
  tracks: readonly Uint32Array[],
  count: number,
  log: Log,
): { offsets: Uint32Array; runs: Int32Array[] } {
  const offsets = new Uint32Array(count + 1);
  const runs = parts.map((part, index) => {
    const entries = part.runs.entries.into(new Int32Array(part.runs.entries.length));
    for (let at = 0; at < entries.length; at += 2) {
      const length =
        (at + 2 < entries.length ? entries[at + 3] : part.pointCount) - entries[at + 1];
      entries[at + 1] = length;
      if (entries[at] < 0) drop(log, "rows without an id", length);
      else {
        entries[at] = tracks[index][entries[at]];
        offsets[entries[at] + 1] += length;
      }
    }
    return entries;
  });
  for (let track = 0; track < count; track++) offsets[track + 1] += offsets[track];
  const next = offsets.slice();
  for (const entries of runs) {
    for (let at = 0; at < entries.length; at += 2) {
      const track = entries[at];
      if (track < 0) continue;
      entries[at] = next[track];
      next[track] += entries[at + 1];
    }
  }
  return { offsets, runs };
}

/** Copies a column's runs to their places. A run whose place is -1 is left out. */
function scatter(column: NumberList, runs: Int32Array, { values, width }: Channel): void {
  let run = -2;
  let to = 0;
  let left = 0;
  for (const block of column.drain()) {
    for (let from = 0; from < block.length; ) {
      if (left === 0) {
        run += 2;
        to = runs[run] * width;
        left = runs[run + 1] * width;
      }
      const end = Math.min(from + left, block.length);
      left -= end - from;
      if (to < 0) from = end;
      else if (end - from >= MIN_BULK_COPY) {
        values.set(block.subarray(from, end), to);
        to += end - from;
        from = end;
      }
      while (from < end) values[to++] = block[from++];
    }
  }
}

type AmbiguousDate = NonNullable<TimeReader["ambiguousDate"]>;

/**
 * Applies the order of day and month that a file, or else all other files, have settled. Gives the
 * first date that can still be read both ways.
 */
function settleDates(parts: readonly Part[]): AmbiguousDate | undefined {
  const orders = new Set(parts.flatMap((part) => part.timeReader?.order ?? []));
  let ambiguous: AmbiguousDate | undefined;
  for (const part of parts.filter(({ shifts }) => shifts.length > 0)) {
    const order = part.timeReader?.order ?? (orders.size === 1 ? [...orders][0] : undefined);
    if (order) part.settle(order);
    else ambiguous ??= part.timeReader?.ambiguousDate;
  }
  return ambiguous;
}

/** Throws if ambiguous dates decide the order of points. Says so if they decide only durations. */
function checkAmbiguousDates(
  { where, order }: AmbiguousDate,
  offsets: Uint32Array,
  times: Float64Array,
  shifts: Float64Array,
  log: Log,
): string | undefined {
  const finding = `${where} may be day-first or ${order}, and no date settles it.`;
  const remedy = `${finding} Give \`timeFormat: "day-first"\` or \`timeFormat: "${order}"\`.`;
  let changesDurations = false;
  for (let track = 0; track + 1 < offsets.length; track++) {
    for (let point = offsets[track] + 1; point < offsets[track + 1]; point++) {
      if (times[point] + shifts[point] < times[point - 1] + shifts[point - 1])
        throw new InputError("ambiguous-data", remedy);
      changesDurations ||= Math.abs(shifts[point] - shifts[point - 1]) > 1;
    }
  }
  if (changesDurations) return remedy;
  note(
    log,
    `${finding} It is read day-first, which changes no track. \`timeFormat\` overrules that.`,
  );
  return undefined;
}
