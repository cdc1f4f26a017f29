// Whether clusters are clearly apart, judged by their members' silhouettes. Where a cut runs
// through a continuum, the members along it have silhouettes near zero, whatever the mean is.
import { NOISE } from "@trajkit/geometry";
import { membersOf, quantile } from "@trajkit/geometry/internal";

/** Below this silhouette, the next cluster is less than a third farther away than one's own. */
const MIN_SILHOUETTE = 0.25;
/** The share of all members that may fall below it. */
const BORDER_SHARE = 0.05;

/** Whether nearly all members, and most of each cluster, clearly belong. A cluster of one does not. */
export function areSeparated(labels: Int32Array, silhouettes: Float64Array): boolean {
  if (membersOf(labels).length < 2) return false;
  const clustered = silhouettes.filter((_, index) => labels[index] !== NOISE);
  const medians = membersOf(labels).map((members) =>
    quantile(
      Float64Array.from(members, (index) => silhouettes[index]),
      0.5,
    ),
  );
  return [quantile(clustered, BORDER_SHARE), ...medians].every((width) => width >= MIN_SILHOUETTE);
}
