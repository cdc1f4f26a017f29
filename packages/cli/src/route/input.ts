// The files and flags of `trajkit route`, as the planner takes them.
import type { Point, Space } from "@trajkit/geometry";
import { checkPositive } from "@trajkit/geometry/internal";
import type { GeoJsonReading } from "@trajkit/io";
import { readGeoJsonFile, readTableFile } from "@trajkit/io/node";
import type { GeoJson, MapOptions } from "@trajkit/planning";
import type { RouteFlags } from "../commands/route.js";
import { note } from "../shared/terminal.js";
import { type Length, lengthValue } from "../shared/values.js";

export interface Query {
  readonly id: string | number;
  readonly start: Point;
  readonly goal: Point;
}

export interface RouteInput {
  readonly obstacles: GeoJson;
  readonly queries: readonly Query[];
  readonly options: MapOptions & { readonly space: Space; readonly clearance: number };
}

/** Throws on flags that are missing or would do nothing. */
export function checkFlags(flags: RouteFlags): void {
  if (!flags.queries && !(flags.from && flags.to))
    throw new Error("Give --from and --to, or --queries.");
  if (flags.planner === "voronoi" && flags.regions) {
    throw new Error("The Voronoi planner takes no --regions: leave out --planner.");
  }
  const needs = {
    "--regions": flags.regions ? [] : (["cost", "width", "accuracy"] as const),
    "--planner voronoi": flags.planner === "voronoi" ? [] : (["effort", "stages"] as const),
  };
  for (const [needed, names] of Object.entries(needs)) {
    const idle = names.find((name) => flags[name] !== undefined);
    if (idle) throw new Error(`--${idle} needs ${needed}.`);
  }
  for (const cost of Object.values(flags.cost ?? {})) checkPositive("--cost", cost);
  for (const width of Object.values(flags.width ?? {})) checkPositive("--width", width?.value);
}

export async function loadRouteInput(flags: RouteFlags): Promise<RouteInput> {
  const paths = [...flags.obstacles, ...(flags.regions ?? [])];
  const files: GeoJsonReading[] = [];
  for (const path of paths) files.push(await readGeoJsonFile(path, { space: flags.space }));
  for (const text of files.flatMap((file) => file.notes)) note(text);
  const space = flags.space ?? commonSpace(files, paths);
  const planarDegrees = space === "plane" && files.every((file) => file.degrees);
  const length = (flag: string, given?: Length): number | undefined =>
    given && lengthValue(flag, given, planarDegrees);

  const closed = files.slice(0, flags.obstacles.length);
  const regions = files.slice(closed.length).map(({ features }, layer) => ({
    name: flags.regions?.[layer],
    shapes: { type: "FeatureCollection", features },
    cost: flags.cost?.[layer + 1] ?? flags.cost?.[0],
    width: length("--width", flags.width?.[layer + 1] ?? flags.width?.[0]),
  }));
  const queries = await readQueries(flags);
  const outside = queries.find(
    ({ start, goal }) => Math.max(Math.abs(start[1]), Math.abs(goal[1])) > 90,
  );
  if (space === "sphere" && outside) {
    throw new Error(
      `The query from ${outside.start} to ${outside.goal} has a latitude past 90. The map is in degrees, so give points as LON,LAT, or pass --space plane.`,
    );
  }
  return {
    obstacles: {
      type: "FeatureCollection",
      features: closed.flatMap(({ features }) => features),
      bbox: closed[0].members.bbox as number[] | undefined,
    },
    queries,
    options: {
      space,
      regions,
      bounds: flags.bounds,
      places: queries.flatMap(({ start, goal }) => [start, goal]),
      clearance: length("--clearance", flags.clearance) ?? 0,
      accuracy: flags.accuracy,
    },
  };
}

/** A layer in degrees over one in metres would be silently ignored, so that needs a flag. */
function commonSpace(files: readonly GeoJsonReading[], paths: readonly string[]): Space {
  const [planar, round] = (["plane", "sphere"] as const).map((space) =>
    files.findIndex((file) => file.space === space && file.features.length > 0),
  );
  if (planar >= 0 && round >= 0) {
    throw new Error(
      `${paths[planar]} is planar, but ${paths[round]} looks like lon/lat. Give every layer in the same coordinates, and pass --space plane if they already are.`,
    );
  }
  return planar >= 0 ? "plane" : round >= 0 ? "sphere" : files[0].space;
}

async function readQueries({ queries, from = [], to = [] }: RouteFlags): Promise<Query[]> {
  if (!queries) return [{ id: 0, start: from, goal: to }];
  const { numbers, texts, rowCount } = await readTableFile(queries, {
    numbers: ["sx", "sy", "gx", "gy"],
    texts: ["id"],
  });
  if (rowCount === 0) throw new Error(`${queries} holds no query.`);
  return Array.from({ length: rowCount }, (_, row) => ({
    id: texts.id?.[row] ?? row,
    start: [numbers.sx[row], numbers.sy[row]],
    goal: [numbers.gx[row], numbers.gy[row]],
  }));
}
