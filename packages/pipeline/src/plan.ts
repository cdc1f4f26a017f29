// Decides how much of a set goes into the matrix. The rule counts work and never times it, so
// that one input gives one result on every machine. Too little memory can only cause a refusal.
import { pairCount, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { checkInteger, sampleIndices, seededRandom } from "@trajkit/geometry/internal";
import { checkPointCount, memoryLimit } from "@trajkit/pairwise/internal";
import { checkMethod, type Method, RECIPES } from "./methods.js";
import type { ClusterOptions } from "./options.js";

const MOST_EXACT = 20_000;
/** A search slows in step with the sample, since bounds cannot tell one route's trips apart. */
const USUAL_SAMPLE = 2_000;
/** A set this small is never sampled, however long its trajectories. */
const LEAST_SAMPLE = 1_000;
/** Pairs of points that a default matrix may compare: some minutes of SSPD. */
const MOST_POINT_PAIRS = 5e11;
const MEMORY_SHARE = 0.8;

type PlanOptions = Omit<ClusterOptions, "distance">;

/** The memory for a matrix of `size` items and for a method's work on it. */
export function matrixBytes(size: number, method: Method): number {
  return pairCount(size) * (Float64Array.BYTES_PER_ELEMENT + RECIPES[method].bytes);
}

/** The rising indices of the trajectories that go into the matrix: all, or a seeded sample. */
export function chooseMembers(set: TrajectorySet, options: PlanOptions): Int32Array {
  const method = checkMethod(options);
  const count = trajectoryCount(set);
  if (count === 0) throw new RangeError("There are no trajectories to cluster.");
  const clusters = checkInteger("clusters", options.clusters ?? 1, 1);
  if (clusters > count) {
    throw new RangeError(`Cannot make ${clusters} clusters of ${count} trajectories.`);
  }
  const size = sizeAskedFor(count, options) ?? Math.max(clusters, defaultSize(set, method));
  if (clusters > size) {
    throw new RangeError(`Cannot make ${clusters} clusters of a sample of ${size} trajectories.`);
  }
  const { mostItems = Infinity } = RECIPES[method];
  if (size > mostItems) {
    throw new RangeError(
      `${method} takes at most ${mostItems} trajectories, not ${size}. Cluster a sample.`,
    );
  }
  const bytes = matrixBytes(size, method);
  const memory = memoryLimit();
  if (bytes > memory) {
    const gigabytes = (amount: number): string => `${(amount / 1e9).toFixed(1)} GB`;
    throw new RangeError(
      `Clustering ${size} trajectories by ${method} needs ${gigabytes(bytes)} of memory, and the limit is ${gigabytes(memory)}. Cluster a sample of at most ${sizeThatFits(method, memory)}.`,
    );
  }
  const members = sampleIndices(count, size, seededRandom(options.seed));
  checkPointCount(members.reduce((sum, i) => sum + set.offsets[i + 1] - set.offsets[i], 0));
  return members;
}

function sizeAskedFor(count: number, { sample, exact }: PlanOptions): number | undefined {
  if (sample === undefined) return exact ? count : undefined;
  if (exact) throw new TypeError("Give sample or exact, not both.");
  return Math.min(count, checkInteger("sample", sample, 2));
}

function defaultSize(set: TrajectorySet, method: Method): number {
  const count = trajectoryCount(set);
  const meanPoints = set.offsets[count] / count;
  const quick = Math.max(LEAST_SAMPLE, Math.floor(Math.sqrt(2 * MOST_POINT_PAIRS) / meanPoints));
  const affordable = Math.min(quick, RECIPES[method].mostItems ?? Infinity);
  if (count <= Math.min(affordable, MOST_EXACT)) return count;
  return Math.min(affordable, USUAL_SAMPLE);
}

function sizeThatFits(method: Method, memory: number): number {
  const pairs = (MEMORY_SHARE * memory) / matrixBytes(2, method);
  return Math.floor(Math.sqrt(2 * pairs));
}
