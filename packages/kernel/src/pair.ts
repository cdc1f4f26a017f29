import type { DistanceKernel, SpaceOptions, Trajectory } from "@trajkit/geometry";
import { checkTimes, hasTimes, linePoints, spaceOf } from "@trajkit/geometry/internal";
import { checkPointCount, KernelInstance } from "./instance.js";

// Starting an instance costs as much as a hundred short pairs, so single calls share one per
// module. It is reset by each call, so no result depends on it.
const shared = new Map<WebAssembly.Module, KernelInstance>();

// WebAssembly memory never shrinks, so a larger instance is not kept.
const MAX_SHARED_DOUBLES = 2 ** 22;

/** Two trajectories, checked and prepared in an instance. Valid until the next pair is loaded. */
export interface LoadedPair {
  readonly instance: KernelInstance;
  readonly first: number;
  readonly second: number;
}

/** Checks a pair and its options, and loads it into the shared instance. */
export function loadPair<Options extends SpaceOptions>(
  kernel: DistanceKernel<Options>,
  a: Trajectory,
  b: Trajectory,
  options: Options,
): LoadedPair {
  const space = spaceOf([a, b], options.space);
  const parameters = kernel.parameters(options, space, true);
  const aPoints = linePoints(a, "a");
  const bPoints = linePoints(b, "b");
  checkPointCount(aPoints.length + bPoints.length);
  const timed = kernel.usesTimes?.(parameters) === true && checkTimes([a, b].map(hasTimes));
  const instance = sharedInstance(kernel.module(space)).reset(parameters);
  return {
    instance,
    first: instance.loadPoints(aPoints, space, "a", timed),
    second: instance.loadPoints(bPoints, space, "b", timed),
  };
}

function sharedInstance(module: WebAssembly.Module): KernelInstance {
  let instance = shared.get(module);
  if (!instance) {
    instance = new KernelInstance(module);
    shared.set(module, instance);
  }
  return instance;
}

/** Call it after each pair, so that the memory of a large one can be collected. */
export function unshareIfLarge(instance: KernelInstance): void {
  if (instance.doubles.length > MAX_SHARED_DOUBLES) shared.clear();
}
