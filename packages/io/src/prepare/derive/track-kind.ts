// Tells from a file's format and the name of its id column whether its tracks are trips already.
import type { SourceSummary } from "../../read/options.js";
import { keyOf, NAMES } from "../../table/names.js";

/** A track is one trip, or all that one vehicle, animal or person did. */
export type TrackKind = "trips" | "movers";

const KIND_OF_FORMAT: Readonly<Record<string, TrackKind>> = {
  HURDAT2: "trips",
  pickle: "trips",
  cabspotting: "movers",
  "Google location history": "movers",
};

/** What all the sources say that their tracks are. Undefined if they leave it open, or disagree. */
export function declaredKind(sources: readonly SourceSummary[]): TrackKind | undefined {
  const kinds = new Set(sources.map(kindOfSource));
  return kinds.size === 1 ? [...kinds][0] : undefined;
}

function kindOfSource({ format, columns }: SourceSummary): TrackKind | undefined {
  const ids = columns.id?.split(" + ").map(keyOf) ?? [];
  if (columns.line !== undefined || ids.some((id) => NAMES.trip.includes(id))) return "trips";
  return ids.length === 1 && NAMES.mover.includes(ids[0]) ? "movers" : KIND_OF_FORMAT[format];
}
