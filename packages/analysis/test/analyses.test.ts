import { fanOfTrips, partitionOf, tripsCsv } from "@support/trips";
import {
  cluster,
  InputError,
  inspect,
  matrix,
  points,
  predict,
  readTrips,
  route,
  similar,
} from "@trajkit/analysis";
import { pointsOf, subset } from "@trajkit/geometry";
import { sspd } from "@trajkit/shape";
import { describe, expect, test } from "vitest";

const DEGREE = (6_371_008.8 * Math.PI) / 180;
const textOf = (content) => [...content].join("");
const failure = (code, message) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

/** Level lines on the equator, at these thousandths of a degree north. */
const LEVELS = { a: 0, b: 1, c: 3, d: 50 };
const level = `id,lon,lat\n${Object.entries(LEVELS)
  .flatMap(([id, y]) => [0, 0.01].map((x) => `${id},${x},${y / 1000}`))
  .join("\n")}`;

const fix = (id, minute, lon, type) =>
  `${id},${new Date(6e4 * minute + 1.6e12).toISOString()},${lon},0,${type}`;
const drive = (start) =>
  Array.from({ length: 30 }, (_, k) => fix("van", start + k, (start + k) / 200, "diesel"));
/** A van with a two-hour gap, and a parked one. */
const fleet = [
  "Vehicle,Time,Lon,Lat,Fuel",
  ...drive(0),
  ...drive(150),
  fix("parked", 0, 1, "gas"),
  fix("parked", 1, 1, "gas"),
].join("\n");

test("trips are a set in their own space, prepared by quantities with units", async () => {
  const trips = await readTrips(level, { minLength: "1.1km" });
  expect(sspd(pointsOf(trips, 0), pointsOf(trips, 1))).toBeCloseTo(DEGREE / 1000, 3);
  await expect(readTrips(level, { minLength: "1.2km" })).rejects.toEqual(
    failure("missing-data", /too short: 4/),
  );
});

test("a clustering gives each trip with its id, its source and its attributes", async () => {
  const result = await cluster(await readTrips(fleet, { splitGap: "1h", skip: "still" }), {
    clusters: 3,
  });
  expect(result.trips).toMatchObject([
    { id: "van#1", source: "van", Fuel: "diesel" },
    { id: "van#2", source: "van", Fuel: "diesel" },
    { id: "parked", source: "parked", Fuel: "gas" },
  ]);
  expect(result.routes.map(({ exemplar }) => exemplar)).toEqual(
    result.trips.toSorted((a, b) => a.cluster - b.cluster).map(({ id }) => id),
  );
});

test("waits are collapsed only for clustering on the sphere, and that is said", async () => {
  const pointsIn = async (result) => (await result).summary.points;
  const skip = ["still"];
  const trips = await readTrips(fleet, { skip });
  expect(await pointsIn(cluster(trips))).toBe(61);
  expect(await pointsIn(cluster(trips, { asGiven: true }))).toBe(62);
  expect(await pointsIn(cluster(trips, { keepStationary: true }))).toBe(62);
  expect(await pointsIn(cluster(fleet, { space: "plane", skip }))).toBe(62);
  expect(await pointsIn(matrix(trips))).toBe(62);
  expect((await cluster(trips)).notes.join()).toContain("`keepStationary` keeps them");
});

test("a part of some trips is clustered as that part", async () => {
  const result = await cluster(subset(await readTrips(level), [3, 0]), { clusters: 2 });
  expect(result.trips.map(({ id }) => id)).toEqual(["d", "a"]);
});

test("a report states what was found, and no option", async () => {
  const report = textOf((await cluster(fleet)).files()["report.html"]);
  expect(report.includes("Cut 2 tracks into 2 trips at gaps of over 5 min.")).toBe(true);
  expect(/splitGap|--split-gap/.test(report)).toBe(false);
});

describe("assignTo", () => {
  test("repeats the earlier preparation, which options overrule", async () => {
    const first = await cluster(fleet, { splitGap: "30min", minFixes: 2 });
    const stored = textOf(first.files()["model.jsonl"]);
    for (const assignTo of [first, stored])
      expect((await cluster(fleet, { assignTo })).set).toEqual(first.set);
    expect((await cluster(fleet, { assignTo: stored, minFixes: 3 })).set.ids).toEqual([
      "van#1",
      "van#2",
    ]);
  });

  const rows = ["a,1,0,0,9", "a,1,0.01,0,8", "b,1,0,1,7", "b,1,0.01,1,6"].join("\n");

  test("reads the columns that the earlier run was given", async () => {
    const file = `hull,trip_id,p,q,time\n${rows}`;
    const first = await cluster(file, { id: "hull", lon: "p", lat: "q", time: "none" });
    expect((await cluster(file, { assignTo: first })).set).toEqual(first.set);
    expect((await cluster(file, { assignTo: first, id: "trip_id" })).set.ids).toEqual(["1"]);
  });

  test("finds the columns anew in a file that lacks those", async () => {
    const first = await cluster(`hull,trip_id,p,q,n\n${rows}`, { id: "hull", lon: "p", lat: "q" });
    const { set } = await cluster(`id,n,lon,lat,m\n${rows}`, { assignTo: first });
    expect([set.ids, set.coordinates]).toEqual([first.set.ids, first.set.coordinates]);
  });

  test("converts no projection for a planar model, and converts it for any other", async () => {
    const geometry = {
      type: "LineString",
      coordinates: [
        [500_000, 0],
        [500_100, 0],
      ],
    };
    const crs = { type: "name", properties: { name: "EPSG:32631" } };
    const file = JSON.stringify({
      type: "FeatureCollection",
      crs,
      features: [{ type: "Feature", geometry }],
    });
    const planar = await cluster("x,y\n500000,3\n500100,3", { clusters: 1 });
    expect((await cluster(file, { assignTo: planar })).trips[0].outlierScore).toBeCloseTo(3, 6);
    expect(
      (await cluster(file, { assignTo: await cluster(level) })).set.coordinates[0],
    ).toBeCloseTo(3, 6);
  });
});

test("a user's own distance clusters trips, and its result has no model file", async () => {
  const trips = fanOfTrips(12);
  const betweenEnds = (a, b) => Math.hypot(a.at(-1)[0] - b.at(-1)[0], a.at(-1)[1] - b.at(-1)[1]);
  const result = await cluster(tripsCsv(trips), { distance: betweenEnds, clusters: 4 });
  expect(partitionOf(result.labels)).toEqual(trips.map((_, trip) => trip % 4));
  expect(result.summary).toMatchObject({ distance: "betweenEnds", unit: null });
  expect(Object.keys(result.files())).not.toContain("model.jsonl");
});

test("bare arrays are planar trips", async () => {
  const { ids, values } = await matrix(
    [0, 3, 7].map((y) => [
      [0, y],
      [10, y],
    ]),
  );
  expect([ids, [...values]]).toEqual([
    ["0", "1", "2"],
    [3, 7, 4],
  ]);
});

test("similar trips come with their ids, nearest first", async () => {
  const near = (id, steps) =>
    expect.objectContaining({ id, distance: expect.closeTo((steps * DEGREE) / 1000, 3) });
  expect((await similar(level, { to: "b", count: 2 })).trips).toEqual([near("a", 1), near("c", 2)]);
  expect((await similar(level, { to: "b", radius: "200m" })).trips).toEqual([near("a", 1)]);
});

test.each([
  ["unknown-option", /`cluster`/, () => cluster(level, { cluster: 2 })],
  ["unknown-option", /`out`/, () => cluster(level, { out: "routes" })],
  ["unknown-option", /`clusters`/, () => inspect(level, { clusters: 2 })],
  ["unknown-option", /`eps`/, () => points(level, { eps: 2 })],
  ["invalid-option", /`epsilon` does not apply to sspd/, () => matrix(level, { epsilon: "5m" })],
  [
    "invalid-option",
    /lcss is not a length/,
    () => cluster(level, { distance: "lcss", height: "5m" }),
  ],
  [
    "invalid-option",
    /`id` applies to files/,
    async () => cluster(await readTrips(level), { id: "id" }),
  ],
  ["invalid-option", /no trip has that id/, () => similar(level, { to: "z" })],
  ["missing-option", /as `to`, or .* as `like`/, () => similar(level)],
  ["missing-option", /`history` is required/, () => predict(level)],
  ["missing-option", /`from` and `to`/, () => route("{}")],
  ["missing-data", /no layer of obstacles/, () => route([], { from: [0, 0], to: [1, 1] })],
  [
    "invalid-option",
    /`assignTo` must be/,
    async () => cluster(level, { assignTo: (await cluster(level)).model }),
  ],
  [
    "space-mismatch",
    /planar coordinates/,
    async () => cluster("x,y\n1000,1", { assignTo: await cluster(level) }),
  ],
])("the fault %s is an InputError: %s", async (code, message, call) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toEqual(failure(code, message));
});

test("an aborted signal rejects, and progress ends with all done", async () => {
  await expect(cluster(level, { signal: AbortSignal.abort(new Error("stop")) })).rejects.toThrow(
    "stop",
  );
  const calls = [];
  await cluster(level, { onProgress: (...call) => calls.push(call) });
  expect([calls[0], calls.at(-1)]).toEqual([
    [0, 6, "distances"],
    [6, 6, "distances"],
  ]);
});
