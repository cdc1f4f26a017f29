import type { Distance, DistanceKernel, SpaceOptions } from "@trajkit/geometry";
import { checkChoice } from "@trajkit/geometry/internal";
import * as shape from "@trajkit/shape";
import * as warping from "@trajkit/warping";

type Exports = typeof shape & typeof warping;

/** The name of a built-in distance. */
export type DistanceName = {
  [Name in keyof Exports]: Exports[Name] extends { kernel: unknown } ? Name : never;
}[keyof Exports];

/** Every export of `@trajkit/shape` and `@trajkit/warping` that has a kernel. */
export const DISTANCES = Object.fromEntries(
  Object.entries({ ...shape, ...warping }).filter(([, exported]) => "kernel" in exported),
) as Pick<Exports, DistanceName>;

// Inferring one parameter from a union of functions gives the intersection of theirs.
type Taking<Each> = Each extends Distance<infer Options> ? (options: Options) => void : never;
type AllOptions = Taking<Exports[DistanceName]> extends (options: infer All) => void ? All : never;

/** The options of all built-in distances together. Each distance takes some of them. */
export type DistanceSettings = Partial<Omit<AllOptions, "space">>;

/** A distance with a kernel, or any symmetric function of two arrays of points. */
export interface TrajectoryDistance<Options = never> {
  (a: [number, number][], b: [number, number][], options: Options): number;
  readonly kernel?: DistanceKernel<Options>;
}

/** The built-in distance of that name. Its kernel checks the settings when it runs. */
export function distanceNamed(name: DistanceName): Distance<DistanceSettings & SpaceOptions> {
  checkChoice("distance", name, Object.keys(DISTANCES));
  return DISTANCES[name] as Distance<DistanceSettings & SpaceOptions>;
}

/** A distance by its name or as itself. Anything but a function is taken for a name. */
export function functionOf(distance: DistanceName | TrajectoryDistance): TrajectoryDistance {
  return typeof distance === "function" ? distance : distanceNamed(distance);
}

/** The name of a built-in distance. A user's kernel has none here, whatever it calls itself. */
export function nameOf(distance: DistanceName | TrajectoryDistance): DistanceName | undefined {
  const wanted = functionOf(distance);
  return (Object.keys(DISTANCES) as DistanceName[]).find((name) => DISTANCES[name] === wanted);
}
