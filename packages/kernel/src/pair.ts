import type { DistanceKernel, SpaceOptions, Trajectory } from "@trajkit/geometry";
import { checkTimes, hasTimes, linePoints, spaceOf } from "@trajkit/geometry/internal";
import { checkPointCount, type Machine } from "./machine.js";
import { spareMachine } from "./spare-machine.js";

/** Two trajectories, checked and prepared in a machine. */
export interface LoadedPair {
  readonly machine: Machine;
  readonly first: number;
  readonly second: number;
}

/** Checks a pair and its options, and loads it into the spare machine. */
export function loadPair<Options extends SpaceOptions>(
  kernel: DistanceKernel<Options>,
  a: Trajectory,
  b: Trajectory,
  options: Options,
): LoadedPair {
  const space = spaceOf([a, b], options.space);
  const parameters = kernel.parameters(options, space);
  const aPoints = linePoints(a, "a");
  const bPoints = linePoints(b, "b");
  checkPointCount(aPoints.length + bPoints.length);
  const timed = kernel.usesTimes?.(parameters) === true && checkTimes([a, b].map(hasTimes));
  const machine = spareMachine(kernel.module(space));
  machine.reset(parameters);
  return {
    machine,
    first: machine.loadPoints(aPoints, space, "a", timed),
    second: machine.loadPoints(bPoints, space, "b", timed),
  };
}
