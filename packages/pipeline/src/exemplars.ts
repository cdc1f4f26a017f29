// Exemplars for clusters that have no matrix. The most central member is found by correlated
// sequential halving (Baharav and Tse, 2019): all candidates are measured against the same few
// members, and the best go on to face more. It takes at most about 40,000 distances a cluster.
import { subset, type TrajectorySet } from "@trajkit/geometry";
import { membersOf, type Random, sampleIndices } from "@trajkit/geometry/internal";
import { batchesOf } from "./batches.js";

/** The distances from each trajectory of `rows` to each of `columns`, row after row. */
export type Measure = (rows: TrajectorySet, columns: TrajectorySet) => Promise<Float64Array>;

const MOST_CANDIDATES = 1024;
const FIRST_JUDGES = 8;
/** Each round keeps one candidate in this many, and has this many times the judges. */
const RATIO = 4;

/** A central one of `members`. It has to beat `incumbent`, the best that is known. */
export async function centralMember(
  set: TrajectorySet,
  members: Int32Array,
  incumbent: number,
  measure: Measure,
  random: Random,
): Promise<number> {
  const draw = (count: number): number[] =>
    Array.from(sampleIndices(members.length, count, random), (place) => members[place]);
  let candidates = draw(MOST_CANDIDATES);
  for (let count = FIRST_JUDGES; ; count *= RATIO) {
    const entrants = [...new Set([incumbent, ...candidates])];
    const last = count >= members.length || candidates.length <= RATIO;
    const judges = draw(last ? Math.max(count, 2 * MOST_CANDIDATES) : count);
    const rows = subset(set, entrants);
    const sums = new Float64Array(entrants.length);
    for (const batch of batchesOf(set, Int32Array.from(judges))) {
      const values = await measure(rows, subset(set, batch));
      for (let at = 0; at < values.length; at++) sums[Math.floor(at / batch.length)] += values[at];
    }
    const ranked = [...entrants.keys()].sort((a, b) => sums[a] - sums[b]);
    if (last) return entrants[ranked[0]];
    candidates = ranked.slice(0, Math.ceil(candidates.length / RATIO)).map((row) => entrants[row]);
  }
}

/** Each trajectory's distance to the one of `exemplars` that its label names; NaN for noise. */
export async function distancesToExemplars(
  set: TrajectorySet,
  labels: Int32Array,
  exemplars: TrajectorySet,
  measure: Measure,
): Promise<Float64Array> {
  const distances = new Float64Array(labels.length).fill(Number.NaN);
  const nameless = { ...set, ids: undefined };
  for (const [cluster, members] of membersOf(labels).entries()) {
    for (const batch of batchesOf(set, members)) {
      const values = await measure(subset(nameless, batch), subset(exemplars, [cluster]));
      for (let k = 0; k < batch.length; k++) distances[batch[k]] = values[k];
    }
  }
  return distances;
}
