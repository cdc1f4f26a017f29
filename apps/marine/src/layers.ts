// The layers of the map: the user's files, or the real coast with a simulation on it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import type { Point } from "@trajkit/geometry";
import { RADIANS, wrapLongitude } from "@trajkit/geometry/internal";
import { readGeoJsonFile, readPointFile } from "@trajkit/io/node";
import { type GeoJson, prepareMap, type RouteMap } from "@trajkit/planning";
import { feature } from "topojson-client";
import type { Flags } from "./flags.js";
import { PASSAGE, simulate } from "./simulation.js";

/** Degrees of the world's coast that a voyage gets on each side, at the least. */
const MIN_MARGIN = 3;

export interface Layers {
  readonly from: Point;
  readonly to: Point;
  readonly land: GeoJson;
  /** The land, prepared with the clearance. Its bounds are those of every route. */
  readonly sea: RouteMap;
  readonly incidents: readonly Point[];
  readonly ice: readonly GeoJson[];
  readonly lanes: readonly GeoJson[];
  readonly isSimulated: boolean;
  /** Where each layer came from. */
  readonly sources: Readonly<Record<"land" | "incidents" | "ice" | "lanes", string>>;
}

export async function loadLayers(flags: Flags): Promise<Layers> {
  const { from = PASSAGE.from, to = PASSAGE.to, clearance } = flags;
  const [west, south, east, north] = PASSAGE.bounds;
  const inPassage = [from, to].every(
    ([x, y]) => x >= west && x <= east && y >= south && y <= north,
  );
  const isOwn = [flags.land, flags.incidents, flags.ice, flags.lanes].some(Boolean);
  if (!(flags.from && flags.to) && (flags.land || flags.bounds || !inPassage)) {
    throw new Error("Give both --from and --to, as LON,LAT.");
  }

  const land = flags.land ? await readLayer(flags.land) : worldLand();
  const around = inPassage ? PASSAGE.bounds : boundsAround(from, to);
  const bounds = flags.bounds ?? (flags.land ? undefined : around);
  const sea = prepareMap(land, { bounds, clearance, places: [from, to] });
  const isSimulated = inPassage && !isOwn;
  const source = (path?: string): string =>
    path ? basename(path) : isSimulated ? "simulated" : "none";
  const sources = {
    land: flags.land ? basename(flags.land) : "Natural Earth, through world-atlas",
    incidents: source(flags.incidents),
    ice: source(flags.ice),
    lanes: source(flags.lanes),
  };
  const featuresOf = async (path?: string): Promise<readonly GeoJson[]> =>
    (path && (await readLayer(path)).features) || [];
  const weights = isSimulated
    ? simulate(sea, flags.seed)
    : {
        incidents: flags.incidents ? await readIncidents(flags.incidents) : [],
        ice: await featuresOf(flags.ice),
        lanes: await featuresOf(flags.lanes),
      };
  return { from, to, land, sea, isSimulated, sources, ...weights };
}

function worldLand(): GeoJson {
  const path = createRequire(import.meta.url).resolve("world-atlas/land-10m.json");
  const world = JSON.parse(readFileSync(path, "utf8"));
  return feature(world, world.objects.land);
}

function boundsAround(from: Point, to: Point): number[] {
  const eastward = wrapLongitude(to[0] - from[0]);
  const [south, north] = [Math.min(from[1], to[1]), Math.max(from[1], to[1])];
  const shrink = Math.cos(Math.min(80, Math.max(-south, north)) * RADIANS);
  const margin = Math.max(MIN_MARGIN, Math.hypot(eastward * shrink, north - south) / 3);
  const west = from[0] + Math.min(0, eastward) - margin / shrink;
  const width = Math.min(360, Math.abs(eastward) + (2 * margin) / shrink);
  return [west, Math.max(-90, south - margin), west + width, Math.min(90, north + margin)];
}

async function readLayer(path: string): Promise<GeoJson> {
  const { features, space, members } = await readGeoJsonFile(path);
  if (space !== "sphere") throw notLonLat(path);
  return { type: "FeatureCollection", features, bbox: members.bbox as number[] | undefined };
}

async function readIncidents(path: string): Promise<Point[]> {
  const { coordinates, space, dimensions, dropped } = await readPointFile(path);
  if (space !== "sphere") throw notLonLat(path);
  for (const [reason, count] of Object.entries(dropped))
    console.error(`${path}: left out ${count} (${reason})`);
  return Array.from({ length: coordinates.length / dimensions }, (_, point) => [
    coordinates[dimensions * point],
    coordinates[dimensions * point + 1],
  ]);
}

function notLonLat(path: string): Error {
  return new Error(`${path} is not in longitude and latitude, and declares no projection.`);
}
