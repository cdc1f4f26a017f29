// Finds the stations that a trip passes. A station is a place with a direction, and a trip passes it
// if it comes within half a width while heading along that direction or against it.
import type { Space } from "@trajkit/geometry";
import { dot } from "@trajkit/geometry/internal";
import { SpatialHash } from "./spatial-hash.js";
import { forEachPiece, type Step } from "./steps.js";
import { offset, type Pose, squaredDistance } from "./vectors.js";

/** Within 45°, one direction is along another, and not across it. */
export const MIN_COSINE = Math.SQRT1_2;

/** How one trip passes a station, however often it does. */
export interface Pass {
  readonly station: number;
  forward: boolean;
  backward: boolean;
  /** On its first visit: the step that comes nearest, how near, and how far along the step. */
  step: Step;
  distance: number;
  along: number;
  /** How far the trip has gone when that visit is over. */
  readonly until: number;
}

/** Indexes stations, and returns the function that finds a trip's passes. */
export function passFinder(
  stations: readonly Pose[],
  width: number,
  space: Space,
): (steps: readonly Step[]) => Pass[] {
  const hash = new SpatialHash(space, width, 8 * stations.length);
  // A piece is at most a width long, so its middle is within a width of the stations that it passes.
  stations.forEach(({ position }, station) => void hash.add(station, position, width));
  const slots = new Int32Array(stations.length);
  let passes: Pass[] = [];
  let travelled = 0;

  function record(
    station: number,
    isForward: boolean,
    step: Step,
    distance: number,
    along: number,
  ): void {
    // The slot may be left from an earlier trip.
    if (slots[station] >= passes.length || passes[slots[station]].station !== station) {
      slots[station] = passes.length;
      // The band is a width across, and a noisy path through it is longer.
      const until = travelled + along + 2 * width;
      passes.push({ station, forward: false, backward: false, step, distance, along, until });
    }
    const pass = passes[slots[station]];
    if (isForward) pass.forward = true;
    else pass.backward = true;
    if (distance >= pass.distance || travelled + along > pass.until) return;
    pass.step = step;
    pass.distance = distance;
    pass.along = along;
  }

  function visit({ position, direction }: Pose, length: number, along: number, step: Step): void {
    for (let at = hash.at(position) - 1; at >= 0; at--) {
      const station = stations[hash.found[at]];
      const cosine = dot(direction, station.direction);
      if (Math.abs(cosine) < MIN_COSINE) continue;
      const ahead = offset(position, station.position, direction);
      const foot = Math.min(Math.max(ahead, -length / 2), length / 2);
      const squared = squaredDistance(position, station.position) - foot * (2 * ahead - foot);
      if (squared > (width / 2) ** 2) continue;
      record(hash.found[at], cosine > 0, step, Math.sqrt(Math.max(squared, 0)), along + foot);
    }
  }

  return (steps) => {
    passes = [];
    travelled = 0;
    for (const step of steps) {
      forEachPiece(step, width, space, visit);
      travelled += step.length;
    }
    return passes;
  };
}
