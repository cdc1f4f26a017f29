import { createReadStream } from "node:fs";
import { basename, join, normalize, resolve } from "node:path";
import { InputError } from "@trajkit/geometry";
import type { Input, Log } from "@trajkit/io";
import {
  readGeoJsonFile,
  readPointFile,
  readRowFiles,
  readTableFile,
  readTrajectoryFiles,
} from "@trajkit/io/node";
import { type Host, memoryHost } from "../host.js";

const isPath = (input: unknown): input is string => typeof input === "string";

/** A text without the folders above `paths`. Results get passed on, and folders may name a person. */
function withoutFolders(text: string, paths: readonly string[]): string {
  return paths
    .flatMap((path) => [path, normalize(path)])
    .map((path) => path.replace(/(?<=.)[\\/]+$/, ""))
    .sort((a, b) => b.length - a.length)
    .reduce((rest, path) => rest.split(path).join(basename(path) || path), text);
}

function shortened<Reading extends Log>(reading: Reading, paths: readonly string[]): Reading {
  return { ...reading, notes: reading.notes.map((note) => withoutFolders(note, paths)) };
}

/** Reads a text as a path, with "-" for standard input. `onUse` hears of each before it is read. */
export function nodeHost(onUse: (paths: readonly string[]) => void = () => {}): Host {
  let hasReadStandardInput = false;
  function use(paths: readonly string[]): void {
    if (hasReadStandardInput && paths.includes("-")) {
      throw new InputError("invalid-option", "Standard input can hold only one of the inputs.");
    }
    hasReadStandardInput ||= paths.includes("-");
    onUse(paths);
  }

  return {
    async readTrajectories(input, options) {
      const paths = [input].flat();
      if (!paths.every(isPath)) return memoryHost.readTrajectories(input, options);
      use(paths);
      const reading = shortened(await readTrajectoryFiles(paths, options), paths);
      const sources = reading.sources.map((source) => ({
        ...source,
        name: withoutFolders(source.name, paths),
      }));
      return { ...reading, sources };
    },
    async readPoints(input, options) {
      if (!isPath(input)) return memoryHost.readPoints(input, options);
      use([input]);
      return shortened(await readPointFile(input, options), [input]);
    },
    async readGeoJson(input, options) {
      if (!isPath(input)) return memoryHost.readGeoJson(input, options);
      use([input]);
      return shortened(await readGeoJsonFile(input, options), [input]);
    },
    readRows: (inputs, options) =>
      inputs.every(isPath) ? readRowFiles(inputs, options) : memoryHost.readRows(inputs, options),
    async readTable(input, options) {
      if (!isPath(input)) return memoryHost.readTable(input, options);
      use([input]);
      return readTableFile(input, options);
    },
    async *readResult(folder, file) {
      const { createInterface } = await import("node:readline");
      const path = join(folder, file);
      try {
        yield* createInterface({ input: createReadStream(path) });
      } catch (cause) {
        const message = `Cannot read ${path}. Give the folder of an earlier result.`;
        throw new InputError("file-access", message, { cause });
      }
    },
    nameOf(input: Input) {
      if (!isPath(input)) return memoryHost.nameOf(input);
      return input === "-" ? "standard input" : basename(resolve(input));
    },
    protect: (inputs) => onUse(inputs.filter(isPath)),
  };
}
