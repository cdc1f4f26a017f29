// The findings of a check in words.
import type { TrajectorySet } from "@trajkit/geometry";
import {
  formatCount,
  formatDuration,
  formatLength,
  formatNumber,
} from "@trajkit/geometry/internal";
import type { Anomalies, Anomaly } from "@trajkit/patterns";

/** One sentence on what an abnormal trip did. */
export function describeAnomaly(anomaly: Anomaly, { space, times }: TrajectorySet): string {
  const { reason, distance = 0, delay = 0, rejoined } = anomaly;
  const far = formatLength(distance, space);
  const time = times
    ? formatDuration(Math.abs(delay))
    : formatCount(Math.round(Math.abs(delay)), "fix", "fixes");
  return {
    detour: `Left the usual way by up to ${far}, and ${rejoined ? "rejoined it" : "is not back on it"}.`,
    "wrong way": "Went against the usual direction.",
    "unknown route": `Took a route that is up to ${far} from the most similar trip.`,
    "unusual stop": `Stood for ${time} where other trips do not stay so long.`,
    delay: `Took ${time} longer than usual.`,
    "too fast": `Took ${time} less than usual.`,
  }[reason];
}

export const formatShare = (share: number): string => `${formatNumber(100 * share)}%`;

const TIMING_NOTES = {
  history: [],
  trips: [
    "The history has no times, so stops, delays and speed are judged against the other trips of the input. Cluster the history again to store its times.",
  ],
  fixes: [
    "There are no times, so the fixes are taken to be evenly spaced in time. If they are not, give `pathOnly`.",
  ],
  none: ["There are no times to compare, so stops, delays and speed are not judged."],
};

/** What the verdicts rest on. `against` names the stored result, and `still` counts the trips that stand still. */
export function checkNotes(
  { historySize, timing }: Anomalies,
  facts: { falseAlarms: number; still: number; against?: string; pathOnly?: boolean },
): string[] {
  const { falseAlarms, still, against = "the input itself", pathOnly } = facts;
  const basis = `What is normal comes from ${formatCount(historySize, "trip")} of ${against}.`;
  const aim = `Up to about ${formatShare(falseAlarms)} of normal trips are called abnormal. \`falseAlarms\` sets that share.`;
  const isShort = falseAlarms * (historySize + 1) < 1;
  return [
    `${basis} ${aim}`,
    ...(isShort
      ? [
          "That is too few trips to measure this share on, so the limits lie a margin beyond all of them.",
        ]
      : []),
    ...(pathOnly ? [] : TIMING_NOTES[timing]),
    ...(still > 0 ? [`Trips that stand still are not judged, and score 0: ${still}.`] : []),
  ];
}
