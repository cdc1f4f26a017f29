// Decides which tracks of several files are the same, and gives every track a name of its own.
import { formatCount } from "@trajkit/geometry/internal";
import { type Log, note } from "../log.js";
import { stemOf } from "../source.js";
import { uniqueNames } from "../unique.js";
import { checkSize, type Part } from "./part.js";
import { clocksRestart } from "./restarts.js";

interface Naming {
  readonly ids: readonly string[];
  /** For each part, the place in `ids` of each of its tracks. */
  readonly tracks: readonly Uint32Array[];
}

export function nameTracks(parts: readonly Part[], log: Log): Naming {
  shortenNames(parts);
  if (parts.length === 1) {
    const [{ names, distinct }] = parts;
    return {
      ids: distinct ? names : unique(names, log),
      tracks: [new Uint32Array(names.length).map((_, track) => track)],
    };
  }
  const restart = clocksRestart(parts);
  if (restart)
    note(log, "The times have no date and start anew in each file, so no files are joined.");
  const names: string[] = [];
  const owners: number[] = [];
  const joinable = new Map<string, number>();
  const joined = new Set<number>();
  const tracks = parts.map((part, owner) =>
    Uint32Array.from(part.names, (name) => {
      const known = part.joinable && !restart ? joinable.get(name) : undefined;
      if (known !== undefined) {
        joined.add(known);
        return known;
      }
      if (part.joinable) joinable.set(name, names.length);
      owners.push(owner);
      checkSize(part.name, 0, names.push(name));
      return names.length - 1;
    }),
  );
  if (joined.size > 0) {
    note(
      log,
      `Joined the fixes of ${formatCount(joined.size, "id")} found in several files. \`separateFiles\` keeps them apart.`,
    );
  }

  const firstOwners = new Map<string, number>();
  const shared = new Set<string>();
  names.forEach((name, track) => {
    if ((firstOwners.get(name) ?? owners[track]) !== owners[track]) shared.add(name);
    else firstOwners.set(name, owners[track]);
  });
  if (shared.size > 0)
    note(
      log,
      `Put the file's name before ${formatCount(shared.size, "id")} found in several files.`,
    );
  const stems = parts.map((part) => stemOf(part.name));
  const labels =
    new Set(stems).size === parts.length ? stems : shortestEndings(parts.map((part) => part.name));
  const ids = names.map((name, track) => {
    if (!shared.has(name)) return name;
    return name === stems[owners[track]]
      ? labels[owners[track]]
      : `${labels[owners[track]]}:${name}`;
  });
  return { ids: unique(ids, log), tracks };
}

/** Trips are often numbered within each vehicle, and then need its name, in every file. */
function shortenNames(parts: readonly Part[]): void {
  const fullNames = new Map<string, string>();
  for (const { names, short } of parts) {
    for (const [track, name] of short?.names.entries() ?? []) {
      if ((fullNames.get(name) ?? names[track]) !== names[track]) return;
      fullNames.set(name, names[track]);
    }
  }
  for (const part of parts) {
    if (!part.short) continue;
    part.names = part.short.names;
    part.columns.id = part.short.column;
  }
}

function unique(names: readonly string[], log: Log): readonly string[] {
  const ids = uniqueNames(names);
  if (ids !== names) note(log, "Tracks that share an id are told apart by #2, #3 and so on.");
  return ids;
}

/** Ids get passed on, so they hold only the last folders, which tell the files apart. */
function shortestEndings(paths: readonly string[]): string[] {
  const steps = paths.map((path) => path.split(/[\\/]/));
  const endings = (count: number): string[] => steps.map((own) => own.slice(-count).join("/"));
  let count = 1;
  while (new Set(endings(count)).size < new Set(endings(Infinity)).size) count++;
  return endings(count);
}
