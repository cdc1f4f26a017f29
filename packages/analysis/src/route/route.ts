import type { Space } from "@trajkit/geometry";
import { geoJsonChunks } from "@trajkit/io";
import {
  findRoute,
  findVoronoiRoute,
  type Line,
  type NoRoute,
  prepareMap,
  prepareRoadmap,
  roadmapLines,
  routeFeature,
  type VoronoiRoute,
} from "@trajkit/planning";
import type { Host } from "../host.js";
import { noteList, type Result } from "../result.js";
import { loadRouteInput, type RouteInput } from "./load.js";
import { checkRouteOptions, type Layer, type Query, type RouteOptions } from "./options.js";

/** A query's route, or the reason why it has none. */
export type RouteAnswer = (VoronoiRoute | NoRoute) & { readonly id: Query["id"] };

export interface RouteSummary {
  readonly space: Space;
  readonly bounds: readonly number[];
  readonly clearance: number;
  readonly queries: number;
  readonly found: number;
  /** The properties of each query's feature. */
  readonly routes: readonly object[];
}

/** The result of `route`. Its files are routes.geojson and, for the Voronoi planner, stages.geojson. */
export interface RouteResult extends Result<RouteSummary> {
  readonly routes: readonly RouteAnswer[];
}

interface Planner {
  readonly bounds: readonly number[];
  answer(query: Query): VoronoiRoute | NoRoute;
  roads?(): Line[];
}

export async function route(
  host: Host,
  obstacles: Layer | readonly Layer[],
  options: RouteOptions = {},
): Promise<RouteResult> {
  checkRouteOptions(options);
  const input = await loadRouteInput(host, [obstacles].flat(), options);
  const { queries } = input;
  const { space, clearance } = input.settings;
  const { notes, tell } = noteList(options);
  tell(...input.notes);
  const { bounds, answer, roads } = plannerFor(input, options);
  if (space === "sphere" && !options.bounds && !input.obstacles.bbox) {
    const box = bounds.map((side) => Number(side.toFixed(4)));
    tell(`The obstacles have no bbox, so routes stay within ${box}. Change that with \`bounds\`.`);
  }

  const routes = queries.map((query, index) => {
    options.signal?.throwIfAborted();
    const found = answer(query);
    options.onProgress?.(index + 1, queries.length, "routes");
    return { id: query.id, ...found };
  });
  if (!options.snap && routes.some((one) => !one.found && one.reason !== "no-passage")) {
    tell("`snap` moves an end point to the nearest allowed place.");
  }
  const features = routes.map((one) => routeFeature(one, { id: one.id }));
  const found = routes.filter((one) => one.found).length;
  return {
    summary: {
      space,
      bounds,
      clearance,
      queries: queries.length,
      found,
      routes: features.map(({ properties }) => properties),
    },
    notes,
    routes,
    files: () => ({
      "routes.geojson": geoJsonChunks(features, { space }),
      ...(roads && { "stages.geojson": geoJsonChunks(stageFeatures(roads, routes), { space }) }),
    }),
  };
}

function plannerFor(
  { obstacles, settings }: RouteInput,
  { planner, snap, effort, signal }: RouteOptions,
): Planner {
  if (planner !== "voronoi") {
    const map = prepareMap(obstacles, { ...settings, signal });
    return {
      bounds: map.bounds,
      answer: ({ start, goal }) => findRoute(map, start, goal, { snap, signal }),
    };
  }
  const { space, bounds, places, clearance } = settings;
  const roadmap = prepareRoadmap(obstacles, { space, bounds, places, signal });
  return {
    bounds: roadmap.bounds,
    answer: ({ start, goal }) =>
      findVoronoiRoute(roadmap, start, goal, { clearance, effort, snap, signal }),
    roads: () => roadmapLines(roadmap, { clearance }),
  };
}

function* stageFeatures(
  roads: () => Line[],
  routes: readonly RouteAnswer[],
): Parameters<typeof geoJsonChunks>[0] {
  yield {
    type: "Feature",
    properties: { stage: "roads" },
    geometry: { type: "MultiLineString", coordinates: roads() },
  };
  for (const one of routes) {
    for (const [stage, coordinates] of Object.entries(
      one.found ? { ...one.stages, route: one.points } : {},
    )) {
      yield {
        type: "Feature",
        properties: { id: one.id, stage },
        geometry: { type: "LineString", coordinates },
      };
    }
  }
}
