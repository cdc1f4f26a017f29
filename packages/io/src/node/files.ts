// Turns paths into sources: files, folders, gzip and standard input.
import {
  createReadStream,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "../errors.js";
import { drop, type Log } from "../log.js";
import { openSource, type RandomAccess, type Source } from "../source.js";
import { fileError } from "./faults.js";
import { resultFiles } from "./result-files.js";

const STANDARD_INPUT = "-";
const CHUNK_BYTES = 1 << 18;
const DATA_FILE =
  /\.(csv|tsv|tab|txt|dat|plt|gpx|wkt|(geo|nd)?json[ls]?|(geo)?parquet|pq)(\.gz)?$/i;
// What published data sets keep beside their tracks: notes, cabspotting's index, GeoLife's modes.
const COMPANION =
  /^_|^(readme|licen[cs]e|citation|changelog)\b|^labels\.txt$|reference-data\.csv$/i;

/** The files that paths stand for, each once. A folder gives its data files, in natural order. */
export function listFiles(paths: readonly string[], log: Log): string[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const seen = new Set<string>();

  function list(path: string, isNamed: boolean): string[] {
    const stats = path === STANDARD_INPUT ? undefined : statSync(path);
    const identity = stats?.isFile() || stats?.isDirectory() ? realpathSync(path) : path;
    if (seen.has(identity)) {
      drop(log, "files given twice");
      return [];
    }
    seen.add(identity);
    if (!stats?.isDirectory()) return [path];
    const names = readdirSync(path)
      .filter((name) => !name.startsWith("."))
      .sort(compare);
    // Results written among the inputs must not be read by the next run.
    const results = resultFiles(path);
    const files = names.flatMap((name) => {
      const inner = join(path, name);
      const isData = DATA_FILE.test(name) && !COMPANION.test(name) && !results.includes(name);
      if (isData || (existsSync(inner) && statSync(inner).isDirectory())) return list(inner, false);
      drop(log, "files that are not tracks");
      return [];
    });
    if (isNamed && files.length === 0)
      throw new InputError(
        `The folder ${path} holds no files of tracks, such as .csv, .gpx or .geojson.`,
      );
    return files;
  }

  return paths.flatMap((path) => {
    try {
      return list(path, true);
    } catch (error) {
      throw fileError(error, "read", (error as { path?: string }).path ?? path);
    }
  });
}

/** Opens a file, or standard input for "-", and unpacks it if it is gzip. */
export async function openFile(path: string): Promise<Source> {
  const isInput = path === STANDARD_INPUT;
  const name = isInput ? "standard input" : path;
  const source = await openSource(name, explained(isInput ? process.stdin : chunksOf(path), name));
  if (source.headBytes[0] !== 0x1f || source.headBytes[1] !== 0x8b) {
    return { ...source, file: isInput ? undefined : randomAccess(path) };
  }
  // Errors reach the reader through the last stream, so the callback has nothing to do.
  const unpacked = pipeline(source.chunks, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  return openSource(name, explained(unpacked, name));
}

async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  const stats = statSync(path);
  // For a folder of thousands of small files, setting up streams would take most of the time.
  if (stats.isFile() && stats.size <= CHUNK_BYTES) yield readFileSync(path);
  else yield* createReadStream(path, { highWaterMark: CHUNK_BYTES });
}

async function* explained(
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
