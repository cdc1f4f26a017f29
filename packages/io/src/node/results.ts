// Results have everyday file names, so a folder may hold a user's own files under the same ones.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@trajkit/geometry";
import { listedFiles } from "../result-summary.js";
import { checkOutputs, isDevice } from "./outputs.js";
import { isResultFile } from "./result-files.js";

/** Results have had these files only since summaries list their files. */
const LISTED_ONLY = /^(trips|stops|rows)\.|\.parquet$/;

/** A kind of result folder. */
export interface ResultKind {
  /** For messages, after "an earlier": "clustering". */
  readonly name: string;
  readonly files: readonly string[];
  /** One of the files, and what it holds only in results of this kind. */
  readonly marker: readonly [file: string, pattern: RegExp];
}

/**
 * As {@link checkOutputs}, for the files of a result. It also throws if one of them exists and is
 * not part of an earlier result of the same kind. Gives that result's other files, which go stale.
 */
export function checkResultFolder(
  folder: string,
  { name, files, marker: [markerFile, pattern] }: ResultKind,
  inputs: readonly string[] = [],
): string[] {
  const at = (file: string): string => join(folder, file);
  checkOutputs(files.map(at), inputs);
  const marker = isResultFile(at(markerFile)) ? readFileSync(at(markerFile), "utf8") : "";
  const earlier = pattern.test(marker)
    ? (listedFiles(marker) ?? files.filter((file) => !LISTED_ONLY.test(file)))
    : [];
  const isEarlier = (file: string): boolean => earlier.includes(file) && isResultFile(at(file));
  const foreign = files.find(
    (file) => existsSync(at(file)) && !isDevice(at(file)) && !isEarlier(file),
  );
  if (foreign !== undefined) {
    throw new InputError(
      "output-conflict",
      `${at(foreign)} would be lost: it is not part of an earlier ${name} by trajkit. Give another folder to \`out\`, or move the file.`,
    );
  }
  const stale = (listedFiles(marker) ?? []).filter(
    (file) => !files.includes(file) && isEarlier(file),
  );
  checkOutputs(stale.map(at), inputs);
  return stale;
}
