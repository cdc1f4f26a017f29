import { idOf, type TrajectorySet } from "@trajkit/geometry";
import type { Anomalies, Reason } from "@trajkit/patterns";
import type { SummaryHeader } from "../folder.js";
import type { StoredSettings } from "../outputs/settings.js";
import type { InputSummary } from "../trips/summary.js";
import { describeAnomaly } from "./describe.js";

const ODDEST_LISTED = 20;

/** What summary.json holds. */
export interface CheckSummary extends SummaryHeader, InputSummary, StoredSettings {
  /** The name of the stored result, or null if the trips were judged against each other. */
  readonly against: string | null;
  /** How many trips showed what is normal, and what stops, delays and speed were judged by. */
  readonly history: number;
  readonly timing: Anomalies["timing"];
  /** The share of normal trips that may be called abnormal. */
  readonly falseAlarms: number;
  /** How many trips are abnormal: in all, and for each reason. */
  readonly abnormal: number;
  readonly reasons: Partial<Record<Reason, number>>;
  /** The abnormal trips with the highest scores. */
  readonly oddest: readonly { id: string; score: number; reason: Reason; description: string }[];
}

export function summarize(
  set: TrajectorySet,
  { scores, anomalies, historySize, timing }: Anomalies,
): Pick<CheckSummary, "history" | "timing" | "abnormal" | "reasons" | "oddest"> {
  const reasons: CheckSummary["reasons"] = {};
  for (const { reason } of anomalies) reasons[reason] = (reasons[reason] ?? 0) + 1;
  const oddest = anomalies.slice(0, ODDEST_LISTED).map((anomaly) => ({
    id: idOf(set, anomaly.trip),
    score: scores[anomaly.trip],
    reason: anomaly.reason,
    description: describeAnomaly(anomaly, set),
  }));
  return { history: historySize, timing, abnormal: anomalies.length, reasons, oddest };
}
