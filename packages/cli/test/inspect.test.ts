import { trajkit } from "@support/command";
import { expect, test } from "vitest";

const fix = (id, minute, lon) => `${id},${new Date(6e4 * minute + 1.6e12).toISOString()},${lon},0`;
const drive = (id, start) =>
  Array.from({ length: 30 }, (_, k) => fix(id, start + k, (start + k) / 200));

/** A van with a two-hour gap, a parked one, and a row without a position. */
const FLEET = [
  "Vehicle,Time,Lon,Lat",
  ...drive("van", 0),
  ...drive("van", 150),
  fix("parked", 0, 1),
  fix("parked", 1, 1),
  fix("van", 40, ""),
].join("\n");

const inspect = (...flags) => trajkit(["inspect", "-", ...flags], { input: FLEET });

test("inspect names the columns, counts what it drops, and says what clustering would do", () => {
  const { stdout } = inspect();
  expect(stdout).toContain("Read 2 trajectories with 62 points from standard input");
  expect(stdout).toContain("id = Vehicle, time = Time, lon = Lon, lat = Lat");
  expect(stdout).toContain("rows without a position: 1");
  expect(stdout).toContain("Clustering would cut 2 tracks into 2 trips at gaps of over 5 min.");
  expect(stdout).toContain("Clustering would drop 1 piece of track standing still");
  expect(stdout).toMatch(/--split-gap 5min .*--min-extent 200m/);
});

test("following the advice leaves none", () => {
  expect(
    JSON.parse(inspect("--json", "--split-gap", "30min", "--min-extent", "100m").stdout),
  ).toMatchObject({
    trajectories: 2,
    points: 60,
    space: "sphere",
    dropped: { "rows without a position": 1, "tracks that hardly move": 1 },
    advice: [],
  });
});

test("an area is a box, or a circle with a unit", () => {
  for (const area of ["-0.1,-0.1,0.1,0.1", "-0.01,0,2km"]) {
    expect(JSON.parse(inspect("--json", "--start", area).stdout).points).toBe(60);
  }
});

test.each([
  [["--min-fixes", "99"], /No trajectory is left.*too few points: 2/],
  [["--time", "none", "--split-gap", "1h"], /Times are needed/],
  [["--space", "plane", "--min-length", "1km"], /--min-length has a unit/],
  [["--space", "plane", "--max-speed", "50km/h"], /--max-speed has a unit/],
  [["--split-occupancy"], /no column of occupancy/],
  [["--stop-radius", "5m"], /goes with --split-stops/],
])("%j gives one message and no result", (flags, message) => {
  const { status, stdout, stderr } = inspect(...flags);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
  expect(stderr.trim()).not.toContain("\n");
});
