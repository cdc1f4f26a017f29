// Decides which tracks of several files are the same, and gives every track a name of its own.
import { formatCount } from "@trajkit/geometry/internal";
import { type Log, note } from "../log.js";
import { stemOf } from "../source.js";
import { uniqueNames } from "../unique.js";
import { checkSize, type Part } from "./part.js";
import { clocksRestart } from "./restarts.js";

export interface Naming {
  readonly ids: readonly string[];
  /** For each part, the place in `ids` of each of its tracks. */
  readonly tracks: readonly Uint32Array[];
}

export function nameTracks(parts: readonly Part[], log: Log): Naming {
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
      checkSize(part.source.name, 0, names.push(name));
      return names.length - 1;
    }),
  );
  if (joined.size > 0) {
    note(
      log,
      `Joined the fixes of ${formatCount(joined.size, "id")} found in several files. --separate-files keeps them apart.`,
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
  const stems = parts.map((part) => stemOf(part.source.name));
  const labels =
    new Set(stems).size === parts.length ? stems : parts.map((part) => part.source.name);
  const ids = names.map((name, track) => {
    if (!shared.has(name)) return name;
    return name === stems[owners[track]]
      ? labels[owners[track]]
      : `${labels[owners[track]]}:${name}`;
  });
  return { ids: unique(ids, log), tracks };
}

function unique(names: readonly string[], log: Log): readonly string[] {
  const ids = uniqueNames(names);
  if (ids !== names) note(log, "Tracks that share an id are told apart by #2, #3 and so on.");
  return ids;
}
