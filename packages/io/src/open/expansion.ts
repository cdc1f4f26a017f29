// Ends decompression bombs, whose blank lines or countless members would reach no other limit.
import { InputError } from "@trajkit/geometry";
import type { Member } from "../formats/format.js";
import type { Source } from "../source.js";

/** Tracks shrink 3 to 30 times, and tables that are padded with spaces up to 100 times. */
const MAX_RATIO = 300;
/** Simulated tracks can shrink far more, and this much is read in seconds. */
const FREE_BYTES = 2e9;
/** Opening a member takes about as long as reading this much. */
const MIN_MEMBER_BYTES = 1 << 16;

/** Counts what one input expands to, through all the archives within it. */
export class Expansion {
  /** The input, which counts its bytes if their number is not known. */
  readonly source: Source;
  private packed = 0;
  private expanded = 0;

  constructor(source: Source) {
    this.packed = source.file?.byteLength ?? 0;
    this.source = source.file ? source : { ...source, chunks: this.countPacked(source.chunks) };
  }

  addMembers(members: readonly Member[]): void {
    for (const { size } of members) this.add(Math.max(size, MIN_MEMBER_BYTES));
  }

  async *countExpanded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      this.add(chunk.length);
      yield chunk;
    }
  }

  private async *countPacked(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      this.packed += chunk.length;
      yield chunk;
    }
  }

  private add(bytes: number): void {
    this.expanded += bytes;
    if (this.expanded <= FREE_BYTES + MAX_RATIO * this.packed) return;
    throw new InputError(
      "limit-exceeded",
      `${this.source.name} expands past the limit of 2 GB plus ${MAX_RATIO} times its size. If you trust it, unpack it first.`,
    );
  }
}
