// KML, FIT, GPX's waypoints, MF-JSON and Google's location history.
import { readGeoJson, readPoints } from "@trajkit/io";
import { expect, test } from "vitest";
import { fitOf, zipOf } from "./binary-samples.js";
import { SAMPLES } from "./samples.js";
import { read, utc } from "./support.js";

const T0 = utc("2021-03-20T10:00");
const iso = (minutes) => new Date(1000 * (T0 + 60 * minutes)).toISOString();
/** Each fix as "minutes lon lat", and the value of a column. */
async function fixesIn(data, column) {
  const { set } = await read(data, { attributes: true });
  return Array.from(set.times, (time, at) => {
    const values = [(time - T0) / 60, ...set.coordinates.slice(2 * at, 2 * at + 2)];
    return [...values, ...(column ? [set.pointColumns[column][at]] : [])].join(" ");
  });
}

const kml = (body) => `<kml xmlns:gx="g"><Document><name>All</name>${body}</Document></kml>`;
const mark = (body) => `<Placemark>${body}</Placemark>`;
const timedPoint = (minutes, place) =>
  mark(
    `<TimeStamp><when>${iso(minutes)}</when></TimeStamp><Point><coordinates>${place}</coordinates></Point>`,
  );
const line = (places) => `<LineString><coordinates>${places}</coordinates></LineString>`;
const gxTrack = (
  minutes,
  place,
  knots,
) => `<gx:Track><when>${iso(minutes)}</when><gx:coord>${place} 9</gx:coord>
  <ExtendedData><SchemaData><gx:SimpleArrayData name="knots"><gx:value>${knots}</gx:value></gx:SimpleArrayData></SchemaData></ExtendedData></gx:Track>`;

test("a KML MultiTrack is one track with its values, and the line that draws it is left out", async () => {
  const data =
    '<ExtendedData><Data name="kind"><displayName>Kind</displayName><value>tug</value></Data></ExtendedData>';
  const tracks = `<gx:MultiTrack>${gxTrack(0, "1 2", 5)}${gxTrack(1, "3 4", 6)}</gx:MultiTrack>`;
  const file = kml(mark(`<name>Ida</name>${data}${tracks}`) + mark(line("1,2,9 3,4,9")));
  expect(await fixesIn(file, "knots")).toEqual(["0 1 2 5", "1 3 4 6"]);
  const { set } = await read(await zipOf({ "doc.kml": file, "files/a.png": "" }), {
    attributes: true,
  });
  expect([set.ids, set.tripColumns.kind]).toEqual([["Ida"], ["tug"]]);
});

test("timed KML points are a track a folder, unless they only mark the ends of a line", async () => {
  const folder = (name, x) =>
    `<Folder><name>${name}</name><Folder><name>Points</name>${timedPoint(1, `${x},4`)}${timedPoint(0, `${x},2`)}</Folder>${mark(line(`${x},2 ${x},4`))}</Folder>`;
  const file = kml(folder("a", 1) + folder("b", 5));
  expect((await read(file)).set.ids).toEqual(["a", "b"]);
  expect(await fixesIn(file)).toEqual(["0 1 2", "1 1 4", "0 5 2", "1 5 4"]);
  const marked = kml(
    timedPoint(0, "1,1") + timedPoint(9, "4,4") + mark(line("1, 1\n2,2 3,3,0 4,4")),
  );
  expect([...(await read(marked)).set.coordinates]).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
  expect([...(await readPoints(marked)).coordinates]).toEqual([1, 1, 4, 4]);
});

test("a KML area has its holes, and not the point of its label", async () => {
  const ring = (side, places) =>
    `<${side}BoundaryIs><LinearRing><coordinates>${places}</coordinates></LinearRing></${side}BoundaryIs>`;
  const polygon = `<Polygon>${ring("inner", "2,1 3,1 3,2 2,1")}${ring("outer", "0,0 9,0 9,9 0,0")}</Polygon>`;
  const file = kml(
    mark(`<MultiGeometry><Point><coordinates>5,5</coordinates></Point>${polygon}</MultiGeometry>`),
  );
  const [{ geometry }] = (await readGeoJson(file)).features;
  expect(JSON.stringify(geometry.coordinates)).toBe(
    "[[[[0,0],[9,0],[9,9],[0,0]],[[2,1],[3,1],[3,2],[2,1]]]]",
  );
  await expect(readGeoJson(file.replace("9,9", "9;9"))).rejects.toThrow(
    /line 1: the placemark has "9;9"/,
  );
});

test("FIT gives the records that have a position, from every file of a chain", async () => {
  const first = fitOf([
    [T0, null, null, 80],
    [T0 + 60, -135, 45, 90],
  ]);
  const file = Buffer.concat([first, fitOf([[T0 + 120, 90, -22.5, 100]])]);
  expect(await fixesIn(file, "heart_rate")).toEqual(["1 -135 45 90", "2 90 -22.5 100"]);
  expect(await read(file)).toMatchObject({ dropped: { "rows without a position": 1 }, notes: [] });
});

test("GPX gives its waypoints as points, with their names, or else the points of its tracks", async () => {
  const waypoints = '<wpt lat="1" lon="2"><name>Hut</name></wpt><wpt lat="3" lon="4"/>';
  const { coordinates, ids } = await readPoints(SAMPLES.gpx.replace("<trk>", `${waypoints}<trk>`));
  expect([[...coordinates], ids]).toEqual([
    [2, 1, 4, 3],
    ["Hut", ""],
  ]);
  expect((await readPoints(SAMPLES.gpx)).rowCount).toBe(5);
});

const PLACES = JSON.parse("[[1,2],[3,4],[5,6]]");
const DATETIMES = [0, 1, 2].map(iso);

test("an MF-JSON trajectory has its times, and values for each step or for the whole line", async () => {
  const properties = { datetimes: DATETIMES, state: ["walk", "run"], seats: [4] };
  const file = JSON.stringify({
    type: "Feature",
    id: "A",
    geometry: { type: "LineString", coordinates: PLACES },
    properties,
  });
  expect(await fixesIn(file, "state")).toEqual(["0 1 2 walk", "1 3 4 run", "2 5 6 run"]);
  expect((await read(file, { attributes: true })).set.tripColumns).toEqual({
    seats: Float64Array.of(4),
  });
});

test.each([
  ["Linear", 15],
  ["Step", 10],
  ["Discrete", NaN],
])(
  "an MF-JSON prism has its %s properties at the times of its points",
  async (interpolation, middle) => {
    const prism = (from, to) => ({
      type: "MovingPoint",
      coordinates: PLACES.slice(from, to),
      datetimes: DATETIMES.slice(from, to),
    });
    const temporalProperties = [
      {
        datetimes: [1000 * T0, iso(2)],
        wind: { type: "Measure", values: [10, 20], interpolation },
      },
    ];
    for (const temporalGeometry of [
      prism(0, 3),
      { type: "MovingGeometryCollection", prisms: [prism(0, 2), prism(2, 3)] },
    ]) {
      const features = [
        { type: "Feature", properties: { name: "Ida" }, temporalGeometry, temporalProperties },
      ];
      const file = JSON.stringify({ type: "FeatureCollection", features });
      expect(await fixesIn(file, "wind")).toEqual(["0 1 2 10", `1 3 4 ${middle}`, "2 5 6 20"]);
      expect(await read(file)).toMatchObject({
        set: { ids: ["Ida"] },
        sources: [{ format: "MF-JSON" }],
      });
    }
  },
);

const e7 = (lon, lat) => ({ latitudeE7: lat * 1e7, longitudeE7: lon * 1e7 });
const span = (from, to) => ({ startTime: iso(from), endTime: iso(to) });
const SEMANTIC = {
  timelineObjects: [
    {
      activitySegment: {
        ...{ startLocation: e7(-1, 2), endLocation: e7(5, 6), activityType: "CYCLING" },
        duration: { startTimestamp: iso(0), endTimestamp: iso(2) },
        simplifiedRawPath: {
          points: [{ latE7: 4e7, lngE7: 3e7, timestampMs: `${1000 * T0 + 60_000}` }],
        },
      },
    },
    {
      placeVisit: {
        location: e7(5, 7),
        duration: { startTimestamp: iso(3), endTimestamp: iso(9) },
      },
    },
  ],
};
const onDevice = (placeOf, path) => [
  {
    ...span(0, 2),
    activity: { start: placeOf(2, -1), end: placeOf(6, 5), topCandidate: { type: "CYCLING" } },
  },
  { ...span(3, 9), visit: { hierarchyLevel: "0", topCandidate: { placeLocation: placeOf(7, 5) } } },
  { ...span(4, 5), visit: { hierarchyLevel: 1, topCandidate: { placeLocation: placeOf(8, 8) } } },
  { ...span(-60, 60), timelinePath: path },
];
const android = (path) => onDevice((lat, lon) => ({ latLng: `${lat}.0°, ${lon}.0°` }), path);

test.each([
  ["Takeout's semantic history", SEMANTIC],
  [
    "Android's timeline",
    { semanticSegments: android([{ point: "4.0°, 3.0°", time: "2021-03-20T12:01:00.000+02:00" }]) },
  ],
  [
    "Android's raw signals",
    {
      userLocationProfile: { frequentPlaces: [{ placeLocation: "9°, 9°" }] },
      semanticSegments: android([]),
      rawSignals: [{ wifiScan: {} }, { position: { LatLng: "4.0°, 3.0°", timestamp: iso(1) } }],
    },
  ],
  [
    "iOS's timeline",
    onDevice(
      (lat, lon) => `geo:${lat},${lon}`,
      [{ point: "geo:4,3", durationMinutesOffsetFromStartTime: "61" }],
    ),
  ],
])("%s gives journeys, paths and visits as one track", async (_, history) => {
  expect(await fixesIn(JSON.stringify(history, null, 2), "activity")).toEqual([
    ...["0 -1 2 CYCLING", "1 3 4 CYCLING", "2 5 6 CYCLING"],
    ...["3 5 7 STILL", "9 5 7 STILL"],
  ]);
});

test("Takeout's records are a track a device, wherever the file is cut into pieces", async () => {
  const locations = Array.from({ length: 3000 }, (_, at) => ({
    latitudeE7: at,
    longitudeE7: 2 ** 32 - 1e7,
    note: '\\"}{\\'.repeat(at % 7),
    deviceTag: -7 - (at % 2),
    timestamp: iso(at),
  }));
  const file = JSON.stringify({ locations });
  const { set } = await read(
    await zipOf({
      "Records.json": file,
      "Settings.json": '{"on":true}',
      "Semantic Location History/2021/a.json": JSON.stringify(SEMANTIC),
    }),
  );
  expect([set.ids, [...set.offsets], set.times[1] - T0]).toEqual([
    ["-7", "-8"],
    [0, 1500, 3000],
    120,
  ]);
  expect([...set.coordinates.slice(-2)]).toEqual([-1, 2999 / 1e7]);
  await expect(read(file.slice(0, -2))).rejects.toThrow(/cut short/);
  const indented = JSON.stringify({ locations }, null, 1).replace('"latitudeE7": 2000', "?");
  await expect(read(indented)).rejects.toThrow(/line 14004/);
});
