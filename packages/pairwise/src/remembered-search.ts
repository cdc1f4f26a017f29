// A loop of single queries would prepare the same candidates again and again. So a search is kept
// for as long as its candidates live, and serves again if they still hold the very same numbers.
import type {
  DistanceKernel,
  MatrixJob,
  SpaceOptions,
  Trajectories,
  Trajectory,
  TrajectorySet,
} from "@trajkit/geometry";
import { isTrajectorySet, linePoints } from "@trajkit/geometry/internal";
import { itemsOf, jobOf } from "./inputs.js";
import { Search, searchingOf } from "./search.js";

/** A job and the search over its set. */
export interface PreparedSearch {
  readonly job: MatrixJob;
  readonly search: Search;
}

interface Memory extends PreparedSearch {
  readonly grouped: boolean;
}

const memories = new WeakMap<Trajectories, Memory>();

/** The first call prepares little. The second takes the time to prepare for many more. */
export function rememberedSearch(
  kernel: DistanceKernel<SpaceOptions>,
  candidates: Trajectories,
  options: Required<SpaceOptions>,
): PreparedSearch {
  const known = memories.get(candidates);
  const serves = known !== undefined && isSameJob(known.job, kernel, candidates, options);
  if (serves && known.grouped) return known;
  const job = serves ? known.job : withOwnCopy(jobOf(kernel, candidates, options));
  const memory = { job, search: new Search(searchingOf(job), serves), grouped: serves };
  memories.set(candidates, memory);
  return memory;
}

function withOwnCopy(job: MatrixJob): MatrixJob {
  const { coordinates, offsets } = job.set;
  return {
    ...job,
    set: { ...job.set, coordinates: coordinates.slice(), offsets: offsets.slice() },
  };
}

function isSameJob(
  { kernel, parameters, set }: MatrixJob,
  wanted: DistanceKernel<SpaceOptions>,
  candidates: Trajectories,
  options: Required<SpaceOptions>,
): boolean {
  if (kernel !== wanted || set.space !== options.space || kernel.usesTimes?.(parameters))
    return false;
  if (String(parameters) !== String(wanted.parameters(options, set.space))) return false;
  return isTrajectorySet(candidates)
    ? holdsSet(set, candidates)
    : holdsLines(set, itemsOf(candidates));
}

function holdsSet({ coordinates, offsets }: TrajectorySet, other: TrajectorySet): boolean {
  const [given, count] = [other.coordinates, coordinates.length];
  if (given.length !== count || other.offsets.length !== offsets.length) return false;
  for (let index = 0; index < offsets.length; index++)
    if (offsets[index] !== other.offsets[index]) return false;
  // A sum has no branch to wait for, and is 0 only if every difference is.
  let change = 0;
  for (let at = 0; at < count; at += 2) {
    change += Math.abs(given[at] - coordinates[at]) + Math.abs(given[at + 1] - coordinates[at + 1]);
  }
  return change === 0;
}

function holdsLines({ coordinates, offsets }: TrajectorySet, lines: readonly unknown[]): boolean {
  if (lines.length !== offsets.length - 1) return false;
  for (let index = 0, at = 0; index < lines.length; index++) {
    const points = linePoints(lines[index] as Trajectory, index);
    if (points.length !== offsets[index + 1] - offsets[index]) return false;
    for (let k = 0; k < points.length; k++, at += 2) {
      if (points[k]?.[0] !== coordinates[at] || points[k][1] !== coordinates[at + 1]) return false;
    }
  }
  return true;
}
