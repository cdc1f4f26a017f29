// The attributes of a line. Beside a list of times, as in MF-JSON and KML, a list of values has one
// for each point, for each step, or for the whole line.
import type { Row, Table } from "../table/table.js";
import type { Recorder } from "./options.js";

interface LineAttributes {
  readonly columns: readonly number[];
  /** Gives the record of each of a row's `count` positions, in order. */
  recordsOf(row: Row, count: number, track: number): (position: number) => number;
}

/** Undefined if there is nothing to keep. */
export function lineAttributes(
  table: Table,
  used: readonly number[],
  hasTimeList: boolean,
  recorder?: Recorder,
): LineAttributes | undefined {
  const firstValues = (row: Row): Row => row.map((cell) => (isValueList(cell) ? cell[0] : cell));
  const judged = hasTimeList ? { ...table, sample: table.sample.map(firstValues) } : table;
  const columns = recorder?.open(judged, used) ?? [];
  if (!recorder || columns.length === 0) return undefined;
  return {
    columns,
    recordsOf(row, count, track) {
      const fits = (cell: unknown): boolean =>
        isValueList(cell) && [1, count - 1, count].includes(cell.length);
      const lists = hasTimeList ? columns.filter((column) => fits(row[column])) : [];
      if (lists.length === 0) {
        const record = recorder.add(row, track);
        return () => record;
      }
      const own = [...row];
      return (position) => {
        for (const column of lists) {
          const values = row[column] as unknown[];
          own[column] = values[Math.min(position, values.length - 1)];
        }
        return recorder.add(own, track);
      };
    },
  };
}

function isValueList(cell: unknown): cell is unknown[] {
  return Array.isArray(cell) && !Array.isArray(cell[0]);
}
