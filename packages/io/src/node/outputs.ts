// Where a path that is written really leads, and whether writing there would do harm.
import {
  accessSync,
  type BigIntStats,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "@trajkit/geometry";
import { emptyLog } from "../log.js";
import { fileError } from "./file-error.js";
import { fileEntry, withSidecars } from "./files.js";
import { listFiles } from "./folders.js";

/** The file that writing to `path` reaches. Links are followed, also to a file that is yet to be. */
export function targetOf(path: string): string {
  if (dirname(path) === path) return realpathSync.native(path);
  const folder = targetOf(dirname(path));
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new InputError(
      "file-access",
      `Cannot write ${path}: ${dirname(path)} is a file, not a folder.`,
    );
  }
  // `statSync` throws on a loop of links, which would otherwise never end.
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  const isLink = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  return isLink ? targetOf(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** Pipes and devices cannot be replaced, so they are written directly. */
export function isDevice(path: string): boolean {
  const stats = existsSync(path) && statSync(path);
  return stats && !stats.isFile() && !stats.isDirectory();
}

/** Opens a file that will replace `target`, with its permissions, so that it is no less private. */
export async function openReplacement(
  path: string,
  flags: string,
  target: string,
): Promise<FileHandle> {
  const old = statSync(target, { throwIfNoEntry: false });
  const file = await open(path, flags, old?.mode);
  // Only root may give a file away, and some file systems have no modes.
  if (old) await Promise.allSettled([file.chown(old.uid, old.gid), file.chmod(old.mode)]);
  return file;
}

/**
 * Throws if one of `paths` could not be written, or leads to the same file as another or as one of
 * `inputs`, where "-" is standard input. Call it before long work.
 */
export function checkOutputs(paths: readonly string[], inputs: readonly string[] = []): void {
  const identity = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;
  const bigint = true;
  const taken = new Map<string, string>();
  const files = inputs.map((input) => fileEntry(input).path).filter(existsSync);
  for (const input of listFiles(files, emptyLog()).flatMap(({ path }) => withSidecars(path))) {
    taken.set(identity(statSync(input, { bigint })), "it is also an input");
  }
  if (inputs.includes("-")) taken.set(identity(fstatSync(0, { bigint })), "it is also an input");

  for (const path of paths.filter((path) => !isDevice(path))) {
    try {
      const target = targetOf(path);
      const stats = statSync(target, { bigint, throwIfNoEntry: false });
      const key = stats ? identity(stats) : target;
      const conflict = stats?.isDirectory() ? "it is a folder" : taken.get(key);
      if (conflict) throw new InputError("output-conflict", `Cannot write ${path}: ${conflict}.`);
      taken.set(key, `it is the same file as the output ${path}`);
      if (stats) accessSync(target, constants.W_OK);
      let folder = dirname(target);
      while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
      accessSync(folder, constants.W_OK);
    } catch (error) {
      throw fileError(error, "write", path);
    }
  }
}
