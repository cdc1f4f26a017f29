import type { Log } from "../log.js";
import type { ReadContext } from "../read/options.js";
import type { Part } from "../read/part.js";
import type { Entry, Source } from "../source.js";
import type { HeaderTest } from "../table/layout.js";
import type { Table } from "../table/table.js";
import type { TextSource } from "../text.js";

/** What a reader takes from a file, which may hold several kinds. */
export type Content = "tracks" | "points" | "shapes" | "rows";

/** What a reader looks for. */
export interface Request {
  readonly content: Content;
  readonly isHeader: HeaderTest;
  readonly encoding?: string;
}

/** A file in an archive. */
export interface Member {
  /** Its place in the archive, with `/` between folders. */
  readonly path: string;
  /** The bytes that it expands to, which its stream never exceeds. */
  readonly size: number;
  open(): Promise<Source>;
}

/** A source with the files that belong to it. A binary one has no text. */
export interface FormatSource extends TextSource, Pick<Entry, "sidecar"> {
  /** For a format that is a zip archive: the files in it. */
  readonly members?: readonly Member[];
}

/** The tables of a file that holds several. Each can be opened again, until `close`. */
export interface Layers {
  readonly names: readonly string[];
  /** `name` is what messages call the table. */
  open(layer: string, name: string, log: Log): Promise<Table | undefined>;
  close?(): void;
}

/** A file format: how to recognise it, and then how to unpack it, how to read it, or a remedy. */
export interface Format {
  readonly name: string;
  /** The endings of the files that a folder gives, in lower case. `.gz` or `.zst` may follow. */
  readonly extensions: readonly string[];
  /** Whether a file is read only when it is named, and not as part of a folder. */
  readonly namedOnly?: boolean;
  /** The endings of the files that go with one of the same name. */
  readonly sidecars?: readonly string[];
  /** Recognises a binary format by its first 16 bytes, in hexadecimal. */
  readonly signature?: RegExp;
  /** Recognises a format that is a zip archive by the path of one of its members. */
  readonly member?: RegExp;
  /** Recognises a text format by the start of its text. */
  readonly start?: RegExp;
  /** For one compressed file: its bytes. */
  decompress?(source: Source): Promise<AsyncIterable<Uint8Array>>;
  /** For an archive, whose source has a `file`. */
  listMembers?(source: Source): Promise<Member[]>;
  /** For a format with rows and columns. Gives undefined for a blank file. */
  openTable?(source: FormatSource, log: Log, request: Request): Promise<Table | undefined>;
  /** For a format with several such tables. */
  openLayers?(source: FormatSource, request: Request): Promise<Layers>;
  /** For a format whose tracks are not read through a table. */
  readTracks?(source: TextSource, log: Log, options: ReadContext): Promise<Part>;
  /** For a format that cannot be read: what to do with it. */
  readonly remedy?: string;
}
