// The dBASE table of a shapefile. Its cells are text of fixed widths and are kept as text, so a long
// id loses no digit and a date has no time zone.

import type { Log } from "../log.js";
import { damagedError, type Source } from "../source.js";
import type { Declaration, Row } from "../table/table.js";
import { decoderOf, encodingError, noteGuess } from "../text.js";
import { ByteReader } from "./byte-reader.js";

interface Dbf {
  readonly header: readonly string[];
  readonly declared: readonly (Declaration | undefined)[];
  /** The records in batches, none of them empty; undefined for one that is marked as deleted. */
  readonly records: AsyncIterator<(Row | undefined)[]>;
}

const BLOCK_BYTES = 32;
const [END_OF_FIELDS, DELETED] = [0x0d, 0x2a];
const RECORDS_PER_BATCH = 1000;
const OLD_DEFAULT = "windows-1252";
/** The code pages of the language drivers that are in use today. 0x57 is Esri's "ANSI". */
const CODE_PAGES: Readonly<Record<number, number>> = {
  ...{ 1: 437, 2: 850, 3: 1252, 19: 932, 38: 866, 77: 936, 78: 949, 79: 950, 87: 1252, 88: 1252 },
  ...{ 89: 1252, 100: 852, 101: 866, 200: 1250, 201: 1251, 202: 1254, 203: 1253, 204: 1257 },
};

interface Field {
  readonly name: string;
  readonly type: string;
  /** Its bytes in a record. */
  readonly start: number;
  readonly end: number;
}

type Decode = (bytes: Uint8Array) => string;

/** `encoding` is the user's, or else what the .cpg file says. */
export async function openDbf(
  source: Source,
  encoding: string | undefined,
  log: Log,
): Promise<Dbf> {
  const reader = new ByteReader(source, "dBASE");
  await reader.fill(BLOCK_BYTES);
  const start = reader.takeView(BLOCK_BYTES);
  const count = start.getUint32(4, true);
  const fieldBytes = start.getUint16(8, true) - BLOCK_BYTES;
  const recordBytes = start.getUint16(10, true);
  const decode = await textDecoder(source, encoding ?? CODE_PAGES[start.getUint8(29)], log);
  await reader.fill(fieldBytes);
  const fields = fieldsOf(reader.take(Math.max(fieldBytes, 0)), decode);
  if (fieldBytes < 0 || (fields.at(-1)?.end ?? 1) > recordBytes)
    throw damagedError(source.name, "dBASE", "its fields do not fit its records");

  async function* records(): AsyncGenerator<(Row | undefined)[]> {
    for (let left = count; left > 0; left -= RECORDS_PER_BATCH) {
      const length = Math.min(left, RECORDS_PER_BATCH);
      await reader.fill(length * recordBytes);
      yield Array.from({ length }, () => rowOf(reader.take(recordBytes), fields, decode));
    }
  }
  return {
    header: fields.map(({ name }) => name),
    declared: fields.map(({ type }) => (type === "D" ? { type: "date" } : undefined)),
    records: records(),
  };
}

/** Each field has a block, with its name in 11 bytes, then its type, and its width at byte 16. */
function fieldsOf(blocks: Uint8Array, decode: Decode): Field[] {
  const fields: Field[] = [];
  for (let at = 0; at + BLOCK_BYTES <= blocks.length; at += BLOCK_BYTES) {
    if (blocks[at] === END_OF_FIELDS) break;
    const name = decode(blocks.subarray(at, at + 11)).replace(/\0.*/s, "");
    // A record's first byte is its mark of deletion.
    const start = fields.at(-1)?.end ?? 1;
    const type = String.fromCharCode(blocks[at + 11]);
    fields.push({ name, type, start, end: start + blocks[at + 16] });
  }
  return fields;
}

function rowOf(bytes: Uint8Array, fields: readonly Field[], decode: Decode): Row | undefined {
  if (bytes[0] === DELETED) return undefined;
  // Where each byte is a character, one decoding serves all cells.
  const whole = decode(bytes);
  const isPlain = whole.length === bytes.length;
  return fields.map(({ type, start, end }) =>
    cellOf(isPlain ? whole.slice(start, end) : decode(bytes.subarray(start, end)), type),
  );
}

function cellOf(padded: string, type: string): string {
  const text = (padded.endsWith("\0") ? padded.replaceAll("\0", "") : padded).trim();
  if (type === "C") return text;
  // No value is a row of stars in a number, and of zeros in a date.
  if (text.startsWith("*") || (type === "D" && text === "00000000")) return "";
  if (type === "D") return text.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  // A number is padded with zeros to the decimals of its field, which would show in an id.
  return text.endsWith("0") && /^-?\d+\.\d+$/.test(text) ? text.replace(/\.?0+$/, "") : text;
}

/** A file that declares no encoding is in UTF-8 where that is valid, and otherwise in Esri's old default. */
async function textDecoder(
  source: Source,
  declared: string | number | undefined,
  log: Log,
): Promise<Decode> {
  // Esri writes "ANSI 1252", "88591" and "65001".
  const encoding = `${declared ?? "UTF-8"}`
    .replace(/^(ANSI|OEM) /i, "")
    .replace(/^8859-?(?=\d)/, "ISO-8859-")
    .replace(/^65001$/, "UTF-8");
  let decoder = await decoderOf(source, encoding);
  const last = declared === undefined ? await decoderOf(source, OLD_DEFAULT) : decoder;
  return function decode(bytes): string {
    try {
      return decoder.write(bytes);
    } catch {
      if (decoder === last) throw encodingError(source, encoding, bytes);
      noteGuess(OLD_DEFAULT, log);
      decoder = last;
      return decode(bytes);
    }
  };
}
