import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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
  return { cwd, rows, predict };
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
