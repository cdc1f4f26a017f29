import { damagedError, joinBytes, type Source } from "../source.js";

/** Takes records of known lengths from a stream, without waiting while it has them at hand. */
export class ByteReader {
  private readonly chunks: AsyncIterator<Uint8Array>;
  private bytes: Uint8Array = new Uint8Array();
  private at = 0;

  constructor(
    private readonly source: Source,
    private readonly format: string,
  ) {
    this.chunks = source.chunks[Symbol.asyncIterator]();
  }

  has(length: number): boolean {
    return this.at + length <= this.bytes.length;
  }

  /** Reads on until `length` bytes are at hand. Throws if the file ends before. */
  async fill(length: number): Promise<void> {
    const parts = [this.bytes.subarray(this.at)];
    for (let held = parts[0].length; held < length; ) {
      const next = await this.chunks.next();
      if (next.done) throw damagedError(this.source.name, this.format, "it is cut short");
      parts.push(next.value);
      held += next.value.length;
    }
    if (parts.length > 1) [this.bytes, this.at] = [joinBytes(parts), 0];
  }

  take(length: number): Uint8Array {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  takeView(length: number): DataView {
    this.at += length;
    return new DataView(this.bytes.buffer, this.bytes.byteOffset + this.at - length, length);
  }
}
