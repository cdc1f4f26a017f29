// Zstandard through its reference decoder, which zstddec has compiled to WebAssembly.
import { ZSTDDecoder } from "zstddec/stream";
import { damagedError, type Source } from "../source.js";

/** Bounds the input that the decoder copies, and what is decoded in vain after an early end. */
const SLICE_BYTES = 1 << 16;
const UNDECODABLE =
  "it is corrupt, or needs a dictionary or a window over 128 MB. The zstd program tells which, and can unpack it";

export async function* unzstd(source: Source): AsyncGenerator<Uint8Array> {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  // The decoder cannot wait for input. It takes at most a slice for each output, so one is kept ready.
  let ready: Uint8Array | undefined;
  function* slices(): Generator<Uint8Array> {
    while (ready) {
      const slice = ready;
      ready = undefined;
      yield slice;
    }
  }
  const outputs = decoder.decodeStreaming(slices());

  /** Decodes until the decoder takes the slice that is ready, or ends if there is none. */
  function* decode(slice?: Uint8Array): Generator<Uint8Array> {
    ready = slice;
    // On an error the decoder only stalls: it neither gives output nor gets through its slice.
    for (let idle = 0; idle <= SLICE_BYTES; ) {
      const { done, value } = outputs.next();
      if (done) return;
      if (value.length > 0) yield value;
      else idle++;
      if (slice && !ready) return;
    }
    throw new Error(UNDECODABLE);
  }

  try {
    for await (const chunk of source.chunks) {
      for (let at = 0; at < chunk.length; at += SLICE_BYTES)
        yield* decode(chunk.subarray(at, at + SLICE_BYTES));
    }
    yield* decode();
  } catch (error) {
    throw damagedError(source.name, "zstd", error);
  } finally {
    // The decoder frees its window only at the end of its input.
    try {
      for (const _ of decode());
    } catch {}
  }
}
