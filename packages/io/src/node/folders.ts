// Turns paths into the files that they stand for.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { InputError } from "@trajkit/geometry";
import { FORMATS } from "../formats/registry.js";
import { drop, type Log, note } from "../log.js";
import { DELTA_LOG, removedFiles } from "./delta.js";
import { fileError } from "./file-error.js";
import { STANDARD_INPUT } from "./files.js";
import { resultFiles } from "./result-files.js";

// What data sets keep beside their tracks: Spark's and Iceberg's metadata, notes, cabspotting's
// index, GeoLife's modes, and Movebank's list of animals.
const COMPANION =
  /^_|\.metadata\.json$|^(readme|licen[cs]e|citation|changelog)\b|^labels\.txt$|reference-data\.csv$/i;
const MAX_LISTED = 10;

/** The files that paths stand for, each once. A folder gives its data files, in natural order. */
export function listFiles(paths: readonly string[], log: Log): string[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const seen = new Set<string>();
  const removed = new Set<string>();
  const unread: string[] = [];

  function list(path: string): string[] {
    const stats = path === STANDARD_INPUT ? undefined : statSync(path);
    const identity = stats?.isFile() || stats?.isDirectory() ? realpathSync(path) : path;
    if (seen.has(identity)) {
      drop(log, "files given twice");
      return [];
    }
    seen.add(identity);
    if (!stats?.isDirectory()) return [path];
    const names = readdirSync(path)
      .filter((name) => !name.startsWith("."))
      .sort(compare);
    if (names.includes(DELTA_LOG)) for (const file of removedFiles(path)) removed.add(file);
    // Results written among the inputs must not be read by the next run.
    const results = resultFiles(path);
    return names.flatMap((name) => {
      const inner = join(path, name);
      const extension = /\.(\w+?)(\.gz)?$/i.exec(name)?.[1].toLowerCase() ?? "";
      const format = FORMATS.find(({ extensions }) => extensions.includes(extension));
      const isRead = format && !format.remedy && !format.namedOnly;
      const isFolder = !isRead && existsSync(inner) && statSync(inner).isDirectory();
      const isCompanion = isFolder ? /^_[^=]*$/.test(name) : COMPANION.test(name);
      if (removed.has(inner)) drop(log, "files of earlier versions");
      else if (isCompanion || results.includes(name) || !(format || isFolder))
        drop(log, "files that are not tracks");
      else if (isRead || isFolder) return list(inner);
      else unread.push(inner);
      return [];
    });
  }

  function listNamed(path: string): string[] {
    const before = seen.size;
    const files = list(path);
    const names = unread.splice(0).map((file) => relative(path, file));
    const listed = `${names.slice(0, MAX_LISTED).join(", ")}${names.length > MAX_LISTED ? ", …" : ""}`;
    const advice = `Left out files that may hold tracks: ${listed}. Give one as an input to see how it can be read.`;
    drop(log, "files in other formats", names.length);
    if (names.length > 0) note(log, advice);
    if (files.length > 0 || seen.size === before) return files;
    throw new InputError(
      "missing-data",
      `The folder ${path} holds no files of tracks, such as .csv, .gpx or .geojson.${names.length > 0 ? ` ${advice}` : ""}`,
    );
  }

  return paths.flatMap((path) => {
    try {
      return listNamed(path);
    } catch (error) {
      throw fileError(error, "read", (error as { path?: string }).path ?? path);
    }
  });
}
