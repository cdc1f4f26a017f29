// What `trips` and `cluster` give back: tables, geometry and words.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { readTrajectories } from "@trajkit/io";
import { describe, expect, test } from "vitest";
import { cluster, trips } from "../src/index.js";
import { FERRIES, iso, userFolder } from "./ferries.js";

const DEGREE = (6_371_008.8 * Math.PI) / 180;

test("trips.csv and stops.csv say when, where, how far and what, with no flags", async () => {
  const { run, lines, table, at } = userFolder();
  expect(run("trips in.csv --out out").stdout).toContain("18 trips and 21 stops");
  expect(lines("out/trips.csv")[0]).toBe(
    "id,source,start,end,duration,length,start_lon,start_lat,end_lon,end_lat,Kind,Owner,input_Length",
  );
  const [first] = table("out/trips.csv");
  expect(first).toMatchObject({
    id: "a#1",
    source: "a",
    start: iso(1, 7, 0),
    end: iso(1, 7, 20),
    duration: "1200",
    start_lon: "0",
    end_lon: "0.2",
    Kind: "passenger",
    input_Length: "30",
  });
  expect(Number(first.length)).toBeCloseTo(0.2 * DEGREE, 2);
  expect(table("out/stops.csv")[1]).toEqual({
    source: "a",
    start: iso(1, 7, 20),
    end: iso(1, 17, 0),
    duration: "34800",
    lon: "0.2",
    lat: "0.0002",
  });

  const result = await trips(at("in.csv"));
  expect(result.trips[0]).toMatchObject({
    id: "a#1",
    start: new Date(first.start),
    duration: 1200,
    input_Length: 30,
  });
  expect(result.stops).toHaveLength(21);
});

test("planar trips without times have x and y, and empty times", async () => {
  const { files } = await trips([
    [
      [0, 0],
      [3, 4],
    ],
  ]);
  expect([...files()["trips.csv"]].join("")).toBe(
    "id,source,start,end,duration,length,start_x,start_y,end_x,end_y\n0,0,,,,5,0,0,3,4\n",
  );
});

describe("labelRows", () => {
  test("gives every row back in order, with its trip and cluster", async () => {
    const { at, lines, table } = userFolder();
    await cluster(at("in.csv"), { labelRows: true, out: at("out") });
    expect(lines("out/rows.csv").map((line) => line.split(",").slice(2).join())).toEqual(
      FERRIES.split("\n"),
    );
    const listed = table("out/trips.csv");
    for (const row of table("out/rows.csv")) {
      const trip = listed.find(
        ({ source, start, end }) => source === row.mmsi && start <= row.time && row.time <= end,
      );
      expect([row.trip, row.cluster]).toEqual(trip ? [trip.id, trip.cluster] : ["", "-1"]);
    }
  });

  test("joins the columns of several files, and keeps the input's own trip column apart", async () => {
    const { at, lines } = userFolder({
      "1.csv": "id,x,y,Trip\np,0,0,u\np,9,0,u\n",
      "2.csv": "y;x;id;note\n-1,5;0;q;=1\n-1,5;9;q;\n",
    });
    await trips([at("1.csv"), at("2.csv")], { id: "id", labelRows: true, out: at("out") });
    expect(lines("out/rows.csv")).toEqual([
      "trip,id,x,y,input_Trip,note",
      "p,p,0,0,u,",
      "p,p,9,0,u,",
      `q,q,0,"-1,5",,'=1`,
      'q,q,9,"-1,5",,',
    ]);
  });

  test("gives a row for each point of a file that is no table", async () => {
    const gpx =
      '<gpx><trk><name>walk</name><trkseg><trkpt lon="1" lat="2"/><trkpt lon="1.1" lat="2"/></trkseg></trk></gpx>';
    const { at, lines } = userFolder({ "in.gpx": gpx });
    await trips(at("in.gpx"), { labelRows: true, out: at("out") });
    expect(lines("out/rows.csv")).toEqual([
      "trip,source,time,lon,lat",
      "walk,walk,,1,2",
      "walk,walk,,1.1,2",
    ]);
  });

  test("refuses standard input, which cannot be read twice", () => {
    expect(userFolder().run("trips - --label-rows --out out", { input: FERRIES }).stderr).toMatch(
      /cannot be read twice, as --label-rows needs/,
    );
  });
});

test.each([
  ["geojson", "clusters.geojson"],
  ["geoparquet", "clusters.parquet"],
])("%s holds the trips with their times and attributes", async (format, name) => {
  const { at } = userFolder();
  const { set, labels } = await cluster(at("in.csv"), { format, out: at("out") });
  const { set: back } = await readTrajectories(readFileSync(at(`out/${name}`)), {
    attributes: ["cluster", "Kind"],
  });
  expect([back.ids, back.coordinates, back.times]).toEqual([set.ids, set.coordinates, set.times]);
  expect(back.tripColumns).toEqual({
    cluster: Float64Array.from(labels),
    Kind: set.tripColumns.Kind,
  });
});

test("a time is the fourth number of a position, also where a line is cut at the antimeridian", async () => {
  const result = await trips({
    name: "in.csv",
    data: `lon,lat,time\n179,0,${iso(1, 0, 0)}\n-177,0,${iso(1, 4, 0)}\n`,
  });
  const { geometry } = JSON.parse([...result.files()["trips.geojson"]].join("")).features[0];
  const at = (lon, hour) => [lon, 0, 0, Date.parse(iso(1, hour, 0)) / 1000];
  expect(geometry.coordinates).toEqual([
    [at(179, 0), at(180, 1)],
    [at(-180, 1), at(-177, 4)],
  ]);
});

test("a run removes the files that only the earlier result had, and none of the user's", async () => {
  const { at } = userFolder();
  await cluster(at("in.csv"), { format: "geoparquet", labelRows: true, out: at("out") });
  await cluster(at("in.csv"), { out: at("out") });
  expect(readdirSync(at("out"))).toEqual([
    "clusters.geojson",
    "labels.csv",
    "model.jsonl",
    "report.html",
    "stops.csv",
    "summary.json",
    "trips.csv",
  ]);
  writeFileSync(at("out/rows.csv"), "trip,mine\n");
  await cluster(at("in.csv"), { out: at("out") });
  await expect(cluster(at("in.csv"), { labelRows: true, out: at("out") })).rejects.toThrow(
    /rows\.csv would be lost/,
  );
});

test("each route is told in numbers and words, and the report holds only the named attribute", async () => {
  const { at, read } = userFolder();
  const { routes } = await cluster(at("in.csv"), {
    by: "kind",
    timezone: "Asia/Tokyo",
    out: at("out"),
  });
  const east = routes.find(({ direction }) => direction === "east");
  expect(routes.map(({ direction }) => direction).sort()).toEqual(["east", "west"]);
  expect(east).toMatchObject({
    size: 9,
    movers: 3,
    medianDuration: 1200,
    departureHours: Array.from({ length: 24 }, (_, hour) => (hour === 16 ? 9 : 0)),
    by: [
      { value: "passenger", trips: 6 },
      { value: "cargo", trips: 3 },
    ],
    description: "East, 22.2 km in 20 min: 9 trips by 3 movers, leaving between 16:00 and 17:00.",
  });
  const report = read("out/report.html");
  for (const text of [
    east.description,
    "passenger: 6; cargo: 3",
    "2024-03-01 to 2024-03-03",
    "A stop lasts at least",
  ])
    expect(report).toContain(text);
  expect(report + read("out/model.jsonl") + read("out/summary.json")).not.toContain("Owner a");
  await expect(cluster(at("in.csv"), { by: "Flag" })).rejects.toThrow(
    /no attribute "Flag".*"Kind"/,
  );
});

test("routes are broken down by the id column too, and a column is named as for `where`", async () => {
  const { at } = userFolder();
  const { routes, summary } = await cluster(at("in.csv"), { by: "MMSI" });
  expect([summary.by, routes[0].by]).toEqual([
    "mmsi",
    ["a", "b", "c"].map((value) => ({ value, trips: 3 })),
  ]);
  expect((await cluster(at("in.csv"), { by: "_kind" })).summary.by).toBe("Kind");
  await expect(cluster(at("in.csv"), { by: 5 })).rejects.toThrow(/no attribute "5" for `by`/);
});

test("a missing value is no mover", async () => {
  const rows = ["u", "", "v"].flatMap((van, trip) => [0, 9].map((x) => `${trip},${x},0,${van}`));
  const data = ["trip_id,x,y,vehicle_id", ...rows].join("\n");
  expect((await cluster({ name: "in.csv", data }, { id: "trip_id" })).routes[0].movers).toBe(2);
});

describe("trips that are given as trips", () => {
  const line = (id, points) => points.map(([x, y]) => `${id},${10 + x / 100},${50 + y / 100}`);
  const along = (id, dy) =>
    line(
      id,
      [0, 1, 2, 3].map((x) => [x, dy]),
    );
  const moving = [
    along("a", 0),
    along("b", 0.01),
    along("c", 0.02),
    line(
      "rogue",
      [0, 1, 2, 3].map((y) => [0, -y]),
    ),
  ];
  const csv = (lines) => ({
    name: "in.csv",
    data: ["trip_id,lon,lat", ...lines.flat()].join("\n"),
  });
  const input = csv([
    line("parked", [
      [9, 9],
      [9, 9.0001],
      [9, 9],
    ]),
    ...moving,
  ]);

  test("keep their rows: one that stands still or is alone has -1, and the lone one is the oddest", async () => {
    const result = await cluster(input);
    expect([...result.files()["labels.csv"]].join("")).toBe(
      "id,cluster\nparked,-1\na,0\nb,0\nc,0\nrogue,-1\n",
    );
    const report = [...result.files()["report.html"]].join("");
    const listed = [
      ...report
        .slice(report.indexOf('id="outliers"'))
        .split("</table>")[0]
        .matchAll(/>(parked|rogue|[abc])</g),
    ].map(([, id]) => id);
    expect(listed).toEqual(result.summary.outliers.map(({ id }) => id));
    expect([listed[0], result.summary.still, result.routes[0].exemplar]).toEqual(["rogue", 1, "b"]);
  });

  test("are all in a cluster when the number of clusters is given", async () => {
    expect([...(await cluster(input, { clusters: 3 })).labels]).toEqual([1, 0, 0, 0, 2]);
  });

  test.each([{}, { clusters: 2 }])(
    "with swapped coordinates fit no route of %j, and are told why",
    async (options) => {
      const assignTo = await cluster(csv(moving), options);
      const result = await cluster(csv(moving), { assignTo, lon: "lat", lat: "lon" });
      expect([...result.labels]).toEqual([-1, -1, -1, -1]);
      expect(result.notes.at(-1)).toMatch(/^No trip fits an earlier route.*look swapped/);
    },
  );
});

test.each([
  ["settings", "summary.json"],
  ["assignTo", "model.jsonl"],
])("an earlier result for %s that cannot be read is named", async (option, file) => {
  const { at } = userFolder();
  mkdirSync(at(`old/${file}`), { recursive: true });
  await expect(cluster(at("in.csv"), { [option]: at("old") })).rejects.toMatchObject({
    code: "file-access",
    message: expect.stringContaining(`Cannot read ${at(`old/${file}`)}`),
  });
});

test("without a route, no mean distance is printed", () => {
  const { run } = userFolder({ "in.csv": "id,x,y\na,0,0\na,9,0\n" });
  expect(run("cluster in.csv --out out").stdout).toMatch(/^0 clusters.*\nWrote out/);
});

test("--where may be repeated", () => {
  const { run } = userFolder();
  expect(
    JSON.parse(run("trips in.csv --out out --json --where Kind=passenger --where Length=30").stdout)
      .trajectories,
  ).toBe(12);
});
