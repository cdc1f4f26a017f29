// What the readers get from their inputs: the files, layers and sheets that hold what they look for.
import { InputError } from "@trajkit/geometry";
import type { Format, Layers } from "../formats/format.js";
import { drop, emptyLog, type Log, note } from "../log.js";
import { listed, quote } from "../quote.js";
import type { Entry } from "../source.js";
import { hasNoHeader } from "../table/names.js";
import { withPartitions } from "../table/partitions.js";
import type { Table } from "../table/table.js";
import { type Unpacked, type UnpackRequest, unpack } from "./unpack.js";

export interface DatasetRequest extends UnpackRequest {
  /** Whether the reader takes a format as it is, and needs no table. */
  takes?(format: Format): boolean;
  /** The error for a table that plainly holds something else. Among others, it is left out. */
  mismatch(table: Table): InputError | undefined;
}

/** A file, or one of its layers. It is closed when the next one is asked for. */
export interface Dataset {
  readonly source: Unpacked;
  /** Absent for a blank file, and for a format that the reader takes as it is. */
  readonly table?: Table;
  readonly isAlone: boolean;
}

export async function* openDatasets(
  entries: readonly Entry[],
  request: DatasetRequest,
  log: Log,
): AsyncGenerator<Dataset> {
  const leftOut: string[] = [];
  let firstError: InputError | undefined;
  let isEmpty = true;
  for await (const source of unpack(entries, request, log)) {
    for await (const dataset of datasetsOf(source, request, log)) {
      const { table, isAlone } = dataset;
      const mayBeOther =
        table?.sample.length && source.isListed && !isAlone && !mayContinue(source, table);
      const error = mayBeOther ? request.mismatch(table) : undefined;
      firstError ??= error;
      isEmpty &&= error !== undefined;
      if (error) leftOut.push(source.name);
      else yield dataset;
    }
  }
  if (firstError && isEmpty) throw firstError;
  drop(log, `files without ${request.content}`, leftOut.length);
  if (firstError) note(log, `Left out files without ${request.content}: ${listed(leftOut)}.`);
}

/** A text file without a header may be the rest of another. */
function mayContinue({ format }: Unpacked, table: Table): boolean {
  return !format.openLayers && hasNoHeader(table);
}

/** Reads the one dataset of an input, for a reader that cannot join several. */
export async function readOnlyDataset<Result>(
  entry: Entry,
  request: DatasetRequest,
  log: Log,
  read: (dataset: Dataset) => Promise<Result>,
): Promise<Result> {
  // Errors wait, since the choice of another dataset may be their remedy.
  let outcome: PromiseSettledResult<Result> | undefined;
  const names: string[] = [];
  for await (const dataset of openDatasets([entry], request, log)) {
    const { source, table, isAlone } = dataset;
    if (!isAlone && table?.sample.length === 0) continue;
    names.push((table ?? source).name.slice(entry.name.length + 1));
    outcome ??= (await Promise.allSettled([read(dataset)]))[0];
  }
  if (names.length > 1) throw choiceError(entry.name, names);
  if (!outcome) throw new InputError("missing-data", `${entry.name} holds no ${request.content}.`);
  if (outcome.status === "rejected") throw outcome.reason;
  return outcome.value;
}

async function* datasetsOf(
  source: Unpacked,
  request: DatasetRequest,
  log: Log,
): AsyncGenerator<Dataset> {
  const { format, isAlone } = source;
  if (request.takes?.(format)) yield { source, isAlone };
  else if (format.openLayers) {
    const layers = await format.openLayers(source, request);
    try {
      const chosen = await chooseLayers(source, layers, request, log);
      for (const layer of chosen) {
        const table = await layers.open(layer, layerName(source, layers, layer), log);
        yield { source, table, isAlone: isAlone && chosen.length === 1 };
      }
    } finally {
      layers.close?.();
    }
  } else {
    const table = await format.openTable?.(source, log, request);
    yield { source, table: table && withPartitions(table), isAlone };
  }
}

/** The layer that is named, or else those that hold what is wanted, if they have the same columns. */
async function chooseLayers(
  source: Unpacked,
  layers: Layers,
  request: DatasetRequest,
  log: Log,
): Promise<readonly string[]> {
  const { names } = layers;
  if (source.layer !== undefined) return [namedLayer(source.name, source.layer, names)];
  if (names.length === 1) return names;
  const filled: string[] = [];
  const fitting = new Map<string, string>();
  for (const layer of names) {
    const table = await layers.open(layer, layerName(source, layers, layer), emptyLog());
    if (!table?.sample.length) continue;
    filled.push(layer);
    if (!request.mismatch(table)) fitting.set(layer, table.header.join());
  }
  if (new Set(fitting.values()).size > 1) throw choiceError(source.name, [...fitting.keys()]);
  // If none fits, the reader says what the first one lacks.
  const chosen = fitting.size > 0 ? [...fitting.keys()] : filled.slice(0, 1);
  if (filled.length > 1) {
    const [read, all] = [chosen, filled].map((list) => listed(list.map(quote)));
    note(log, `${source.name} has the layers ${all}. Read ${read}. \`layer\` chooses another.`);
  }
  return chosen;
}

function namedLayer(file: string, wanted: string, names: readonly string[]): string {
  const layer =
    names.find((name) => name === wanted) ??
    names.find((name) => name.toLowerCase() === wanted.toLowerCase());
  if (layer !== undefined) return layer;
  throw new InputError(
    "missing-data",
    `${file} has no layer ${quote(wanted)}. Its layers are ${listed(names.map(quote))}.`,
  );
}

function layerName(source: Unpacked, { names }: Layers, layer: string): string {
  return names.length > 1 ? `${source.name}/${layer}` : source.name;
}

function choiceError(file: string, names: readonly string[]): InputError {
  return new InputError(
    "ambiguous-data",
    `${file} has several layers that could be meant: ${listed(names.map(quote))}. Choose one with \`layer\`, or by a path such as ${file}/${names[0]}.`,
  );
}
