import { formatCount, groupDigits } from "@trajkit/geometry/internal";
import type { PrepareOptions, Survey } from "@trajkit/io";

/** Above this many points in a typical track, distances are slow for no gain. */
const MANY_POINTS = 500;
/** With fewer stops a track than this, they are waits on the way and not the ends of trips. */
const MIN_STOPS_PER_TRACK = 0.2;

/** A sentence for each sign that the tracks need a step that was not `taken`, with its option. */
export function adviceFor(survey: Survey, trackCount: number, taken: PrepareOptions): string[] {
  const { gaps, jumps, stops, motionless, singlePoints, pointsPerTrack } = survey;
  const advice: string[] = [];
  if (jumps?.count && taken.maxSpeed === undefined) {
    const speed = `${Math.round(3.6 * jumps.threshold)}km/h`;
    advice.push(
      `Found ${formatCount(jumps.count, "jump")} faster than ${speed}. \`maxSpeed: "${speed}"\` drops the fixes that cause them.`,
    );
  }
  if (gaps?.count && taken.splitGap === undefined) {
    const gap = durationText(gaps.threshold);
    advice.push(
      `Found ${formatCount(gaps.count, "gap")} of over ${gap}. \`splitGap: "${gap}"\` starts a new trip after each.`,
    );
  }
  if (stops && stops.count >= MIN_STOPS_PER_TRACK * trackCount && !taken.splitStops) {
    const stay = durationText(stops.threshold);
    advice.push(
      `Found ${formatCount(stops.count, "stop")} of ${stay} or more between journeys. \`splitStops: "${stay}"\` cuts trips there.`,
    );
  }
  if (motionless.count > singlePoints) {
    const reach = motionless.threshold > 0 ? `${motionless.threshold}m` : "0";
    const what = motionless.threshold > 0 ? `within ${reach} of the start` : "in one place";
    advice.push(
      `Found ${formatCount(motionless.count, "track")} staying ${what}. \`minExtent: "${reach}"\` drops them.`,
    );
  } else if (singlePoints > 0) {
    advice.push(
      `Found ${formatCount(singlePoints, "track")} of one point. \`minFixes: 2\` drops them.`,
    );
  }
  if (
    pointsPerTrack[1] > MANY_POINTS &&
    taken.simplify === undefined &&
    taken.resample === undefined
  ) {
    advice.push(
      `A typical track has ${groupDigits(pointsPerTrack[1])} points. If it is one trip, \`resample\` or \`simplify\` makes distances faster.`,
    );
  }
  return advice;
}

/** Whole minutes, hours or days, as an option takes them. */
function durationText(seconds: number): string {
  if (seconds % 86_400 === 0) return `${seconds / 86_400}d`;
  return seconds % 3600 === 0 ? `${seconds / 3600}h` : `${seconds / 60}min`;
}
