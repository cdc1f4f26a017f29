// What `cluster` says about its own decisions.
import {
  formatBytes,
  formatCount,
  formatDuration,
  formatLength,
  groupDigits,
} from "@trajkit/geometry/internal";
import { defaultThreads } from "@trajkit/pairwise/internal";
import type { Clustering, Estimate } from "@trajkit/pipeline";

/** A shorter wait needs no warning. */
const NOTABLE_SECONDS = 2;

/** Why this number of clusters was chosen, in a user's words. */
export function choiceReason({ basis, curve }: NonNullable<Clustering["choice"]>): string {
  if (basis === "gap") return "The trajectories fall into clear groups.";
  if (curve[0].meanDistanceToExemplar === 0)
    return "There is only one trajectory, or all are alike.";
  if (curve.length === 1) return "There are too few trajectories to show groups.";
  return "The trajectories shade into each other, so this is where one more cluster stops paying.";
}

/** Says that a sample is clustered, if one is. */
export function samplingNotes(
  { matrixSize }: Estimate,
  count: number,
  { sample, seed }: { readonly sample?: number; readonly seed: number },
): string[] {
  if (matrixSize === count) return [];
  const what = `a sample of ${groupDigits(matrixSize)} trajectories (seed ${seed}), and assigning each of the other ${groupDigits(count - matrixSize)} to its nearest in the sample.`;
  if (sample !== undefined) return [`Clustering ${what}`];
  return [
    `The full matrix is too large, so clustering ${what} \`sample\` sets the size; \`exact\` insists on the full matrix.`,
  ];
}

/** The time and memory ahead, if they are notable. */
export function costNotes(estimate: Estimate, count: number, threads = Infinity): string[] {
  const seconds =
    estimate.distanceSeconds / Math.min(threads, defaultThreads()) + estimate.methodSeconds;
  if (seconds < NOTABLE_SECONDS && estimate.matrixSize === count) return [];
  return [
    `Estimate: about ${formatDuration(seconds)}, and up to ${formatBytes(estimate.bytes)} of memory for the matrix and the method.`,
  ];
}

/** What the data decided. */
export function resultNotes(
  { choice, chosen, clusters, method }: Clustering,
  unit: "m" | null,
): string[] {
  const notes: string[] = [];
  if (choice) {
    notes.push(
      `Chose ${formatCount(choice.clusters, "cluster")}. ${choiceReason(choice)} \`clusters\` sets another number.`,
    );
  }
  if (chosen.radius !== undefined) {
    const radius = formatLength(chosen.radius, unit ? "sphere" : "plane");
    notes.push(`Used a radius of ${radius}, derived from the data. \`radius\` sets another.`);
  }
  if (clusters.length === 0) {
    const remedy = method === "dbscan" ? "a larger `radius`" : "a smaller `minClusterSize`";
    notes.push(`Every trajectory is noise. Try ${remedy} or a smaller \`minPoints\`.`);
  }
  return notes;
}
