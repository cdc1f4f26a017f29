import type { Log } from "../log.js";
import type { ReadContext } from "../read/options.js";
import type { Part } from "../read/part.js";
import type { HeaderTest } from "../table/layout.js";
import type { Table } from "../table/table.js";
import type { TextSource } from "../text.js";

/** A file format. It has one of `openTable`, `readTracks` and `remedy`. */
export interface Format {
  readonly name: string;
  /** The endings of the files that a folder gives, in lower case. `.gz` may follow. */
  readonly extensions: readonly string[];
  /** Whether a file is read only when it is named, and not as part of a folder. */
  readonly namedOnly?: boolean;
  /** Recognises a binary format by its first 16 bytes, in hexadecimal. */
  readonly signature?: RegExp;
  /** Recognises a text format by the start of its text. */
  readonly start?: RegExp;
  /** For a format with rows and columns. Gives undefined for a blank file. */
  openTable?(source: TextSource, log: Log, isHeader: HeaderTest): Promise<Table | undefined>;
  /** For a format that holds nothing but tracks. */
  readTracks?(source: TextSource, log: Log, options: ReadContext): Promise<Part>;
  /** For a format that cannot be read: what to do with it. */
  readonly remedy?: string;
}
