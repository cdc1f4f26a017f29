// What the first rows say about a column that is an id only by the look of its name.
import { emptyLog } from "../log.js";
import { type Row, readSample, sampleOf, type Table } from "../table/table.js";
import { TimeReader } from "../table/times.js";
import type { PositionReader } from "./positions.js";

/** A column with more ids than this share of its rows is more like a record key. */
export const MAX_IDS_PER_ROW = 0.9;
/** A track with more than this share of its fixes at a time that it already has is several. */
const MAX_SIMULTANEOUS_SHARE = 0.25;
/** Leaving a fix out of a path shortens it, but by less than this factor. */
const MAX_DETOUR = 1.1;

export function idsPerRow(sample: readonly Row[], columns: readonly number[]): number {
  const ids = new Set(sample.map((row) => columns.map((column) => row[column]).join("\0")));
  return ids.size / sample.length;
}

/** Whether `columns` name a group, such as a fleet, whose members another candidate tells apart. */
export function groupsMovers(
  { sample }: Table,
  columns: readonly number[],
  candidates: readonly (readonly number[])[],
  time: readonly number[],
): boolean {
  return (
    time.length > 0 &&
    idsPerRow(sample, [...columns, ...time]) < 1 - MAX_SIMULTANEOUS_SHARE &&
    candidates.some(
      (other) =>
        idsPerRow(sample, other) <= MAX_IDS_PER_ROW &&
        idsPerRow(sample, [...other, ...time]) > 0.99,
    )
  );
}

/** Whether a column that repeats would cut the tracks of `columns` further. */
export function splits({ sample }: Table, column: number, columns: readonly number[]): boolean {
  const together = idsPerRow(sample, [column, ...columns]);
  return together <= MAX_IDS_PER_ROW && together > idsPerRow(sample, columns);
}

/**
 * Whether a column of single letters, such as a logger's `TAG`, tells the kind of each fix. Then
 * its values alternate in time, and yet the rows make no longer a path than those of each value do.
 */
export function marksKindOfFix(
  table: Table,
  column: number,
  positions: PositionReader,
  time: readonly number[],
): boolean {
  if (
    time.length === 0 ||
    !sampleOf(table, column).every((cell) => /^\s*[A-Z]\s*$/i.test(`${cell}`))
  )
    return false;
  const times = new TimeReader(table, time, undefined, emptyLog());
  const fixes = readSample(table, (row) => ({
    kind: row[column],
    time: times.read(row),
    at: positions.written(row),
  })).filter(({ time, at }) => !Number.isNaN(time + at[0] + at[1]));
  const lastOfKind = new Map<unknown, readonly number[]>();
  let [together, apart, alternates] = [0, 0, false];
  for (const [index, { kind, time, at }] of fixes.entries()) {
    const [previous, own] = [fixes[index - 1], lastOfKind.get(kind)];
    if (previous?.time >= time) return false;
    const distanceTo = (other = at): number => Math.hypot(at[0] - other[0], at[1] - other[1]);
    together += distanceTo(previous?.at);
    apart += distanceTo(own);
    alternates ||= own !== undefined && previous.kind !== kind;
    lastOfKind.set(kind, at);
  }
  return alternates && together <= MAX_DETOUR * apart;
}
