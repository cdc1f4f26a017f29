// Recognises the files of trajkit's results by their first bytes, which every release has kept.
import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { listedFiles, SUMMARY } from "../result-summary.js";

const SIGNATURES: Readonly<Record<string, RegExp>> = {
  ".csv":
    /^(id,cluster(,distance|,probability)?\n|(id,)?source,start,end,duration,|trip,|from,to,trips,median_duration,|id,score,abnormal,)/,
  ".geojson": /^\{"type":"FeatureCollection","features":\[\n/,
  ".html":
    /^<!doctype html>\n<html lang="en">\n<head>\n.*\n<meta http-equiv="Content-Security-Policy"/,
  ".json":
    /^\{(\n {2}"(format": "trajkit-|trajectories": \d+,\n {2}"points"|points": \d+,\n {2}"space")|"source":\{"name")/,
  ".parquet": /^PAR1/,
  ".jsonl": /^\{"format":"trajkit-/,
};
const HEAD_BYTES = 256;

/** The data files of a summary from before summaries listed them. */
const UNLISTED_FILES = [
  "labels.csv",
  "clusters.geojson",
  "areas.geojson",
  "model.jsonl",
  "summary.json",
];

/** Whether a file starts as trajkit's own of that type do. */
export function isResultFile(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const head = Buffer.alloc(HEAD_BYTES);
  const file = openSync(path, "r");
  try {
    readSync(file, head);
  } finally {
    closeSync(file);
  }
  return SIGNATURES[extname(path)]?.test(head.toString()) ?? false;
}

/** The names of the files in `folder` that belong to a result, and so are no input. */
export function resultFiles(folder: string): string[] {
  const summary = join(folder, SUMMARY);
  if (!isResultFile(summary)) return [];
  return listedFiles(readFileSync(summary, "utf8")) ?? UNLISTED_FILES;
}
