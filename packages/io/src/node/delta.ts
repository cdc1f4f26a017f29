// A Delta Lake table keeps the files of its earlier versions, and only its log tells which they are.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@trajkit/geometry";
import { parseJson } from "../json.js";
import { unescapePath } from "../table/partitions.js";

export const DELTA_LOG = "_delta_log";

type Action = Partial<Record<"add" | "remove", { path: string; deletionVector?: unknown }>>;

/** The paths of the files that the table in `folder` no longer holds. */
export function removedFiles(folder: string): string[] {
  const log = join(folder, DELTA_LOG);
  const commits = readdirSync(log)
    .filter((name) => /^\d{20}\.json$/.test(name))
    .sort();
  const refuse = (cause: string): InputError =>
    new InputError(
      "unsupported-format",
      `${folder} is a Delta table ${cause}. Export it as Parquet.`,
    );
  if (commits.some((name, version) => Number.parseInt(name, 10) !== version))
    throw refuse("whose log has been shortened");
  const removed = new Set<string>();
  for (const commit of commits.map((name) => join(log, name))) {
    for (const line of readFileSync(commit, "utf8").match(/\S.*/g) ?? []) {
      const { add, remove } = (parseJson(line, commit) ?? {}) as Action;
      if (add?.deletionVector) throw refuse("with deletion vectors");
      if (add) removed.delete(add.path);
      if (remove) removed.add(remove.path);
    }
  }
  return [...removed].map((path) => join(folder, unescapePath(path)));
}
