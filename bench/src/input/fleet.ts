// A made-up fleet, and the files that could hold it.
import type { TrajectorySet } from "@trajkit/geometry";
import { coordinatesOf, idOf, pointsOf, trajectoryCount } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import { csvChunks, geoJsonChunks, trajectoryFeatures } from "@trajkit/io";
import type { Content } from "@trajkit/io/node";
import { parquetWriteBuffer } from "hyparquet-writer";

type Fleet = Required<
  Pick<TrajectorySet, "space" | "coordinates" | "offsets" | "ids" | "times" | "occupied">
>;

/** Vehicles that wander with a fix every 15 seconds, with waits, gaps, jumps and hires. */
export function fleetOf(points: number, pointsATrack = 50): Fleet {
  const random = seededRandom(points);
  const coordinates = new Float64Array(2 * points);
  const times = new Float64Array(points);
  const occupied = new Uint8Array(points);
  let [lon, lat, time] = [0, 0, 0];
  for (let point = 0; point < points; point++) {
    if (point % pointsATrack === 0)
      [lon, lat, time] = [
        -8.7 + random() / 5,
        41 + random() / 5,
        1.6e9 + Math.floor(1e6 * random()),
      ];
    const pace = point % 70 < 15 ? 1e-4 : 4e-3;
    lon += pace * (random() - 0.5);
    lat += pace * (random() - 0.5);
    time += random() < 0.01 ? 4000 : 15;
    coordinates[2 * point] = Math.round(1e5 * lon) / 1e5;
    coordinates[2 * point + 1] = Math.round(1e5 * (random() < 0.002 ? lat + 1 : lat)) / 1e5;
    times[point] = time;
    occupied[point] = Number(point % 30 < 20);
  }
  const count = points / pointsATrack;
  const offsets = new Uint32Array(count + 1).map((_, track) => track * pointsATrack);
  return {
    space: "sphere",
    coordinates,
    offsets,
    times,
    occupied,
    ids: Array.from({ length: count }, (_, track) => `${track}`),
  };
}

const isoOf = (time: number): string => new Date(1000 * time).toISOString().slice(0, 19);

function* each<Item>(count: number, itemAt: (index: number) => Item): Generator<Item> {
  for (let index = 0; index < count; index++) yield itemAt(index);
}

function fixes(
  set: Fleet,
  pointAt: (row: number) => number,
): Generator<[string, number, number, number]> {
  return each(set.times.length, (row) => {
    const point = pointAt(row);
    return [
      set.ids[Math.floor(point / set.offsets[1])],
      set.coordinates[2 * point],
      set.coordinates[2 * point + 1],
      set.times[point],
    ];
  });
}

function* gpx(set: Fleet): Generator<string> {
  yield '<gpx version="1.1">\n';
  yield* each(trajectoryCount(set), (track) => {
    const points = pointsOf(set, track).map(
      ([lon, lat], k) =>
        `<trkpt lat="${lat}" lon="${lon}"><time>${isoOf(set.times[set.offsets[track] + k])}Z</time></trkpt>\n`,
    );
    return `<trk><name>${track}</name><trkseg>\n${points.join("")}</trkseg></trk>\n`;
  });
  yield "</gpx>\n";
}

function* mapped<From, To>(items: Iterable<From>, change: (item: From) => To): Generator<To> {
  for (const item of items) yield change(item);
}

const lines = (set: Fleet, spell: (track: number) => string): Content =>
  csvChunks(
    ["id", "line"],
    each(trajectoryCount(set), (track) => [idOf(set, track), spell(track)]),
  );

/** The fleet in each format. */
export const FORMATS: Readonly<Record<string, (set: Fleet) => Content>> = {
  "CSV, id,lon,lat": (set) =>
    csvChunks(
      ["id", "lon", "lat"],
      mapped(fixes(set, Number), (fix) => fix.slice(0, 3)),
    ),
  "CSV, interleaved, with ISO times": (set) => {
    const tracks = trajectoryCount(set);
    const rows = fixes(set, (row) => set.offsets[row % tracks] + Math.floor(row / tracks));
    return csvChunks(
      ["MMSI", "LON", "LAT", "BaseDateTime", "SOG", "VesselName"],
      mapped(rows, ([id, lon, lat, time]) => [id, lon, lat, isoOf(time), 12.5, `VESSEL ${id}`]),
    );
  },
  POLYLINE: (set) => lines(set, (track) => JSON.stringify(pointsOf(set, track))),
  WKT: (set) =>
    lines(
      set,
      (track) =>
        `LINESTRING (${coordinatesOf(set, track)
          .join(" ")
          .replace(/(\S+ \S+) /g, "$1, ")})`,
    ),
  GeoJSON: (set) => geoJsonChunks(trajectoryFeatures(set)),
  GPX: gpx,
  Parquet: (set) => {
    const rows = [...fixes(set, Number)];
    const columnData = ["id", "lon", "lat", "time"].map((name, column) => ({
      name,
      data: rows.map((row) => row[column]),
      type: column === 0 ? ("STRING" as const) : ("DOUBLE" as const),
    }));
    return new Uint8Array(parquetWriteBuffer({ columnData }));
  },
};
