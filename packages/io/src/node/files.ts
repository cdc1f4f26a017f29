// Opens files, gzip files and standard input as sources.
import { createReadStream, readFileSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { openSource, type RandomAccess, type Source } from "../source.js";
import { fileError } from "./file-error.js";

export const STANDARD_INPUT = "-";
const CHUNK_BYTES = 1 << 18;
const GZIP_SIGNATURE = [0x1f, 0x8b];

/** Opens a file, or standard input for "-", and unpacks it if it is gzip. */
export async function openFile(path: string): Promise<Source> {
  const isInput = path === STANDARD_INPUT;
  const name = isInput ? "standard input" : path;
  const source = await openSource(
    name,
    withFileErrors(isInput ? process.stdin : chunksOf(path), name),
  );
  if (GZIP_SIGNATURE.some((byte, at) => source.headBytes[at] !== byte)) {
    return { ...source, file: isInput ? undefined : randomAccess(path) };
  }
  // Errors reach the reader through the last stream, so the callback has nothing to do.
  const unpacked = pipeline(source.chunks, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  return openSource(name, withFileErrors(unpacked, name));
}

async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  const stats = statSync(path);
  // For a folder of thousands of small files, setting up streams would take most of the time.
  if (stats.isFile() && stats.size <= CHUNK_BYTES) yield readFileSync(path);
  else yield* createReadStream(path, { highWaterMark: CHUNK_BYTES });
}

async function* withFileErrors(
  stream: AsyncIterable<Uint8Array>,
  name: string,
): AsyncGenerator<Uint8Array> {
  try {
    yield* stream;
  } catch (error) {
    throw fileError(error, "read", name);
  }
}

function randomAccess(path: string): RandomAccess | undefined {
  const stats = statSync(path);
  if (!stats.isFile()) return undefined;
  async function slice(start: number, end = stats.size): Promise<ArrayBuffer> {
    if (!(start >= 0 && start <= end && end <= stats.size))
      throw new RangeError("it points outside itself");
    const file = await open(path);
    try {
      return (await file.read(new Uint8Array(end - start), 0, end - start, start)).buffer.buffer;
    } finally {
      await file.close();
    }
  }
  return { byteLength: stats.size, slice };
}
