// The planner that the options of `route` ask for.
import {
  findRoute,
  findVoronoiRoute,
  type Line,
  type NoRoute,
  prepareMap,
  prepareRoadmap,
  roadmapLines,
  type VoronoiRoute,
} from "@trajkit/planning";
import type { RouteInput } from "./load.js";
import type { Query, RouteOptions } from "./options.js";

type Found = VoronoiRoute & {
  /** With `sea`: the named canals, straits and rivers on the way, in order. */
  readonly passages?: readonly string[];
};

/** A query's route, or the reason why it has none. */
export type RouteAnswer = (Found | NoRoute) & { readonly id: Query["id"] };

interface Planner {
  readonly bounds: readonly number[];
  answer(query: Query): Found | NoRoute;
  roads?(): Line[];
}

export async function plannerFor(input: RouteInput, options: RouteOptions): Promise<Planner> {
  if (options.sea) return seaPlanner(input, options);
  return (options.planner === "voronoi" ? voronoiPlanner : exactPlanner)(input, options);
}

function exactPlanner(
  { obstacles, settings }: RouteInput,
  { snap, signal }: RouteOptions,
): Planner {
  const map = prepareMap(obstacles, { ...settings, signal });
  return {
    bounds: map.bounds,
    answer: ({ start, goal }) => findRoute(map, start, goal, { snap, signal }),
  };
}

function voronoiPlanner(
  { obstacles, settings }: RouteInput,
  { snap, effort, signal }: RouteOptions,
): Planner {
  const { space, bounds, places, clearance } = settings;
  const roadmap = prepareRoadmap(obstacles, { space, bounds, places, signal });
  return {
    bounds: roadmap.bounds,
    answer: ({ start, goal }) =>
      findVoronoiRoute(roadmap, start, goal, { clearance, effort, snap, signal }),
    roads: () => roadmapLines(roadmap, { clearance }),
  };
}

async function seaPlanner(
  { obstacles, settings }: RouteInput,
  options: RouteOptions,
): Promise<Planner> {
  // Only those who ask for the sea load its data.
  const { findSeaRoute, prepareSea } = await import("@trajkit/sea");
  const { space: _, places: __, ...map } = settings;
  const { allowIce, signal } = options;
  const sea = prepareSea({ ...map, obstacles, avoid: avoided(options), allowIce, signal });
  return {
    bounds: sea.bounds,
    answer: ({ start, goal }) => findSeaRoute(sea, start, goal, { signal }),
  };
}

export function avoided({ avoid = [] }: RouteOptions): string[] {
  return [avoid].flat().flatMap((names) =>
    String(names)
      .toLowerCase()
      .trim()
      .split(/\s*,\s*/),
  );
}
