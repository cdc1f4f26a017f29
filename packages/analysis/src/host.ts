import {
  type Input,
  readGeoJson,
  readPoints,
  readRows,
  readTable,
  readTrajectories,
} from "@trajkit/io";

/** Where an analysis gets its input. A text is a file's content in a browser, and its path in Node. */
export interface Host {
  readonly readTrajectories: typeof readTrajectories;
  readonly readPoints: typeof readPoints;
  readonly readGeoJson: typeof readGeoJson;
  readonly readRows: typeof readRows;
  readonly readTable: typeof readTable;
  /** The lines of one file of a stored result. In a browser, `result` is that file's text. */
  readResult(result: string, file: string): Iterable<string> | AsyncIterable<string>;
  /** What results call an input. They get passed on, so it names no folder above the input. */
  nameOf(input: Input): string;
  /** Says that input which was read earlier is in use, so that no output replaces it. */
  protect(inputs: readonly Input[]): void;
}

/** Reads text, bytes, `File`s and streams. */
export const memoryHost: Host = {
  readTrajectories,
  readPoints,
  readGeoJson,
  readRows,
  readTable,
  readResult: (text) => text.split("\n"),
  nameOf: (input) => (input as { name?: string }).name ?? "input",
  protect() {},
};
