// Zip archives through zip.js. Members are streamed, and their names are never used as paths.
import { InputError } from "@trajkit/geometry";
import { type FileEntry, Reader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { bytesOf, damagedError, openSource, type RandomAccess, type Source } from "../source.js";
import type { Member } from "./format.js";

class FileReader extends Reader<RandomAccess> {
  constructor(private readonly file: RandomAccess) {
    super(file);
    this.size = file.byteLength;
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    return new Uint8Array(await this.file.slice(start, Math.min(start + length, this.size)));
  }
}

export async function listZip({ name, file }: Source): Promise<Member[]> {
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
    const open = (): Promise<Source> =>
      openSource(`${name}/${path}`, bytesOfMember(entry, `${name}/${path}`));
    return [{ path, size: entry.uncompressedSize, open }];
  });
}

async function* bytesOfMember(entry: FileEntry, name: string): AsyncGenerator<Uint8Array> {
  if (entry.encrypted)
    throw new InputError("unsupported-format", `${name} is encrypted. Unpack the archive first.`);
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const copying = entry.getData(writable);
  // An error before the first byte would leave the stream open.
  copying.catch((error) => writable.abort(error).catch(() => {}));
  try {
    yield* bytesOf(readable);
    await copying;
  } catch (error) {
    throw damagedError(name, "zip", error);
  }
}
