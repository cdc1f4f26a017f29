import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@support/command";
import { pointsOf } from "@trajkit/geometry";
import { readTrajectories } from "@trajkit/io";

/** A set as an object from id to points. */
export const tracksOf = (set) =>
  Object.fromEntries(set.ids.map((id, index) => [id, pointsOf(set, index)]));

export const read = (data, options = {}) => readTrajectories({ name: "in.csv", data }, options);

export const tracksIn = async (data, options = {}) => tracksOf((await read(data, options)).set);

export const utc = (text) => Date.parse(`${text}Z`) / 1000;

/** Bytes in chunks of `size`. */
export async function* chunked(text, size) {
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

export function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
