// Tells formats by their content, since names are missing on a stream and often wrong on a file.
import { InputError } from "@trajkit/geometry";
import type { Log } from "../log.js";
import type { Source } from "../source.js";
import type { HeaderTest } from "../table/layout.js";
import { withPartitions } from "../table/partitions.js";
import type { Table } from "../table/table.js";
import { openText, type TextSource } from "../text.js";
import type { Format } from "./format.js";
import { FORMATS } from "./registry.js";

/** A source whose format is known. A binary one has no text. */
interface Detected extends TextSource {
  readonly format: Format;
}

export async function detect(
  source: Source,
  encoding: string | undefined,
  log: Log,
): Promise<Detected> {
  const hex = Array.from(source.headBytes.subarray(0, 16), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
  const binary = FORMATS.find(({ signature }) => signature?.test(hex));
  const text = binary
    ? { ...source, head: "", pieces: (async function* () {})() }
    : await openText(source, encoding, log);
  const format = binary ?? (FORMATS.find(({ start }) => start?.test(text.head)) as Format);
  if (!format.remedy) return { ...text, format };
  throw new InputError("unsupported-format", `${source.name} is ${format.name}. ${format.remedy}.`);
}

/** Opens any format that has rows and columns. Gives undefined for a blank file. */
export async function openTable(
  source: Detected,
  isHeader: HeaderTest,
  log: Log,
): Promise<Table | undefined> {
  const { name, format } = source;
  if (!format.openTable)
    throw new InputError("unsupported-format", `${name} is ${format.name}, not a table.`);
  const table = await format.openTable(source, log, isHeader);
  return table && withPartitions(table);
}
