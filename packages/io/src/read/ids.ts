// Finds the column that tells tracks apart, and numbers its values.
import { InputError } from "@trajkit/geometry";
import { type Log, note } from "../log.js";
import { jsonText, quote } from "../quote.js";
import {
  columnsNamed,
  columnsWhere,
  givenColumn,
  NAMES,
  noteChoice,
  wordsOf,
} from "../table/names.js";
import { cellError, type Row, type Table } from "../table/table.js";
import { groupsMovers, idsPerRow, MAX_IDS_PER_ROW, marksKindOfFix, splits } from "./id-evidence.js";
import type { ReadOptions } from "./options.js";
import { checkSize, type Part, Runs } from "./part.js";
import type { PositionReader } from "./positions.js";
import { detached, TextIndex } from "./text-index.js";

// Fewer spellings than for numbers, since Nan and None are names.
const NO_ID = /^(|NA|#?N\/A|NaN|NULL|\\N)$/;
const NOT_TRACK_WORD =
  /^(event|record|row|point|fix|message|msg|object|obs|sensor|study|frame|feature|status|type|mode)$/;
const MAX_IDS_WITHOUT_REPEATS = 500_000;
/** Below this, every id comes twice on average, and later rows will not make it a record key. */
const CLEAR_IDS_PER_ROW = 0.5;

/** Of the names that end in id, `truck_id` is a better guess than `fleet_id` or `route_id`. */
const MOVER_IDS = NAMES.otherId.filter((name) => name !== "route").map((name) => `${name}id`);

const MAX_ID_LENGTH = 10_000;
const SHORT_AND_PLAIN = /^\w{1,12}$/;

/** A cell as an id; "" for none. */
export function idText(cell: unknown): string {
  const text =
    typeof cell === "object" ? (cell === null ? "" : jsonText(cell)) : `${cell ?? ""}`.trim();
  if (NO_ID.test(text)) return "";
  if (SHORT_AND_PLAIN.test(text) || text.length > MAX_ID_LENGTH) return text;
  return detached(text.normalize());
}

/** Whether a spreadsheet has taken a long id for a number, and kept only its first digits. */
export function isRounded(cell: unknown): boolean {
  return /^\d[.,]\d{1,16}E\+\d\d$/.test(`${cell}`);
}

/** `idText` for an id that must tell tracks apart. To skip a bad one would lose a whole track. */
export function trackId(table: Table, column: number, cell: unknown): string {
  const id = idText(cell);
  if (id.length <= MAX_ID_LENGTH && !isRounded(id)) return id;
  const fault = isRounded(id)
    ? "an id that a spreadsheet has rounded. Export the ids as text, or give another column to `id`"
    : "which is too long for an id";
  throw new InputError("invalid-data", cellError(table, column, id, fault).message);
}

/** The columns that the user names as the id; none for "none". */
export function givenIds(table: Table, id: NonNullable<ReadOptions["id"]>): number[] {
  return id === "none" ? [] : [id].flat().map((name) => givenColumn(table, name, "id"));
}

/** The columns with the usual names of an id that are not empty, by what they name. */
export function idColumns(table: Table): Record<"trip" | "plain" | "mover" | "other", number[]> {
  const { header, sample } = table;
  const roleOf = (column: number): string | undefined => table.declared?.[column]?.role;
  const isFilled = (column: number): boolean =>
    roleOf(column) === "partition" || sample.some((row) => idText(row[column]) !== "");
  const named = (names: readonly string[]): number[] =>
    columnsNamed(header, names).filter(isFilled);
  const endsInId = columnsWhere(header, (name, column) => {
    const words = wordsOf(name);
    const isId = words.length > 1 && (words.at(-1) === "id" || words[0] === "id");
    return isId && !words.some((word) => NOT_TRACK_WORD.test(word)) && isFilled(column);
  });
  // In aviation and GPS logs, "track" is a heading.
  const track = named(["track"]).filter(
    (column) => !sample.some((row) => /^\d+[.,]\d/.test(`${row[column]}`)),
  );
  return {
    trip: named(NAMES.trip),
    plain: named(["id"]),
    mover: named(NAMES.mover),
    other: [
      ...named(MOVER_IDS),
      ...endsInId,
      ...columnsWhere(header, (_, column) => roleOf(column) === "index"),
      ...named(NAMES.otherId),
      ...track,
    ],
  };
}

/** Numbers the tracks that some columns tell apart. The first column must be filled. */
class TrackIndex {
  readonly runs = new Runs();
  readonly keys = new TextIndex();
  private rows = 0;
  private lastText = "";
  private lastTrack = -1;

  constructor(
    private readonly table: Table,
    readonly columns: readonly number[],
    readonly kind: "given" | "trip" | "mover" | "guessed",
  ) {}

  /** The track of a row, or -1 if it has no id. */
  trackOf(row: Row): number {
    const { columns } = this;
    const cell = row[columns[0]];
    let text = typeof cell === "string" ? cell : `${cell ?? ""}`;
    for (let k = 1; k < columns.length; k++) text += `\0${row[columns[k]]}`;
    if (text !== this.lastText) {
      this.lastText = text;
      this.lastTrack = this.keys.find(text);
      if (this.lastTrack < 0) this.lastTrack = this.trackOfNew(row, text);
    }
    if (this.lastTrack >= 0) this.rows++;
    return this.lastTrack;
  }

  /** A text that is no id yet may be empty, or a known id with spaces round it. */
  private trackOfNew(row: Row, text: string): number {
    const { table, columns, keys } = this;
    let key = trackId(table, columns[0], row[columns[0]]);
    if (key === "") return -1;
    for (let k = 1; k < columns.length; k++) key += `\0${idText(row[columns[k]])}`;
    const known = key === text ? -1 : keys.find(key);
    if (known >= 0) return known;
    checkSize(table.name, 0, keys.texts.length + 1);
    return keys.add(key);
  }

  /** The number of ids for each row: 1 for a record key. */
  get idsPerRow(): number {
    return this.rows > 1 ? this.keys.texts.length / this.rows : 0;
  }

  /** The tracks' names and their columns. A trip within a vehicle has the vehicle first. */
  names(): Pick<Part, "names" | "short"> & { columns: readonly number[] } {
    const { columns, table } = this;
    const keys = this.keys.texts;
    if (columns.length === 1) return { names: keys, columns };
    if (this.kind === "given")
      return { names: keys.map((key) => key.replaceAll("\0", "/")), columns };
    const trips = keys.map((key) => key.slice(0, key.indexOf("\0")));
    return {
      names: keys.map((key, track) => `${key.slice(trips[track].length + 1)}/${trips[track]}`),
      columns: columns.toReversed(),
      short: { names: trips, column: table.header[columns[0]] },
    };
  }
}

/**
 * The id columns to watch in a table of fixes, best first. A large fleet's first rows may all name
 * different vehicles, so a column that has not repeated yet is watched along with the next best.
 */
export function trackIndexes(
  table: Table,
  options: ReadOptions,
  positions: PositionReader,
  time: readonly number[],
  log: Log,
): TrackIndex[] {
  const { id } = options;
  if (id !== undefined) {
    const columns = givenIds(table, id);
    return columns.length > 0 ? [new TrackIndex(table, columns, "given")] : [];
  }
  const { trip, plain, mover, other } = idColumns(table);
  // Trips are often numbered within each vehicle.
  const withMover = [...trip, ...plain].map((column) => [column, ...mover.slice(0, 1)]);
  const alone = [...new Set([...mover, ...other])].filter((column) => !trip.includes(column));
  const candidates = [...withMover, ...alone.map((column) => [column])].filter(
    ([column]) => !positions.columns.includes(column) && !time.includes(column),
  );
  const indexes: TrackIndex[] = [];
  for (const columns of candidates) {
    const kind = trip.includes(columns[0])
      ? "trip"
      : mover.includes(columns[0])
        ? "mover"
        : "guessed";
    const isGuess = kind === "guessed";
    if (isGuess && groupsMovers(table, columns, candidates, time)) continue;
    if (isGuess && marksKindOfFix(table, columns[0], positions, time)) {
      note(
        log,
        `Column ${quote(table.header[columns[0]])} changes along one path, so it is not taken as an id. \`id\` overrules that.`,
      );
      continue;
    }
    const filled = table.sample.filter((row) => !NO_ID.test(`${row[columns[0]] ?? ""}`));
    const repeats = !(idsPerRow(filled, columns) > MAX_IDS_PER_ROW);
    // Beside a vehicle, an `id` that does not repeat is the record's own.
    if (!repeats && plain.includes(columns[0]) && mover.length > 0) continue;
    indexes.push(new TrackIndex(table, columns, kind));
    if (!repeats) continue;
    const rival =
      isGuess && candidates.find((other) => other !== columns && splits(table, other[0], columns));
    if (rival) noteChoice(table, log, "id", columns[0], rival[0]);
    break;
  }
  return indexes;
}

/** The columns to go on watching: none that never repeats, and none after one that clearly does. */
export function remainingCandidates(indexes: readonly TrackIndex[]): TrackIndex[] {
  const repeating = indexes.findIndex(
    ({ idsPerRow }) => idsPerRow > 0 && idsPerRow < CLEAR_IDS_PER_ROW,
  );
  const isRecordKey = ({ kind, keys, idsPerRow }: TrackIndex): boolean =>
    kind !== "given" && keys.texts.length > MAX_IDS_WITHOUT_REPEATS && idsPerRow > 0.999;
  return indexes.slice(0, repeating + 1 || undefined).filter((index) => !isRecordKey(index));
}

/**
 * The best of the watched columns, once all rows are read. A record key is no track id, but one
 * file of several may be a snapshot that names each vehicle once.
 */
export function bestIndex(
  indexes: readonly TrackIndex[],
  isAlone: boolean,
): TrackIndex | undefined {
  const isConvincing = ({ kind, idsPerRow }: TrackIndex): boolean =>
    kind === "given" ||
    idsPerRow <= MAX_IDS_PER_ROW ||
    (kind === "trip" && idsPerRow < 1) ||
    (kind === "mover" && (idsPerRow < 1 || !isAlone));
  return indexes.find(isConvincing) ?? indexes.find((index) => index.idsPerRow < 1);
}
