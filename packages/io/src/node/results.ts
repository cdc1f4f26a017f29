// Results have everyday file names, so a folder may hold a user's own files under the same ones.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@trajkit/geometry";
import { checkOutputs, isDevice } from "./outputs.js";
import { isResultFile } from "./result-files.js";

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
 * not part of an earlier result of the same kind.
 */
export function checkResultFolder(
  folder: string,
  { name, files, marker: [markerFile, pattern] }: ResultKind,
  inputs: readonly string[] = [],
): void {
  const paths = files.map((file) => join(folder, file));
  checkOutputs(paths, inputs);
  const marker = join(folder, markerFile);
  const isSameKind = isResultFile(marker) && pattern.test(readFileSync(marker, "utf8"));
  const foreign = paths.find(
    (path) => existsSync(path) && !isDevice(path) && !(isSameKind && isResultFile(path)),
  );
  if (foreign === undefined) return;
  throw new InputError(
    "output-conflict",
    `${foreign} would be lost: it is not part of an earlier ${name} by trajkit. Give another folder to \`out\`, or move the file.`,
  );
}
