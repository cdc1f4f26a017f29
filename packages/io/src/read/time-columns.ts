// Finds the column of times, or the columns of their parts. A declared type counts for more than a
// name, and a name for more than the look of the cells.
import type { Log } from "../log.js";
import { dateOfParts, holdsHalfOfDay } from "../table/calendar.js";
import { clockFormatter, dayFormatter } from "../table/clock.js";
import { isClock, isDate, isoTime } from "../table/dates.js";
import { columnsNamed, givenColumn, NAMES, noteChoice, wordsOf } from "../table/names.js";
import { looseNumber } from "../table/numbers.js";
import { firstCell, sampleOf, type Table } from "../table/table.js";
import { epochSeconds } from "../table/times.js";
import type { ReadOptions } from "./options.js";

const QUALIFIER = /^(utc|gmt|local|gps|unix|epoch|iso|s|sec|secs|seconds|ms|millis|us|ns)$/;
const TIME_WORD = /(time|stamp|date)$|^(at|ts|tst|epoch|unix|utc)$/;
const NOT_OF_THE_FIX =
  /^(eta|start|end|arrival|departure|birth|deploy(ed)?|released?|export(ed)?)$/;
/** A time under such a name is when the fix was stored, and stands in only for want of its own. */
const OF_THE_RECORD = /^(receiv|ingest|load|upload|insert|creat|updat|modif|process|server)/;
const KEY_WORD = /^(\w*id|no|number|key|code|serial|phone|mmsi|imei)$/;
/** Numbers in this range of seconds, from 1989 to 2039, look like counts since 1970. */
const LIKELY_EPOCH = [6e8, 2.2e9];

/** None if the table has no times. The columns in `taken` have another role. */
export function timeColumns(
  table: Table,
  { time }: ReadOptions,
  taken: readonly number[],
  log: Log,
): number[] {
  if (time === "none") return [];
  const given = [time ?? []].flat().map((name) => givenColumn(table, name, "time"));
  const columns = given.length > 1 ? given : dateAndClock(table, given[0], taken, log);
  const last = columns.at(-1);
  if (last === undefined || last + 1 >= table.header.length || !holdsHalfOfDay(table, last + 1))
    return columns;
  // Beside a 24-hour clock, or one that has its own AM and PM, the column is only a category.
  const lacksHalf = (cell: unknown): boolean =>
    /(^|[ T])(0?[1-9]|1[0-2])(:\d\d){1,2}$/.test(`${cell}`.trim());
  return sampleOf(table, last).every(lacksHalf) ? [...columns, last + 1] : columns;
}

/** What a column holds. An instant is a date with a time of day, and a count is that in digits. */
function timeKindOf(
  table: Table,
  column: number,
): "instant" | "count" | "day" | "clock" | undefined {
  const type = table.declared?.[column]?.type;
  const cell = firstCell(table, column);
  const first = type === "timestamp" ? isoTime(cell as number) : cell;
  if (cell === undefined || typeof cell === "object") return undefined;
  if (isClock(first)) return "clock";
  if (isDate(first)) {
    if (/^\s*\d{9}/.test(`${first}`)) return "count";
    const dayOf = dayFormatter(table, column);
    return sampleOf(table, column).some((each) => /:|T\d/.test(dayOf(each))) ? "instant" : "day";
  }
  const seconds = epochSeconds(looseNumber(first));
  return seconds > LIKELY_EPOCH[0] && seconds < LIKELY_EPOCH[1] ? "count" : undefined;
}

function dateAndClock(
  table: Table,
  given: number | undefined,
  taken: readonly number[],
  log: Log,
): number[] {
  const { header } = table;
  const words = header.map(wordsOf);
  const kinds = header.map((_, at) => (taken.includes(at) ? undefined : timeKindOf(table, at)));
  const has = (at: number, word: RegExp): boolean => words[at].some((each) => word.test(each));
  const isTyped = (at: number): boolean => table.declared?.[at]?.type !== undefined;
  const distinct = (at: number): number => new Set(sampleOf(table, at)).size;
  const bare = words.map((list) => list.filter((word) => !QUALIFIER.test(word)).join(" "));
  const named = (names: readonly string[]): number[] =>
    [...columnsNamed(header, names), ...columnsNamed(bare, names)].filter(
      (at) => firstCell(table, at) !== undefined,
    );

  const likely = [...header.keys()].filter((at) => kinds[at] && !has(at, NOT_OF_THE_FIX));
  const rank = (at: number): number => (has(at, OF_THE_RECORD) ? 2 : isTyped(at) ? 0 : 1);
  const marked = likely
    .filter((at) => isTyped(at) || has(at, TIME_WORD))
    .sort((a, b) => rank(a) - rank(b));
  const timed = marked.filter((at) => kinds[at] !== "day");
  const instants = likely.filter((at) => kinds[at] === "instant");
  const isDigits = (at: number): boolean =>
    /^\d{5,8}(\.\d+)?$/.test(`${firstCell(table, at)}`.trim());
  const dates = [
    ...named(NAMES.date).filter((at) => isDigits(at) || (kinds[at] ?? "clock") !== "clock"),
    ...marked.filter((at) => kinds[at] === "day"),
  ];
  const days = dates.filter((at) => kinds[at] === "day" || isDigits(at));
  const date = days.length > 0 ? [days[0]] : calendarColumns(table);
  // An hour that was derived from a full time adds nothing to it.
  const hours =
    date.length > 0 && (days.length > 0 || instants.length === 0) ? named(NAMES.hour) : [];
  const usual = named(NAMES.time);
  let column: number | undefined =
    given ??
    [
      ...usual.filter((at) => kinds[at] && kinds[at] !== "day"),
      ...timed.filter((at) => rank(at) === 0),
      ...usual,
      ...timed,
      ...hours,
      ...instants.filter((at) => distinct(at) > 1),
      ...dates,
      ...instants,
    ][0];
  if (column === undefined) {
    const others = date.length > 0 ? date : elapsedColumn(table);
    if (others.length > 0) return others;
    // Under any other name, a timestamp or a count since 1970 has to change from row to row.
    const mayBeTime = (at: number): boolean =>
      isTyped(at) || (likely.includes(at) && !has(at, KEY_WORD) && kinds[at] === "count");
    column = [...header.keys()].find(
      (at) => mayBeTime(at) && 2 * distinct(at) >= table.sample.length,
    );
    if (column === undefined) return [];
  }

  const rival = [...timed, ...instants].find((at) => at !== column && kinds[at] !== "clock");
  const isSure = column === given || (usual.includes(column) && kinds[column] !== undefined);
  const isUnnamed = kinds[column] === "count" && !timed.includes(column);
  if (!isSure && (rival !== undefined || isUnnamed)) noteChoice(table, log, "time", column, rival);

  // Bare numbers under `t` or `timestamp` count from a start, not from midnight.
  const mayBeClock =
    kinds[column] === "clock" ||
    (!kinds[column] && (hours.includes(column) || /^(time|utc)$/.test(bare[column] || "utc")));
  if (date.length === 0 || date.includes(column) || !mayBeClock || !clockFormatter(table, column))
    return [column];
  // Collars write both local time and UTC, and the two dates differ for part of each day.
  const isUtc = (at: number): boolean => has(at, /^(utc|gmt)$/);
  const sameZone = days.filter((day) => day !== column && isUtc(day) === isUtc(column)).slice(0, 1);
  const below = hours.includes(column) ? belowHours(table, column, date) : [];
  return [...(sameZone.length > 0 ? sameZone : date), column, ...below];
}

/** A column that counts from a start. The same names also head the time since the last fix. */
function elapsedColumn(table: Table): number[] {
  if (columnsNamed(table.header, NAMES.minute).length > 0) return [];
  const mostlyRises = (column: number): boolean => {
    const counts = sampleOf(table, column).map(looseNumber);
    const steps = counts.slice(1).map((count, at) => count - counts[at]);
    const [rises, falls] = [1, -1].map((sign) => steps.filter((step) => sign * step > 0).length);
    return rises > 3 * falls && new Set(counts).size > 2;
  };
  return columnsNamed(table.header, NAMES.elapsed).filter(mostlyRises).slice(0, 1);
}

/** The columns of year, month and day, if the table has all three. */
function calendarColumns(table: Table): number[] {
  const parts = [NAMES.year, NAMES.month, NAMES.day].flatMap((names) =>
    columnsNamed(table.header, names).slice(0, 1),
  );
  return parts.length === 3 && table.sample.some((row) => isDate(dateOfParts(row, parts)))
    ? parts
    : [];
}

/** The columns of minutes and seconds that go with a column of whole hours. */
function belowHours(table: Table, hour: number, date: readonly number[]): number[] {
  const countsTo = (column: number, limit: number): boolean => {
    const counts = sampleOf(table, column).map(looseNumber);
    return counts.length > 0 && counts.every((count) => count >= 0 && count <= limit);
  };
  const isWhole = (column: number): boolean =>
    sampleOf(table, column).map(looseNumber).every(Number.isInteger);
  const [minute, second] = [NAMES.minute, NAMES.second].map((names) =>
    columnsNamed(table.header, names).find(
      (column) => !date.includes(column) && countsTo(column, 60),
    ),
  );
  if (minute === undefined || !countsTo(hour, 24) || ![hour, minute].every(isWhole)) return [];
  return second === undefined ? [minute] : [minute, second];
}
