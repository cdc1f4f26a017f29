// Whether clusters are clearly apart, judged by their members' silhouettes. Where a cut runs
// through a continuum, the members along it have silhouettes near zero, whatever the mean is.
import { NOISE } from "@trajkit/geometry";
import { median, membersOf, quantile } from "@trajkit/geometry/internal";

/** At this silhouette, a member is twice as far from the next cluster as from its own. */
const MIN_SILHOUETTE = 0.5;
/** The share of all members that may fall below it. */
const BORDER_SHARE = 0.05;

/** Whether nearly all members, and most of each cluster, clearly belong. A cluster of one does not. */
export function areSeparated(labels: Int32Array, silhouettes: Float64Array): boolean {
  const clusters = membersOf(labels);
  if (clusters.length < 2) return false;
  const clustered = silhouettes.filter((_, index) => labels[index] !== NOISE);
  const medians = clusters.map((members) =>
    median(Float64Array.from(members, (index) => silhouettes[index])),
  );
  return [quantile(clustered, BORDER_SHARE), ...medians].every((width) => width >= MIN_SILHOUETTE);
}
