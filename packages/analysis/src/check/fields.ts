// The columns of checks.csv.
import { idOf, sourceOf, type TrajectorySet } from "@trajkit/geometry";
import { take } from "@trajkit/geometry/internal";
import type { Field } from "@trajkit/io";
import type { Anomalies, Anomaly, Reason } from "@trajkit/patterns";
import { endFields, tripFields } from "../outputs/fields.js";
import { describeAnomaly } from "./describe.js";

/** A row of checks.csv. For a normal trip, all that follows `abnormal` is null, but for `source`. */
export interface CheckRow {
  readonly id: string;
  /** Higher is odder, and above 1 is abnormal. */
  readonly score: number;
  readonly abnormal: boolean;
  readonly reason: Reason | null;
  /** The id of the track in the input. */
  readonly source: string;
  /** When the abnormal stretch starts and ends. Its places are `start_lon`, `start_lat` and so on. */
  readonly start: Date | number | null;
  readonly end: Date | number | null;
  /** How far it got from the usual way, and how much longer than usual it took. */
  readonly distance: number | null;
  readonly delay: number | null;
  readonly description: string | null;
  readonly [column: string]: string | number | boolean | Date | null;
}

/** The abnormal stretch of each anomaly, under its trip's id. */
export function stretchesOf(set: TrajectorySet, anomalies: readonly Anomaly[]): TrajectorySet {
  const offsets = new Uint32Array(anomalies.length + 1);
  for (const [k, { first, last }] of anomalies.entries())
    offsets[k + 1] = offsets[k] + last - first + 1;
  const points = new Uint32Array(offsets[anomalies.length]);
  for (const [k, { trip, first, last }] of anomalies.entries())
    for (let fix = first; fix <= last; fix++)
      points[offsets[k] + fix - first] = set.offsets[trip] + fix;
  return take(set, { offsets, points, trips: anomalies.map(({ trip }) => trip) });
}

export function checkFields(set: TrajectorySet, { scores, anomalies }: Anomalies): Field[] {
  const stretches = stretchesOf(set, anomalies);
  const times = tripFields(stretches, new Float64Array()).filter(({ name }) =>
    ["start", "end", "duration"].includes(name),
  );
  const ranks = new Map(anomalies.map(({ trip }, rank) => [trip, rank]));
  /** A field of the anomalies, as one of all trips. */
  const ifAbnormal = (field: Field): Field => ({
    ...field,
    at: (trip) => (ranks.has(trip) ? field.at(ranks.get(trip) as number) : Number.NaN),
  });
  const findings: Field[] = [
    ...times,
    ...endFields(stretches),
    { name: "distance", type: "number", at: (rank) => anomalies[rank].distance ?? Number.NaN },
    { name: "delay", type: "number", at: (rank) => anomalies[rank].delay ?? Number.NaN },
    { name: "description", type: "text", at: (rank) => describeAnomaly(anomalies[rank], set) },
  ];
  return [
    { name: "id", type: "text", at: (trip) => idOf(set, trip) },
    { name: "score", type: "number", at: (trip) => scores[trip] },
    { name: "abnormal", type: "boolean", at: (trip) => ranks.has(trip) },
    ifAbnormal({ name: "reason", type: "text", at: (rank) => anomalies[rank].reason }),
    { name: "source", type: "text", at: (trip) => sourceOf(set, trip) },
    ...findings.map(ifAbnormal),
  ];
}
