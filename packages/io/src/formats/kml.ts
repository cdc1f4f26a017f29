// KML as a table of placemarks. Programs often draw one track twice, as a line and with its times.
import { sum } from "@trajkit/geometry/internal";
import type { Position } from "geojson";
import { drop, type Log } from "../log.js";
import type { Table } from "../table/table.js";
import type { TextSource } from "../text.js";
import { uniqueNames } from "../unique.js";
import { tableOfFeatures } from "./features.js";
import type { Content, Request } from "./format.js";
import { type Folder, type Placemark, readPlacemarks } from "./kml-placemarks.js";

/** Timed points are often a track a folder. */
const DECLARED = new Map([["folder", { role: "index" } as const]]);

export async function openKml(source: TextSource, log: Log, { content }: Request): Promise<Table> {
  const all = await readPlacemarks(source);
  const chosen = new Set(choose(all, content));
  const placemarks = all.filter((placemark) => chosen.has(placemark) || placemark.fault);
  drop(log, `placemarks beside the ${content}`, all.length - placemarks.length);
  const folderNames = nameFolders(placemarks);
  const features = placemarks.map(
    ({ geometry, properties, folders, fault }) =>
      fault ?? {
        type: "Feature",
        id: content === "points" ? properties.name : undefined,
        geometry,
        properties: { folder: folderNames.get(folders.at(-1)), ...properties },
      },
  );
  const about = { name: source.name, format: "KML", unit: "placemark", declared: DECLARED };
  return tableOfFeatures(about, [features].values());
}

/** The placemarks that hold the content; all of them if none does, for the reader to say so. */
function choose(all: readonly Placemark[], content: Content): readonly Placemark[] {
  const ofType = (type: RegExp): Placemark[] =>
    all.filter(({ geometry }) => type.test(`${geometry?.type}`));
  const points = ofType(/Point/);
  const wanted =
    content === "tracks"
      ? chooseTracks(ofType(/LineString/), points)
      : content === "shapes"
        ? ofType(/Polygon|LineString/)
        : points;
  return wanted.length > 0 ? wanted : all;
}

function chooseTracks(
  lines: readonly Placemark[],
  points: readonly Placemark[],
): readonly Placemark[] {
  const timedLines = new Set(lines.filter(({ properties }) => properties.times).map(outlineOf));
  if (timedLines.size > 0)
    return lines.filter((line) => line.properties.times || !timedLines.has(outlineOf(line)));
  const timed = points.filter(({ properties }) => properties.timestamp);
  // A few timed points only mark the ends or the laps of a line.
  if (2 * timed.length > sum(lines.map((line) => positionsOf(line).length))) return timed;
  return lines.length > 0 ? lines : points;
}

function positionsOf({ geometry }: Placemark): Position[] {
  if (geometry?.type === "LineString") return geometry.coordinates;
  return geometry?.type === "MultiLineString" ? geometry.coordinates.flat() : [];
}

/** Tells whether two lines are the same, by their ends and their numbers of points. */
function outlineOf(line: Placemark): string {
  const positions = positionsOf(line);
  return `${positions.length} ${positions[0]} ${positions.at(-1)}`;
}

/** Names each folder by the part of its path that differs from the others'. None if there is just one. */
function nameFolders(placemarks: readonly Placemark[]): Map<Folder | undefined, string> {
  const paths = [...new Map(placemarks.map(({ folders }) => [folders.at(-1), folders])).values()];
  if (paths.length < 2) return new Map();
  const isShared = paths[0].map((own, level) =>
    paths.every((path) => path[level]?.name === own.name),
  );
  const names = paths.map(
    (path) =>
      path.flatMap(({ name }, level) => (isShared[level] ? [] : name)).join("/") || "folder",
  );
  return new Map(uniqueNames(names).map((name, at) => [paths[at].at(-1), name]));
}
