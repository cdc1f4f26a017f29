// Time is estimated by running the real distance for a moment on a few of the trajectories.
import {
  pairCount,
  subset,
  type Trajectories,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { sampleIndices, seededRandom } from "@trajkit/geometry/internal";
import { pause } from "@trajkit/pairwise/internal";
import { Comparer } from "./comparer.js";
import type { DistanceSettings } from "./distances.js";
import type { ClusterOptions } from "./options.js";
import { type Plan, planOf } from "./plan.js";
import { matrixBytes } from "./sample.js";

/** What `clusterTrajectories` or `findRoutes` would take. */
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
/** Of long trajectories, the first probe takes only as many as have this many points. */
const FIRST_PROBE_POINTS = 5000;
const PROBE_GROWTH = 3;
/** A probe may do this share of the real work. */
const PROBE_SHARE = 0.03;
/** A shorter time is mostly noise. */
const MIN_SECONDS = 0.015;
/** Beside a longer time, noise and start-up do not count. */
const AMPLE_SECONDS = 0.2;

/** Says, in a moment, what the same call to `clusterTrajectories` would take, or throws as it would. */
export async function estimateClustering<Own = DistanceSettings>(
  trajectories: Trajectories,
  options?: ClusterOptions<Own>,
): Promise<Estimate> {
  return estimatePlan(planOf(trajectories, { ...options } as ClusterOptions), options?.signal);
}

/** What a plan would take. */
export async function estimatePlan(
  { set, members, comparison, cost }: Plan,
  signal?: AbortSignal,
): Promise<Estimate> {
  const comparer = new Comparer(comparison, { threads: 1, signal });

  // All is copied before the first await, after which the caller may change it.
  const matrixSize = members.length;
  const others = trajectoryCount(set) - matrixSize;
  const matrixProbes = probesOf(set, matrixSize, FIRST_PROBE.matrix, 2);
  const searchProbes = probesOf(set, others, FIRST_PROBE.search, 1);
  const references = subset(set, others > 0 ? members : []);
  return {
    matrixSize,
    bytes: matrixBytes(matrixSize, cost),
    distanceSeconds:
      (await extrapolate(matrixProbes, (few) => comparer.matrix(few), signal)) +
      (await extrapolate(searchProbes, (few) => comparer.nearest(few, references), signal)),
    methodSeconds: (pairCount(matrixSize) * cost.nanoseconds) / 1e9,
  };
}

/** A few of the trajectories, and their share of the real work. */
interface Probe {
  readonly few: TrajectorySet;
  readonly share: number;
}

/** Growing samples for a job on `size` trajectories, whose work is its points to the `power`. */
function probesOf(set: TrajectorySet, size: number, first: number, power: number): Probe[] {
  const count = trajectoryCount(set);
  const meanPoints = set.offsets[count] / count;
  // Another seed than the sample's, whose members would find themselves at once.
  const random = seededRandom(0x5eed);
  const probes: Probe[] = [];
  let taken = Math.min(first, 1 + Math.ceil(FIRST_PROBE_POINTS / meanPoints));
  for (; (taken / size) ** power <= PROBE_SHARE; taken *= PROBE_GROWTH) {
    const few = subset(set, sampleIndices(count, taken, random));
    probes.push({ few, share: (few.offsets[taken] / (size * meanPoints)) ** power });
  }
  return probes;
}

/**
 * Times `work` on one probe after another, and scales the last increase to the whole job. Taking
 * the increase leaves out what every call pays once.
 */
async function extrapolate(
  probes: readonly Probe[],
  work: (few: TrajectorySet) => Promise<unknown>,
  signal?: AbortSignal,
): Promise<number> {
  async function time(few: TrajectorySet): Promise<number> {
    const start = performance.now();
    await work(few);
    const seconds = (performance.now() - start) / 1000;
    // A small job never yields to the event loop, through which an abort comes.
    await pause();
    signal?.throwIfAborted();
    return seconds;
  }
  let last = { seconds: 0, share: 0 };
  let estimate = 0;
  for (const { few, share } of probes) {
    if (share < 2 * last.share) continue;
    let seconds = await time(few);
    // The better of two runs, since one may pay for compiling or wait for the processor.
    if (seconds < AMPLE_SECONDS) seconds = Math.min(seconds, await time(few));
    const extra = Math.max(0, seconds - last.seconds);
    estimate = extra / (share - last.share);
    if (extra > (last.share > 0 ? MIN_SECONDS : AMPLE_SECONDS)) break;
    last = { seconds, share };
  }
  return estimate;
}
