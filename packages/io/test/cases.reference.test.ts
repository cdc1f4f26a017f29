// Small files that were once misread. The right results are in their README.
import { execFileSync } from "node:child_process";
import { sharedPath } from "@support/reference";
import { greatCircleDistance, pathLengths, pointsOf } from "@trajkit/geometry";
import { readTrajectories, splitAtGaps } from "@trajkit/io";
import { readPointFile, readTrajectoryFiles } from "@trajkit/io/node";
import { expect, test } from "vitest";
import { utc } from "./support.js";

const readCase = (name, options) => readTrajectoryFiles(sharedPath(`cases/files/${name}`), options);
const setOf = async (name, options) => (await readCase(name, options)).set;
const kilometres = (set) => [...pathLengths(set)].map((length) => length / 1000);

test.each([
  ["position-time.parquet", "position-time.csv"],
  ["index-unnamed.parquet", "position-time.csv"],
  ["timestamp-ms.parquet", "position-time.csv"],
  ["decimal-id.parquet", "position-time.csv"],
  ["hive-trips", "position-time.csv"],
  ["date-and-time.parquet", "date-and-time.csv"],
])("%s is the fleet of %s", async (name, twin) => {
  const [set, expected] = [await setOf(name), await setOf(twin)];
  expect([set.coordinates, set.times]).toEqual([expected.coordinates, expected.times]);
  expect(kilometres(set)).toEqual(Array(2).fill(expect.closeTo(2.03, 2)));
});

test.each([
  ["decimal-id.parquet", ["1372636858620000589", "1372636858620000590"]],
  ["gp-lines.geojson", ["a", "b"]],
  ["empty-first-line.csv", ["t2", "t3"]],
  ["1252.gpx", ["Šumava – Cœur €"]],
  ["excel-unicode.txt", ["Zoë"]],
  ["excel-1252.csv", ["Zoë"]],
])("%s has the ids %j", async (name, ids) => {
  expect((await setOf(name)).ids).toEqual(ids);
});

test.each([
  ["logger-tag.csv", 1, 12],
  ["ais-181.csv", 1, 4],
  ["ais-91.csv", 1, 38],
  ["late-first-fix.csv", 1, 30],
  ["comment-rows.csv", 1, 6],
  ["mixed-folder", 3, 14],
  ["gp-nan.parquet", 1, 2],
  ["hurdat-comma.txt", 1, 3],
  ["gpx-name.gpx", 1, 6],
  ["delta", 1, 5],
  ["wkb-hex.csv", 1, 2],
  ["int.pkl", 2, 4],
  ["seq-pretty.geojsons", 1, 4],
  ["utf16.gpx", 1, 3],
  ["nested.json", 1, 6],
])("%s has %i tracks and %i points", async (name, tracks, points) => {
  const { ids, offsets } = await setOf(name);
  expect([ids.length, offsets.at(-1)]).toEqual([tracks, points]);
});

test.each([
  ["epoch-name.csv", "2021-03-20T14:30", 60],
  ["compact-time.csv", "2004-08-30T00:00", 6 * 3600],
  ["geojson-times.geojson", "2023-05-14T08:00", 60],
])("%s starts at %s, with a step of %i s", async (name, start, step) => {
  expect([...(await setOf(name)).times.slice(0, 2)]).toEqual([utc(start), utc(start) + step]);
});

test("logger-date.csv is in order, and asks which number is the year", async () => {
  const { set, notes } = await readCase("logger-date.csv");
  expect(kilometres(set)).toEqual([expect.closeTo(11.2, 1)]);
  expect(notes.join()).toContain('`timeFormat: "year-first"`');
});

test("gpx-missing-time.gpx has two trips", async () => {
  const set = await setOf("gpx-missing-time.gpx", { requireTimes: true });
  expect(splitAtGaps(set, { gap: 1800 }).set.ids).toHaveLength(2);
});

test.each(["gp-primary.parquet", "gp-lines-utm.parquet", "gp-lines-geoarrow.parquet"])(
  "%s has the lines of gp-lines.geojson",
  async (name) => {
    const expected = [...(await setOf("gp-lines.geojson")).coordinates];
    expect([...(await setOf(name)).coordinates]).toEqual(
      expected.map((value) => expect.closeTo(value, 8)),
    );
  },
);

test.each([
  ["crs-jgd2011.geojson", [1, 0], 1111.95, 2],
  ["gp-metres.parquet", [1, 0], 4, 1],
  ["crs-4647.geojson", [0, 1], 1000, -1],
])("in %s, point %j lies %d m from the first", async (name, [track, point], metres, digits) => {
  const set = await setOf(name);
  expect(set.space).toBe("sphere");
  expect(greatCircleDistance(...pointsOf(set, 0)[0], ...pointsOf(set, track)[point])).toBeCloseTo(
    metres,
    digits,
  );
});

test("ais-2025-01-01.csv.zst has the tracks of the text that zstd unpacks", async () => {
  const name = "ais-2025-01-01.csv.zst";
  const text = execFileSync("zstd", ["-dc", sharedPath(`cases/files/${name}`)]);
  expect(await setOf(name)).toEqual((await readTrajectories(text)).set);
});

test("points in a geometry column have two named axes", async () => {
  const reading = await readPointFile(sharedPath("cases/points/points-geometry.geojson"));
  expect([reading.rows.length, reading.columns]).toEqual([30, ["lon", "lat"]]);
});
