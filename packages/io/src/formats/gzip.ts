// gzip through the platform's decoder.
import { bytesOf, damagedError, type Source } from "../source.js";

export async function* gunzip(source: Source): AsyncGenerator<Uint8Array> {
  try {
    yield* (source.gunzip ?? webGunzip)(source.chunks);
  } catch (error) {
    throw damagedError(source.name, "gzip", error);
  }
}

function webGunzip(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  // A pipe would queue the whole input in Node, so each chunk waits for the one before.
  async function feed(): Promise<void> {
    for await (const chunk of chunks) await writer.write(chunk as Uint8Array<ArrayBuffer>);
    await writer.close();
  }
  // Errors reach the reader through the stream.
  feed().catch((error) => writer.abort(error).catch(() => {}));
  return bytesOf(readable);
}
