// The layers of the map: the user's files, or the real coast with a simulation on it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import type { Point } from "@trajkit/geometry";
import { readGeoJsonFile, readPointFile } from "@trajkit/io/node";
import { type GeoJson, prepareMap, type RouteMap } from "@trajkit/planning";
import { readScene } from "@trajkit/planning/internal";
import { feature } from "topojson-client";
import { boundsAround, prepareWideEnough } from "./bounds.js";
import type { Flags } from "./flags.js";
import { PASSAGE, simulate } from "./simulation.js";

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
  const { from = PASSAGE.from, to = PASSAGE.to, clearance, snap } = flags;
  const [west, south, east, north] = PASSAGE.bounds;
  const inPassage = [from, to].every(
    ([x, y]) => x >= west && x <= east && y >= south && y <= north,
  );
  const isOwn = [flags.land, flags.incidents, flags.ice, flags.lanes].some(Boolean);
  const isSimulated = inPassage && !isOwn;
  if (!(flags.from && flags.to) && (flags.bounds || !isSimulated)) {
    throw new Error("Give both --from and --to, as LON,LAT. Only the simulation has default ends.");
  }

  const ownLand = await readFlag(flags, "land", readAreas);
  const own = {
    incidents: (await readFlag(flags, "incidents", readIncidents)) ?? [],
    ice: (await readFlag(flags, "ice", readAreas))?.features ?? [],
    lanes: (await readFlag(flags, "lanes", readLayer))?.features ?? [],
  };
  const land = ownLand ?? worldLand();
  const query = { from, to, clearance, snap };
  const sea =
    ownLand || flags.bounds
      ? prepareMap(land, { bounds: flags.bounds, clearance, places: [from, to] })
      : prepareWideEnough(land, isSimulated ? PASSAGE.bounds : boundsAround(query), query);
  const source = (path?: string): string =>
    path ? basename(path) : isSimulated ? "simulated" : "none";
  const sources = {
    land: flags.land ? basename(flags.land) : "Natural Earth, through world-atlas",
    incidents: source(flags.incidents),
    ice: source(flags.ice),
    lanes: source(flags.lanes),
  };
  const weights = isSimulated ? simulate(sea, flags.seed) : own;
  return { from, to, land, sea, isSimulated, sources, ...weights };
}

function worldLand(): GeoJson {
  const path = createRequire(import.meta.url).resolve("world-atlas/land-10m.json");
  const world = JSON.parse(readFileSync(path, "utf8"));
  return feature(world, world.objects.land);
}

/** Reads the file that a flag names, if any. An error names both. */
async function readFlag<Layer>(
  flags: Flags,
  name: keyof Layers["sources"],
  read: (path: string) => Promise<Layer>,
): Promise<Layer | undefined> {
  const path = flags[name];
  if (!path) return undefined;
  return read(path).catch((cause: Error) => {
    throw new Error(`--${name} ${path}: ${cause.message}`, { cause });
  });
}

/** A layer that is checked to hold only polygons, while its file is still known. */
async function readAreas(path: string): Promise<GeoJson> {
  const layer = await readLayer(path);
  readScene(layer, {});
  return layer;
}

async function readLayer(path: string): Promise<GeoJson> {
  const { features, space, members } = await readGeoJsonFile(path);
  if (space !== "sphere") throw notLonLat();
  return { type: "FeatureCollection", features, bbox: members.bbox as number[] | undefined };
}

async function readIncidents(path: string): Promise<Point[]> {
  const { coordinates, space, dimensions, dropped } = await readPointFile(path);
  if (space !== "sphere") throw notLonLat();
  for (const [reason, count] of Object.entries(dropped))
    console.error(`${path}: left out ${count} (${reason})`);
  return Array.from({ length: coordinates.length / dimensions }, (_, point) => [
    coordinates[dimensions * point],
    coordinates[dimensions * point + 1],
  ]);
}

function notLonLat(): Error {
  return new Error("It is not in longitude and latitude, and declares no projection.");
}
