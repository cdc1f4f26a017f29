import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder, trajkit } from "@support/command";
import { fanOfTrips, tripsCsv } from "@support/trips";
import { greatCircleDistance } from "@trajkit/geometry";
import { expect, test } from "vitest";

const finished = fanOfTrips(8, 4, 2);

function folderWith(files) {
  const cwd = scratchFolder();
  const starts = tripsCsv(finished.map((trip) => trip.slice(0, 3)));
  for (const [name, text] of Object.entries({
    "past.csv": tripsCsv(fanOfTrips(60)),
    "now.csv": starts,
    ...files,
  })) {
    writeFileSync(join(cwd, name), text);
  }
  const rows = (name) => {
    const [header, ...lines] = readFileSync(join(cwd, name), "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    return lines.map((cells) => Object.fromEntries(header.map((column, k) => [column, cells[k]])));
  };
  const predict = (...flags) =>
    trajkit(["predict", "now.csv", "--history", "past.csv", "--out", "out.csv", ...flags], { cwd });
  const fromModel = (model, ...flags) =>
    trajkit(["predict", "now.csv", "--model", model, "--out", "out.csv", ...flags], { cwd });
  const text = (name) => readFileSync(join(cwd, name), "utf8");
  return { cwd, rows, text, predict, fromModel };
}

test("each trip gets a row with its destination and the cluster that `cluster` gives its route", () => {
  const { cwd, rows, predict } = folderWith();
  const { status, stdout } = predict(
    "--clusters",
    "4",
    "--min-fixes",
    "5",
    "--radius",
    "150m",
    "--json",
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    trajectories: 8,
    history: { trajectories: 60 },
    clusters: 4,
    radius: 150,
  });
  trajkit(["cluster", "past.csv", "--clusters", "4", "--out", "routes"], { cwd });
  const [forecasts, labels] = [rows("out.csv"), rows("routes/labels.csv")];
  expect(forecasts.map(({ id }) => id)).toEqual(finished.map((_, trip) => `t${trip}`));
  for (const [trip, row] of forecasts.entries()) {
    expect(Object.keys(row).slice(0, 3)).toEqual(["id", "lon", "lat"]);
    expect(
      greatCircleDistance(Number(row.lon), Number(row.lat), ...finished[trip].at(-1)),
    ).toBeLessThan(80);
    expect(row.cluster).toBe(labels[trip].cluster);
    expect(Number(row.probability_1)).toBeGreaterThan(0.5);
  }
});

test("by default too, the routes are those of `cluster`, and a trip like a lone one has -1", () => {
  const lone = [0, 1, 2, 3].map((k) => [11 + k / 100, 51]);
  const there = fanOfTrips(8, 2);
  const past = [lone, ...there, ...there.slice(0, 4).map((trip) => trip.toReversed())];
  const { cwd, rows, predict } = folderWith({
    "past.csv": tripsCsv(past),
    "now.csv": tripsCsv(past.map((trip) => trip.slice(0, 3))),
  });
  expect(predict().stdout).toContain("13 past trips on 4 routes");
  trajkit(["cluster", "past.csv", "--out", "routes"], { cwd });
  const clustersOf = (name) => rows(name).map(({ cluster }) => cluster);
  expect(clustersOf("out.csv")).toEqual(clustersOf("routes/labels.csv"));
  expect(clustersOf("out.csv")[0]).toBe("-1");
});

test("one fix is enough, and a trip in another city gets a warning", () => {
  const { rows, predict } = folderWith({ "now.csv": "id,lon,lat\nhere,10,50\naway,2,48\n" });
  expect(predict("--alternatives", "0").stderr).toMatch(
    /Do not rely on the forecast for 1 trip over/,
  );
  expect(rows("out.csv").map((row) => row.distance_to_history > 600_000)).toEqual([false, true]);
});

test("a trip without times among timed ones gets its row", () => {
  const tracks = fanOfTrips(12).map((trip, track) => {
    const time = (k) => (track > 0 ? `<time>2024-01-01T00:0${k}:00Z</time>` : "");
    const fix = ([lon, lat], k) => `<trkpt lon="${lon}" lat="${lat}">${time(k)}</trkpt>`;
    return `<trk><trkseg>${trip.slice(0, 3).map(fix).join("")}</trkseg></trk>`;
  });
  const { rows, predict } = folderWith({ "now.csv": `<gpx>${tracks.join("")}</gpx>` });
  predict();
  expect(rows("out.csv")).toHaveLength(12);
});

test("bad input is refused, and an earlier result stays", () => {
  const { cwd, predict } = folderWith({
    "now.csv": "id,x,y\na,1000,2000\na,1500,2500\n",
    "out.csv": "earlier",
  });
  expect(predict().stderr).toMatch(
    "The history has longitudes and latitudes, but the input has planar",
  );
  expect(predict("--out", "past.csv").status).toBe(1);
  expect(predict("--out", "out.json").stderr).toMatch("must end in .csv");
  expect(readFileSync(join(cwd, "out.csv"), "utf8")).toBe("earlier");
});

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** Trips north with a fix a minute, which then wait at their end for three minutes. */
const NORTH = [0, 1, 2, 3, 4, 4, 4, 4].map((k) => [10, 50 + k / 100]);
const WAITING = {
  "past.csv": tripsCsv([0, 1, 2, 3].map((lane) => NORTH.map(([x, y]) => [x + lane / 1e4, y]))),
  "now.csv": tripsCsv([[...NORTH.slice(0, 2), [10.0001, 50.01]], NORTH.slice(0, 3)]),
};
const minutesAfter = (time, hour) => (Date.parse(time) - Date.UTC(2024, 0, 1, hour)) / 60_000;

test("the arrival is the time of a trip's last fix, and the path starts at the last fix so far, though waits are collapsed", () => {
  const { rows, text, predict } = folderWith(WAITING);
  expect(predict("--paths", "paths.geojson").status).toBe(0);
  const [waiting, moving] = rows("out.csv");
  expect(Object.keys(moving).slice(-4)).toEqual(["probability_3", "eta", "eta_early", "eta_late"]);
  for (const column of ["eta", "eta_early", "eta_late"])
    expect(minutesAfter(moving[column], 1)).toBeCloseTo(7, 0);
  const { properties, geometry } = JSON.parse(text("paths.geojson")).features[0];
  expect(properties).toMatchObject({ id: "t0", cluster: 0, eta: waiting.eta });
  expect(geometry.coordinates[0]).toEqual([10.0001, 50.01, 0, Date.UTC(2024, 0, 1, 0, 2) / 1000]);
  expect(geometry.coordinates.at(-1)).toEqual([
    +waiting.lon,
    +waiting.lat,
    0,
    Date.parse(waiting.eta) / 1000,
  ]);
});

test("a stored result gives the same files as its history, and learns nothing again if it was made for that", () => {
  const { cwd, rows, text, predict, fromModel } = folderWith({
    "past.csv": tripsCsv([
      [NORTH[0], NORTH[0]],
      ...fanOfTrips(20).map((trip) => [...trip, trip.at(-1)]),
    ]),
  });
  const files = () => ["out.csv", "paths.geojson"].map(text);
  predict("--paths", "paths.geojson");
  const expected = files();
  for (const flags of [[], ["--for-predict"]]) {
    trajkit(["cluster", "past.csv", "--out", "routes", ...flags], { cwd });
    expect(fromModel("routes", "--paths", "paths.geojson").status).toBe(0);
    expect(files()).toEqual(expected);
  }

  const changed = text("routes/model.jsonl").replace(/"calibration":[\d.]+/, '"calibration":0.001');
  writeFileSync(join(cwd, "routes/model.jsonl"), changed);
  fromModel("routes");
  expect(Number(rows("out.csv")[0].probability_1)).toBeLessThan(0.0011);
  expect(JSON.parse(fromModel("routes", "--radius", "150m", "--json").stdout)).toMatchObject({
    model: "routes",
    radius: 150,
    timed: true,
  });
  expect(Number(rows("out.csv")[0].probability_1)).toBeGreaterThan(0.5);
});

test("every stored form gives forecasts, with arrival times if it keeps times", () => {
  const east = "id,time,lon,lat\na,2024-01-02T00:00:00Z,10,50\na,2024-01-02T00:01:00Z,10.01,50\n";
  const { rows, fromModel } = folderWith({ "now.csv": east });
  expect(fromModel(fixture("result-v2")).stderr).toMatch("result-v2 keeps no times");
  expect(rows("out.csv")[0]).toMatchObject({ eta: "", eta_early: "", eta_late: "" });
  expect(Number(rows("out.csv")[0].lon)).toBeCloseTo(10.03, 3);
  fromModel(fixture("result-forecast-v1"));
  expect(Number(rows("out.csv")[0].lon)).toBeCloseTo(10.03, 3);
  expect(minutesAfter(rows("out.csv")[0].eta, 24)).toBeCloseTo(3, 1);

  const planar = folderWith({ "now.csv": "id,x,y\na,0,0\na,4,0\n" });
  planar.fromModel(fixture("result-v1"), "--paths", "paths.geojson");
  expect(planar.rows("out.csv")[0].cluster).toBe("0");
  const path = JSON.parse(planar.text("paths.geojson")).features[0].geometry.coordinates;
  expect([path[0], path.at(-1)[0]]).toEqual([[4, 0], expect.closeTo(10, 1)]);
});

test("times on a clock of their own stay numbers", () => {
  const csv = (trips, fixes) =>
    `id,t,x,y\n${trips.flatMap((id) => fixes.map((k) => `${id},${10 * k},${500 * k},${id}\n`)).join("")}`;
  const { rows, text, predict } = folderWith({
    "past.csv": csv([1, 2, 3], [0, 1, 2, 3, 4]),
    "now.csv": csv([2], [0, 1]),
  });
  predict("--paths", "paths.geojson");
  expect(Number(rows("out.csv")[0].eta)).toBeCloseTo(40, 0);
  expect(JSON.parse(text("paths.geojson")).features[0].properties.times[0]).toBe(10);
});

test("the report lists each trip with its arrival, and a user's text stays text", () => {
  const { text, predict } = folderWith({
    ...WAITING,
    "now.csv": WAITING["now.csv"].replaceAll("t1,", "<b>x,"),
  });
  expect(predict("--report", "report.html").status).toBe(0);
  const page = text("report.html");
  expect(page).toContain("Forecasts for 2 trips");
  expect(page).toMatch(/01:02<\/td><td[^>]*>2024-01-01 01:07<\/td><td[^>]*>5 min</);
  expect(page).not.toContain("<b>x");
});

test("a model goes with no history and no option for one, and its damage is named", () => {
  const { cwd, fromModel } = folderWith();
  const model = fixture("result-forecast-v1");
  for (const flags of [
    ["--history", "past.csv"],
    ["--clusters", "2"],
    ["--split-gap", "1h"],
  ])
    expect(fromModel(model, ...flags).stderr).toMatch(`--model cannot be used with ${flags[0]}`);
  expect(trajkit(["predict", "now.csv", "--out", "out.csv"], { cwd }).stderr).toMatch(
    "--history is required, or else --model",
  );
  mkdirSync(join(cwd, "damaged"));
  for (const field of ["endTimes", "arrivalWeights"]) {
    const lines = readFileSync(join(model, "model.jsonl"), "utf8").replace(`"${field}":[`, "$&1,");
    writeFileSync(join(cwd, "damaged/model.jsonl"), lines);
    expect(fromModel("damaged").stderr).toMatch("are damaged");
  }
});
