// A Python pickle of a list of NumPy arrays, as traj-dist publishes its trips. Nothing in it is run:
// the few names that NumPy uses stand for the plain constructors below, and any other is refused.
import { InputError } from "@trajkit/geometry";
import { decode, encode } from "iconv-lite";
import { BufferReader, Parser } from "pickleparser";
import { quote } from "../quote.js";
import { collect, joinBytes, type Source } from "../source.js";
import { isPosition } from "../table/geometry.js";
import { type Row, type Table, tableOfBatches } from "../table/table.js";

const MAX_MEGABYTES = 250;
/** An instruction may build an object, so more are allowed only as sparsely as real arrays have them. */
const MAX_DENSE_INSTRUCTIONS = 1_000_000;
const MIN_BYTES_PER_INSTRUCTION = 2;
const MAX_ARRAY_ROWS = 5_000_000;
/** NumPy's type codes, and how to read them. */
const GETTERS = {
  f8: "getFloat64",
  f4: "getFloat32",
  i8: "getBigInt64",
  u8: "getBigUint64",
  i4: "getInt32",
  u4: "getUint32",
  i2: "getInt16",
  u2: "getUint16",
} as const;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

/** Gives each byte as one character and undoes Python's escapes, which the library leaves. */
class ByteReader extends BufferReader {
  private instructions = 0;
  private consumed = 0;

  override byte(): number {
    if (
      ++this.instructions >
      Math.max(MAX_DENSE_INSTRUCTIONS, this.consumed / MIN_BYTES_PER_INSTRUCTION)
    )
      throw new Error("it has too many small items");
    return super.byte();
  }

  override string(size: number, encoding: "ascii" | "utf-8"): string {
    return encoding === "utf-8" ? super.string(size, encoding) : decode(this.bytes(size), "binary");
  }

  override line(): string {
    return super
      .line()
      .replace(/\\(x..|u....|.)/g, (_, code: string) =>
        code.length > 1
          ? String.fromCharCode(Number.parseInt(code.slice(1), 16))
          : (ESCAPES[code] ?? code),
      );
  }

  override skip(count: number): void {
    if (count < 0) throw new Error("a length is negative");
    this.consumed += count;
    super.skip(count);
  }
}

class ElementType {
  order = "<";
  constructor(readonly code: unknown) {}
  __setstate__(state: unknown[]): void {
    this.order = `${state[1]}`;
  }
}

class NumpyArray {
  rows = (): number[][] => [];

  __setstate__([, shape, type, byColumn, data]: unknown[]): void {
    const { code, order } = type as ElementType;
    const [count, width, more] = shape as number[];
    const getter = GETTERS[code as keyof typeof GETTERS];
    const size = getter ? Number(`${code}`.slice(1)) : NaN;
    const bytes = typeof data === "string" ? encode(data, "binary") : (data as Uint8Array);
    if (!(width >= 2) || more !== undefined || bytes.byteLength !== count * width * size)
      throw new Error("an array is not a table of numbers with two columns or more");
    if (count > MAX_ARRAY_ROWS) throw new Error("an array has over 5 million rows");
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const at = (row: number, column: number): number => {
      const offset = size * (byColumn ? column * count + row : row * width + column);
      return Number(view[getter](offset, order !== ">"));
    };
    this.rows = () => Array.from({ length: count }, (_, row) => [at(row, 0), at(row, 1)]);
  }
}

function resolve(module: string, name: string): (...values: unknown[]) => unknown {
  const known = /^numpy(\.|$)/.test(module) || module === "_codecs" ? name : "";
  if (known === "_reconstruct" || known === "ndarray") return () => new NumpyArray();
  if (known === "dtype") return (code) => new ElementType(code);
  if (known === "encode") return (text) => text;
  if (known !== "_frombuffer") throw new Error(`it refers to ${quote(`${module}.${name}`)}`);
  return (data, type, shape, order) => {
    const array = new NumpyArray();
    array.__setstate__([1, shape, type, order === "F", data]);
    return array;
  };
}

/** A table with a line in each row. */
export async function openPickle(source: Source): Promise<Table> {
  const { name, chunks } = source;
  const bytes = joinBytes(
    await collect(source, chunks, MAX_MEGABYTES, "Save it as CSV or Parquet."),
  );
  const refuse = (cause: string): InputError =>
    new InputError(
      "invalid-data",
      `${name} is not a pickled list of NumPy arrays: ${cause.replace(/\.$/, "")}.`,
    );
  let lines: unknown;
  try {
    lines = new Parser({ nameResolver: { resolve }, unpicklingTypeOfDictionary: "Map" }).read(
      new ByteReader(bytes),
    );
  } catch (error) {
    throw refuse((error as Error).message);
  }
  if (!Array.isArray(lines)) throw refuse("it holds no list");

  function* rowsOf(items: readonly unknown[]): Generator<Row> {
    for (const [index, line] of items.entries()) {
      if (line instanceof NumpyArray) yield [{ type: "LineString", coordinates: line.rows() }];
      else if (Array.isArray(line) && line.every(isPosition)) yield [line];
      else throw refuse(`item ${index} is no array of positions`);
    }
  }
  // The column is known to hold lines, so no array is unpacked for the sample.
  const sample = [[{ type: "LineString", coordinates: [[0, 0]] }]];
  return tableOfBatches({ name, format: "pickle", header: ["array"], sample }, "array", () => [
    rowsOf(lines),
  ]);
}
