// Turns paths into the files that they stand for.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { drop, type Log } from "../log.js";
import {
  NOT_TRACKS,
  noFilesError,
  noteUnread,
  selectNames,
  withoutSidecars,
} from "../open/folder.js";
import { DELTA_LOG, removedFiles } from "./delta.js";
import { fileError } from "./file-error.js";
import { type FileEntry, fileEntry, STANDARD_INPUT } from "./files.js";
import { resultFiles } from "./result-files.js";

/** The files that paths stand for, each once. A folder gives its data files, in natural order. */
export function listFiles(paths: readonly string[], log: Log): FileEntry[] {
  const seen = new Set<string>();
  const removed = new Set<string>();
  const unread: string[] = [];

  function list(entry: FileEntry): FileEntry[] {
    const { path, layer = "" } = entry;
    const stats = path === STANDARD_INPUT ? undefined : statSync(path);
    const identity = (stats?.isFile() || stats?.isDirectory() ? realpathSync(path) : path) + layer;
    if (seen.has(identity)) {
      drop(log, "files given twice");
      return [];
    }
    seen.add(identity);
    return stats?.isDirectory() ? listFolder(path) : [{ ...entry, size: stats?.size }];
  }

  function listFolder(path: string): FileEntry[] {
    const all = readdirSync(path);
    if (all.includes(DELTA_LOG)) for (const file of removedFiles(path)) removed.add(file);
    // Results written among the inputs must not be read by the next run.
    const results = resultFiles(path);
    const names = all.filter((name) => {
      if (removed.has(join(path, name))) drop(log, "files of earlier versions");
      else if (results.includes(name)) drop(log, NOT_TRACKS);
      else return true;
      return false;
    });
    const isFolder = (name: string): boolean =>
      existsSync(join(path, name)) && statSync(join(path, name)).isDirectory();
    const selected = selectNames({ name: path, names, isFolder }, "tracks", log);
    for (const name of selected.unread) unread.push(join(path, name));
    return selected.read.flatMap((name) =>
      list({ ...fileEntry(join(path, name)), isListed: true }),
    );
  }

  return withoutSidecars(paths).flatMap((path) => {
    try {
      const before = seen.size;
      const files = list(fileEntry(path));
      const names = unread.splice(0).map((file) => relative(path, file));
      if (files.length === 0 && seen.size > before) throw noFilesError(`The folder ${path}`, names);
      noteUnread(names, log);
      return files;
    } catch (error) {
      throw fileError(error, "read", (error as { path?: string }).path ?? path);
    }
  });
}
