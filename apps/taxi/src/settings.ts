import {
  InputError,
  pathLengths,
  type Space,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { checkChoice } from "@trajkit/geometry/internal";
import { formatValue } from "@trajkit/report";
import type { Settings } from "./results.js";
import type { Source } from "./source.js";

/** The experiment holds six matrices and affinity propagation's messages at once. */
const MAX_TRIPS = 10_000;

/** Epsilon as a share of the mean trip, which gives 0.002° on the Caltrain trips. */
const EPSILON_SHARE = 1 / 15;

export interface Choices {
  readonly clusters: number;
  readonly space?: string;
  readonly epsilon?: number;
}

/** Degrees are taken as planar, as in the paper, only within one city. */
function defaultSpace({ space, coordinates }: TrajectorySet): Space {
  const inOneCity = coordinates.every((value, at) => Math.abs(value - coordinates[at & 1]) < 1);
  return inOneCity ? "plane" : space;
}

function defaultEpsilon(set: TrajectorySet): number {
  const meanLength = pathLengths(set).reduce((sum, length) => sum + length) / trajectoryCount(set);
  return Number((EPSILON_SHARE * meanLength).toPrecision(1)) || 1;
}

/** Checks the user's choices against the trips, and derives the rest. */
export function settingsFor({ set, name }: Source, choices: Choices): Settings {
  const { clusters } = choices;
  const trips = trajectoryCount(set);
  const found = `There are ${formatValue(trips)} trips in ${name}`;
  if (trips > MAX_TRIPS) {
    throw new InputError(
      "limit-exceeded",
      `${found}, but the experiment takes at most ${formatValue(MAX_TRIPS)}. Use trajkit cluster for more.`,
    );
  }
  if (trips < 2)
    throw new InputError("missing-data", `${found}, but the experiment needs at least 2.`);
  if (clusters > trips)
    throw new InputError(
      "invalid-option",
      `${found}: too few for ${clusters} clusters. Give a smaller \`clusters\`.`,
    );
  const space = checkChoice("space", choices.space ?? defaultSpace(set), ["plane", "sphere"]);
  return {
    space,
    unit: space === "sphere" ? "m" : set.space === "sphere" ? "degrees" : undefined,
    epsilon: choices.epsilon ?? defaultEpsilon({ ...set, space }),
    clusters,
  };
}
