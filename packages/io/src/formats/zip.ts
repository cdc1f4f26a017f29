// Zip archives through zip.js. Members are streamed, and their names are never used as paths.
import { InputError } from "@trajkit/geometry";
import { type FileEntry, Reader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { bytesOf, damagedError, openSource, type RandomAccess, type Source } from "../source.js";
import type { Member } from "./format.js";

const DEFLATE = 8;

class FileReader extends Reader<RandomAccess> {
  constructor(private readonly file: RandomAccess) {
    super(file);
    this.size = file.byteLength;
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    return new Uint8Array(await this.file.slice(start, Math.min(start + length, this.size)));
  }
}

export async function listZip({ name, file, gunzip }: Source): Promise<Member[]> {
  const archive = new ZipReader(new FileReader(file as RandomAccess), {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: "tolerant",
  });
  const entries = await archive.getEntries().catch((error) => {
    throw damagedError(name, "zip", error);
  });
  return entries.flatMap((entry) => {
    if (entry.directory) return [];
    // Some Windows programs write backslashes.
    const steps = entry.filename.normalize().split(/[\\/]/);
    const path = steps.filter((step) => !/^\.{0,2}$/.test(step)).join("/");
    const open = async (): Promise<Source> => {
      const own = `${name}/${path}`;
      return { ...(await openSource(own, bytesOfMember(entry, own, gunzip))), gunzip };
    };
    return [{ path, size: entry.uncompressedSize, open }];
  });
}

async function* bytesOfMember(
  entry: FileEntry,
  name: string,
  gunzip: Source["gunzip"],
): AsyncGenerator<Uint8Array> {
  if (entry.encrypted)
    throw new InputError("unsupported-format", `${name} is encrypted. Unpack the archive first.`);
  // Node's own decoder takes half the time of the web's.
  const chunks =
    gunzip && entry.compressionMethod === DEFLATE ? gunzip(asGzip(entry)) : dataOf(entry, false);
  let left = entry.uncompressedSize;
  try {
    for await (const chunk of chunks) {
      left -= chunk.length;
      if (left < 0) throw new Error("it is larger than it says");
      yield chunk;
    }
  } catch (error) {
    throw damagedError(name, "zip", error);
  }
}

/** A deflated member as a gzip file, which ends in the same checksum and size. */
async function* asGzip(entry: FileEntry): AsyncGenerator<Uint8Array> {
  yield Uint8Array.of(0x1f, 0x8b, DEFLATE, 0, 0, 0, 0, 0, 0, 0);
  yield* dataOf(entry, true);
  const trailer = new DataView(new ArrayBuffer(8));
  trailer.setUint32(0, entry.crc32 as number, true);
  trailer.setUint32(4, entry.uncompressedSize, true);
  yield new Uint8Array(trailer.buffer);
}

/** With `passThrough`, the bytes as they are stored. */
async function* dataOf(entry: FileEntry, passThrough: boolean): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const copying = entry.getData(writable, { passThrough });
  // An error before the first byte would leave the stream open.
  copying.catch((error) => writable.abort(error).catch(() => {}));
  yield* bytesOf(readable);
  await copying;
}
