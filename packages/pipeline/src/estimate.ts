// Time is estimated by running the real kernels for a moment on a few of the trajectories.
import {
  pack,
  pairCount,
  type SpaceOptions,
  subset,
  type Trajectories,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { sampleIndices, seededRandom } from "@trajkit/geometry/internal";
import { distanceMatrix, nearest } from "@trajkit/pairwise";
import { distanceNamed, nameOfDistance, settingsOf } from "./distances.js";
import { checkMethod, RECIPES } from "./methods.js";
import type { ClusterOptions } from "./options.js";
import { chooseMembers, matrixBytes } from "./plan.js";

/** What `clusterTrajectories` would take. */
export interface Estimate {
  /** How many trajectories go into the matrix. Fewer than all means a sample. */
  readonly matrixSize: number;
  /** Memory for the matrix and the method, beside the trajectories themselves. */
  readonly bytes: number;
  /** Rough time on one thread for the distances, which threads share. */
  readonly distanceSeconds: number;
  /** Rough time for the method, which runs on one thread. */
  readonly methodSeconds: number;
}

/** A search starts larger, since it builds no index for a few queries. */
const FIRST_PROBE = { matrix: 12, search: 150 };
const PROBE_SECONDS = 0.015;
/** A probe may do this share of the real work. */
const PROBE_SHARE = 0.03;

/** Says, in a moment, what the same call to `clusterTrajectories` would take, or throws as it would. */
export async function estimateClustering<Own extends SpaceOptions = SpaceOptions>(
  trajectories: Trajectories,
  options?: ClusterOptions<Own> & NoInfer<Own>,
): Promise<Estimate> {
  const given: ClusterOptions<Own> = options ?? {};
  const set = pack(trajectories, { space: given.space });
  const method = checkMethod(given);
  const members = chooseMembers(set, given);
  const distance = distanceNamed(nameOfDistance(given.distance));
  const probing = { ...settingsOf(given), threads: 1, signal: given.signal };

  const matrixSize = members.length;
  let distanceSeconds = await extrapolate(
    set,
    matrixSize,
    FIRST_PROBE.matrix,
    (points) => points * points,
    (few) => distanceMatrix(few, distance, probing),
  );
  const others = trajectoryCount(set) - matrixSize;
  if (others > 0) {
    const references = subset(set, members);
    distanceSeconds += await extrapolate(
      set,
      others,
      FIRST_PROBE.search,
      (points) => points,
      (few) => nearest(few, references, distance, { ...probing, k: 1 }),
    );
  }
  return {
    matrixSize,
    bytes: matrixBytes(matrixSize, method),
    distanceSeconds,
    methodSeconds: (pairCount(matrixSize) * RECIPES[method].nanoseconds) / 1e9,
  };
}

/**
 * Times `work` on ever more trajectories, and scales the last increase to `size` of them by `cost`.
 * Taking the increase leaves out what every call pays once.
 */
async function extrapolate(
  set: TrajectorySet,
  size: number,
  first: number,
  cost: (points: number) => number,
  work: (few: TrajectorySet) => Promise<unknown>,
): Promise<number> {
  const count = trajectoryCount(set);
  const whole = cost((size * set.offsets[count]) / count);
  // Another seed than the sample's, whose members would find themselves at once.
  const random = seededRandom(0x5eed);
  let last = { seconds: 0, cost: 0 };
  let estimate = 0;
  for (let probe = first; cost(probe) <= PROBE_SHARE * cost(size); probe *= 3) {
    const few = subset(set, sampleIndices(count, probe, random));
    // The better of two runs, since one may pay for compiling or wait for the processor.
    const seconds = Math.min(await timed(() => work(few)), await timed(() => work(few)));
    const next = { seconds, cost: cost(few.offsets[probe]) };
    const extra = Math.max(0, seconds - last.seconds);
    if (next.cost < 2 * last.cost) continue;
    estimate = (extra * whole) / (next.cost - last.cost);
    if (extra > PROBE_SECONDS && last.cost > 0) break;
    last = next;
  }
  return estimate;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}
