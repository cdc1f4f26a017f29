// Gives analyses their `out` and `save`. Outputs are checked before the work, and again as each
// input becomes known.
import { extname, join } from "node:path";
import { InputError } from "@trajkit/geometry";
import {
  checkOutputs,
  checkResultFolder,
  type ResultKind,
  writeFilesAtomically,
} from "@trajkit/io/node";
import type { Host } from "../host.js";
import type { Result, RunOptions } from "../result.js";
import { nodeHost } from "./host.js";

export interface OutOptions {
  /** Where to save the result. It is checked before the work, so that no long job is lost. */
  readonly out?: string;
}

export interface Saveable {
  /** Writes the command's files, all or none. It refuses to replace an input, or a user's files in a folder. */
  save(out: string): Promise<void>;
}

/**
 * Checks a place for a result against its inputs, and gives the path of each file by its name.
 * `names` are the result's files, once they are known.
 */
export type Layout = (
  out: string,
  inputs: readonly string[],
  names?: readonly string[],
) => Record<string, string>;

/** An earlier result's other files are among the paths, so that saving removes them. */
export function folderLayout(kind: ResultKind): Layout {
  return (out, inputs, files = kind.files) => {
    const stale = checkResultFolder(out, { ...kind, files }, inputs);
    return Object.fromEntries([...files, ...stale].map((name) => [name, join(out, name)]));
  };
}

/** `out` is the one of `names` with its ending, or the only one. `others` have their own paths. */
export function fileLayout(
  names: readonly string[],
  others: Record<string, string | undefined> = {},
  anyEnding = false,
): Layout {
  return (out, inputs) => {
    const name = names.find((one) => anyEnding || extname(one) === extname(out).toLowerCase());
    if (!name) {
      throw new InputError(
        "invalid-option",
        `\`out\` must end in ${names.map(extname).join(" or ")}, but is ${out}.`,
      );
    }
    const entries = [
      [name, out],
      ...Object.entries(others).filter(([, path]) => path !== undefined),
    ];
    checkOutputs(
      entries.map(([, path]) => path as string),
      inputs,
    );
    return Object.fromEntries(entries);
  };
}

/** A host that refuses, before it reads them, inputs that the result at `out` would replace. */
export function guardedHost(layout: Layout, out: string | undefined, inputs: string[] = []): Host {
  const check = (paths: readonly string[]): void => {
    inputs.push(...paths);
    if (out !== undefined) layout(out, inputs);
  };
  check([]);
  return nodeHost(check);
}

/** Runs an analysis, saves it if there is an `out`, and lets the caller save it later. */
export async function runAndSave<Found extends Result<unknown>>(
  layout: Layout,
  { out, signal }: OutOptions & RunOptions,
  run: (host: Host) => Promise<Found>,
): Promise<Found & Saveable> {
  const inputs: string[] = [];
  const result = await run(guardedHost(layout, out, inputs));
  async function save(place: string): Promise<void> {
    const files = result.files();
    const paths = Object.entries(layout(place, inputs, Object.keys(files)));
    await writeFilesAtomically(
      paths.map(([name, path]) => [path, files[name]]),
      { signal },
    );
  }
  if (out !== undefined) await save(out);
  return Object.assign(result, { save });
}
