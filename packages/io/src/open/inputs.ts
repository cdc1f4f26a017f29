// Content in memory, as entries.
import { type Entry, type Input, nameOfInput, openInput } from "../source.js";
import { sidecarName, withoutSidecars } from "./folder.js";

export function entryOfInput(input: Input): Entry {
  const { size, layer } = (input ?? {}) as { size?: number; layer?: string };
  return { name: nameOfInput(input), size, layer, open: () => openInput(input) };
}

/** Files that go together, as a shapefile's do, are one entry. */
export function entriesOfInputs(inputs: readonly Input[]): Entry[] {
  const entries = inputs.map(entryOfInput);
  const byName = new Map(entries.map((entry) => [entry.name.toLowerCase(), entry]));
  const main = new Set(withoutSidecars(entries.map(({ name }) => name)));
  return entries
    .filter(({ name }) => main.has(name))
    .map((entry) => ({
      ...entry,
      sidecar: (ending) => byName.get(sidecarName(entry.name, ending).toLowerCase())?.open(),
    }));
}
