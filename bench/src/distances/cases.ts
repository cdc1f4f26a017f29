import type { Distance, Space, SpaceOptions } from "@trajkit/geometry";
import * as shape from "@trajkit/shape";
import * as warping from "@trajkit/warping";

/** traj-dist-rs's time for a pair in nanoseconds, and how many times faster we must be. */
export type Target = readonly [peerNanoseconds: number, floor: number];

export interface Case {
  readonly name: string;
  readonly distance: Distance;
  readonly continuous?: boolean;
  readonly plane?: Target;
  readonly sphere?: Target;
  readonly porto?: Target;
}

/** The yardstick in the run that timed traj-dist-rs 1.0.0-rc.5, in nanoseconds. */
export const PEER_YARDSTICK = 918;

/** Titles and targets, in the order of the tables. A distance needs no entry. */
const DETAILS: Record<string, Partial<Case>> = {
  sspd: { name: "SSPD", plane: [2757, 9], sphere: [60_899, 60], porto: [27_510, 9] },
  hausdorff: { name: "Hausdorff", plane: [1984, 7], sphere: [46_464, 50], porto: [15_537, 7] },
  frechet: { name: "Fréchet", plane: [28_890, 10], porto: [507_930, 10] },
  discreteFrechet: { name: "discrete Fréchet", plane: [610, 4], porto: [7184, 4] },
  dtw: { name: "DTW", plane: [446, 2.2], sphere: [4122, 10], porto: [5306, 2.2] },
  lcss: { name: "LCSS", plane: [412, 3], sphere: [4154, 20], porto: [3770, 3] },
  edr: { name: "EDR", plane: [636, 3.5], sphere: [4301, 18], porto: [7160, 3.5] },
  erp: { name: "ERP", plane: [711, 2.5], sphere: [5464, 10], porto: [7294, 2.5] },
  sowd: { name: "SOWD" },
  gridOwd: { name: "grid OWD" },
};

const exported = { ...DETAILS, ...shape, ...warping } as unknown as Record<string, Distance>;

/** Every symmetric distance that the packages export. */
export const CASES: readonly Case[] = [
  ...Object.entries(exported)
    .filter(([, { kernel }]) => kernel && !kernel.symmetricForm)
    .map(([name, distance]) => ({ name, distance, ...DETAILS[name] })),
  { name: "continuous Hausdorff", distance: shape.hausdorff, continuous: true },
];

/** The options that a distance requires, at the scale of the trips. */
export function optionsFor({ distance, continuous }: Case, space: Space): SpaceOptions {
  const values: Record<string, unknown> = {
    length: space === "plane" ? 0.002 : 200,
    point: [-122.4, 37.78],
  };
  const required = Object.entries(distance.kernel.options).filter(([, spec]) => spec.required);
  const own = Object.fromEntries(required.map(([name, { kind }]) => [name, values[kind]]));
  return { space, ...own, ...(continuous && { continuous }) };
}
