import type { Space } from "@trajkit/geometry";
import { formatCount, formatLength } from "@trajkit/geometry/internal";
import { geoJsonChunks } from "@trajkit/io";
import { type Line, routeFeature } from "@trajkit/planning";
import { readFrame } from "../folder.js";
import type { Host } from "../host.js";
import type { Layer } from "../layer.js";
import { noteList, type Result } from "../result.js";
import { loadRouteInput } from "./load.js";
import { checkRouteOptions, type RouteOptions } from "./options.js";
import { plannerFor, type RouteAnswer } from "./planners.js";
import { routePage } from "./report.js";

/** Metres. A port on an estuary that the coast does not show is nearer to the sea than this. */
const FAR_FROM_SEA = 50_000;

export interface RouteSummary {
  readonly space: Space;
  readonly bounds: readonly number[];
  readonly clearance: number;
  readonly queries: number;
  readonly found: number;
  /** The properties of each query's feature. */
  readonly routes: readonly object[];
}

/** The result of `route`. Its files are routes.geojson, report.html and, for the Voronoi planner, stages.geojson. */
export interface RouteResult extends Result<RouteSummary> {
  readonly routes: readonly RouteAnswer[];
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
  const ends = {
    space,
    coordinates: Float64Array.from(queries.flatMap(({ start, goal }) => [...start, ...goal])),
  };
  const frame = await readFrame(host, [], ends, options);
  const { bounds, answer, roads } = await plannerFor(input, options);
  const isWorld = bounds[2] - bounds[0] === 360 && bounds[3] - bounds[1] === 180;
  if (space === "sphere" && !isWorld && !options.bounds && !input.obstacles.bbox) {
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
  if (options.sea) tell(...farMoveNotes(routes, options));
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
      "report.html": routePage(input, routes, { frame, notes, options }),
      ...(roads && { "stages.geojson": geoJsonChunks(stageFeatures(roads, routes), { space }) }),
    }),
  };
}

/** A place that far from the sea is usually a mistake, on a lake, or in the ice. */
function farMoveNotes(routes: readonly RouteAnswer[], { allowIce }: RouteOptions): string[] {
  const moves = routes.flatMap((one) => (one.found ? Object.values(one.moved) : []));
  const far = moves.filter((metres) => metres > FAR_FROM_SEA);
  if (far.length === 0) return [];
  const furthest = formatLength(
    far.reduce((max, metres) => Math.max(max, metres)),
    "sphere",
  );
  const ice = allowIce ? "" : " Polar ice is closed without `allowIce`.";
  return [
    `${formatCount(far.length, "end")} had to be moved a long way to open water, by up to ${furthest}. Check that points are given as LON,LAT.${ice}`,
  ];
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
