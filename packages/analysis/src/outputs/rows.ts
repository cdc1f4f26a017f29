// rows.csv: every row of the input, in order, with the trip that it went into.
import { idOf, NOISE, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { type CsvValue, csvLine, type Field, hasDates, type Rows } from "@trajkit/io";
import { axesOf, freeName } from "./fields.js";

const BATCH_ROWS = 10_000;

/** The rows of the input, after `trip` and its `labels`. In no trip, a number is -1 and a text empty. */
export async function* labelledRows(
  { header, batches }: Rows,
  trips: TrajectorySet,
  labels: readonly Field[] = [],
): AsyncGenerator<string> {
  const tripOfRow = tripsByRow(trips);
  const own = ["trip", ...labels.map(({ name }) => name)];
  yield csvLine([...own, ...header.map((name) => freeName(name, own))]);
  let row = 0;
  for await (const batch of batches) {
    let chunk = "";
    for (const cells of batch) {
      const trip = tripOfRow[row++] ?? NOISE;
      const line: CsvValue[] = [trip === NOISE ? "" : idOf(trips, trip)];
      for (const { type, at } of labels)
        line.push(trip !== NOISE ? (at(trip) as CsvValue) : type === "text" ? "" : NOISE);
      for (let column = 0; column < header.length; column++) line.push(cells[column]);
      chunk += csvLine(line);
    }
    yield chunk;
  }
}

/** A row that went into two trips, as a line that was cut does, counts for the first. */
function tripsByRow(trips: TrajectorySet): Int32Array {
  const { offsets, rows = new Uint32Array() } = trips;
  const tripOfRow = new Int32Array(rows.reduce((max, row) => Math.max(max, row), 0) + 1).fill(
    NOISE,
  );
  for (let trip = trajectoryCount(trips) - 1; trip >= 0; trip--) {
    for (const row of rows.subarray(offsets[trip], offsets[trip + 1])) tripOfRow[row] = trip;
  }
  return tripOfRow;
}

/** For input that is no table, such as GPX: a row for each fix of the tracks as they were read. */
export function rowsOfFixes(tracks: TrajectorySet): Rows {
  const { offsets, coordinates, times, rows = new Uint32Array() } = tracks;
  const isDated = hasDates(tracks);
  const timeText = (time = NaN): string =>
    Number.isNaN(time) ? "" : isDated ? new Date(Math.round(1000 * time)).toISOString() : `${time}`;
  async function* batches(): AsyncGenerator<string[][]> {
    const table: string[][] = [];
    for (let track = 0; track < trajectoryCount(tracks); track++) {
      for (let point = offsets[track]; point < offsets[track + 1]; point++) {
        const place = [coordinates[2 * point], coordinates[2 * point + 1]].map(String);
        table[rows[point]] ??= [idOf(tracks, track), timeText(times?.[point]), ...place];
      }
    }
    for (let start = 0; start < table.length; start += BATCH_ROWS) {
      yield Array.from(table.slice(start, start + BATCH_ROWS), (cells) => cells ?? []);
    }
  }
  return { header: ["source", "time", ...axesOf(tracks)], batches: batches() };
}
