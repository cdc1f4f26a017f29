import { InputError } from "@trajkit/geometry";
import { checkOptions } from "@trajkit/geometry/internal";
import { emptyLog, type Log } from "../log.js";
import { readOnlyDataset } from "../open/datasets.js";
import { entryOfInput } from "../open/inputs.js";
import type { Entry, Input } from "../source.js";
import { columnsMeant, givenColumn } from "../table/names.js";
import { numberReader } from "../table/numbers.js";
import { cellError, type Row, type Table } from "../table/table.js";
import { emptyError } from "./empty.js";
import { idText } from "./ids.js";
import { NumberList } from "./number-list.js";
import { columnRequest } from "./requests.js";

export interface TableOptions<Numbers extends string, Texts extends string> {
  /** Columns that must be there, with a number in every row. */
  readonly numbers: readonly Numbers[];
  /** Columns that are read as text if they are there. */
  readonly texts?: readonly Texts[];
  /** The encoding of the text, whatever the file declares. */
  readonly encoding?: string;
}

/** The columns that were asked for, by name. */
export interface TableReading<Numbers extends string, Texts extends string> {
  readonly numbers: Record<Numbers, Float64Array>;
  readonly texts: Partial<Record<Texts, string[]>>;
  readonly rowCount: number;
  readonly notes: readonly string[];
}

/**
 * Reads named columns from a table, however it was saved. No row is dropped: one without all its
 * numbers is an error.
 */
export async function readTable<Numbers extends string, Texts extends string = never>(
  input: Input,
  options: TableOptions<Numbers, Texts>,
): Promise<TableReading<Numbers, Texts>> {
  return readTableEntry(entryOfInput(input), options);
}

export async function readTableEntry<Numbers extends string, Texts extends string>(
  entry: Entry,
  options: TableOptions<Numbers, Texts>,
): Promise<TableReading<Numbers, Texts>> {
  checkOptions(options, ["numbers", "texts", "encoding"]);
  const log = emptyLog();
  return readOnlyDataset(
    entry,
    columnRequest(options.numbers, options),
    log,
    ({ source, table }) => {
      if (!table) throw emptyError(source.name, "rows", log);
      return readColumns(table, options, log);
    },
  );
}

async function readColumns<Numbers extends string, Texts extends string>(
  table: Table,
  options: TableOptions<Numbers, Texts>,
  log: Log,
): Promise<TableReading<Numbers, Texts>> {
  const numbers = options.numbers.map((name) => {
    const column = givenColumn(table, name);
    return { name, column, read: numberReader(table, column), values: new NumberList() };
  });
  const texts = (options.texts ?? [])
    .filter((name) => columnsMeant(table.header, name).length > 0)
    .map((name) => ({ name, column: givenColumn(table, name), values: [] as string[] }));
  let rowCount = 0;
  const visit = (row: Row): void => {
    for (const { column, read, values } of numbers) {
      const value = read(row);
      if (Number.isNaN(value))
        throw cellError(table, column, row[column] ?? "", "but needs a number");
      values.push(value);
    }
    for (const { column, values } of texts) values.push(idText(row[column]));
    rowCount++;
  };
  await table.scan(
    [...numbers, ...texts].map(({ column }) => column),
    visit,
    (reason) => {
      if (typeof reason !== "string") throw reason;
      throw new InputError("invalid-data", `${table.place()} has too few cells.`);
    },
  );
  if (rowCount === 0) throw emptyError(table.name, "rows", log);
  return {
    numbers: Object.fromEntries(
      numbers.map(({ name, values }) => [name, values.toArray()]),
    ) as Record<Numbers, Float64Array>,
    texts: Object.fromEntries(texts.map(({ name, values }) => [name, values])) as Partial<
      Record<Texts, string[]>
    >,
    rowCount,
    notes: [...log.notes, ...Object.keys(log.dropped).map((reason) => `Skipped the ${reason}.`)],
  };
}
