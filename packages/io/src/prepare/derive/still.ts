// Derives how far a track may stray and still be said to stand still.
import { type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { extentOf, median, quantile, stepLengths, sum } from "@trajkit/geometry/internal";
import { roundUp } from "./round.js";
import { sampleTracks } from "./sample.js";

/** A path this many times as long as its extent leads nowhere. A circle has 3.14. */
const MIN_WINDING = 4;
/** A receiver at rest stays within this. */
const SCATTER_METRES = 100;
/** Scatter is this many times smaller than short trips, and no wider than this many steps. */
const MARGIN = 10;

/** Lengths are metres on the sphere. */
export interface StillLimits {
  /** The scatter of a receiver; less for very small tracks, and 0 on the plane. */
  readonly scatter: number;
  /** Also holds wider tracks that lead nowhere, such as that of a ship at anchor. */
  readonly stillRadius: number;
}

/** How far from its start a track may get without having travelled. */
export function deriveStillLimits(tracks: TrajectorySet): StillLimits {
  const set = sampleTracks(tracks);
  const extentAt = extentOf(set);
  const [travelling, winding, steps]: number[][] = [[], [], []];
  for (let track = 0; track < trajectoryCount(set); track++) {
    const extent = extentAt(track);
    const lengths = stepLengths(set, track);
    const path = sum(lengths);
    if (path > MIN_WINDING * extent) winding.push(extent);
    else if (extent > 0) {
      travelling.push(extent);
      steps.push(path / lengths.length);
    }
  }
  const usual = set.space === "sphere" ? SCATTER_METRES : 0;
  if (travelling.length === 0) return { scatter: usual, stillRadius: usual };
  const scatter = roundUp(Math.min(usual, quantile(travelling, 0.9) / MARGIN));
  const bound = Math.min(quantile(travelling, 0.1) / MARGIN, MARGIN * median(steps));
  const widest = winding.reduce((max, extent) => (extent < bound ? Math.max(max, extent) : max), 0);
  return { scatter, stillRadius: roundUp(Math.max(widest, scatter)) };
}
