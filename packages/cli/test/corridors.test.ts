import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, trajkit } from "@support/command";
import { expect, test } from "vitest";
import { corridors } from "../src/index.js";

/** Ships on a lane along the equator, across the antimeridian: 12 cargo ships east, 4 tugs west. */
function lane() {
  const rows = Array.from({ length: 16 }, (_, ship) =>
    Array.from({ length: 41 }, (_, step) => {
      const lon = 180 + (ship < 12 ? 1 : -1) * (step - 20) * 0.01;
      const time = new Date(Date.UTC(2024, 0, 1 + ship, 0, 2 * step)).toISOString();
      return [
        ship,
        time,
        lon > 180 ? lon - 360 : lon,
        0.001 * Math.sin(ship),
        ship < 12 ? "cargo" : "tug",
      ];
    }),
  );
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  writeFileSync(at("ships.csv"), ["trip_id,time,lon,lat,type", ...rows.flat()].join("\n"));
  return { folder, at, text: (name) => readFileSync(at(name), "utf8") };
}

test("the command writes a lane with its counts and speed, as the function does", async () => {
  const { folder, at, text } = lane();
  const { stdout, stderr } = trajkit(["corridors", "ships.csv", "--out", "out"], { cwd: folder });
  expect(stdout).toMatch(/^1 corridor with a length of 4\d(\.\d)? km. The busiest has 16 trips./);
  expect(stderr).toContain("--width and --min-trips");
  const [{ geometry, properties }] = JSON.parse(text("out/corridors.geojson")).features;
  expect(geometry.type).toBe("MultiLineString");
  expect(Object.keys(properties)).toEqual([
    "trips",
    "forward",
    "backward",
    "width",
    "speed",
    "length",
  ]);
  expect(properties).toMatchObject({ trips: 16, forward: 12, backward: 4 });
  expect(properties.speed).toBeCloseTo(1111.95 / 120, 2);

  await (await corridors(at("ships.csv"))).save(at("same"));
  expect(readdirSync(at("out"))).toEqual(["corridors.geojson", "report.html", "summary.json"]);
  for (const name of readdirSync(at("out"))) expect(text(`same/${name}`)).toBe(text(`out/${name}`));
});

test("filters and lengths with a unit apply, and `settings` repeats them", async () => {
  const { at } = lane();
  const first = await corridors(at("ships.csv"), { where: "type=tug", width: "2km" });
  expect(first.corridors).toMatchObject([{ trips: 4, backward: 0, width: 2000 }]);
  expect((await corridors(at("ships.csv"), { settings: first })).corridors).toEqual(
    first.corridors,
  );
});

test("a result without corridors says why, and GeoParquet replaces its GeoJSON", async () => {
  const { at } = lane();
  const none = await corridors(at("ships.csv"), { minTrips: 17, out: at("out") });
  expect(none.notes.at(-1)).toMatch(/^Nowhere do 17 trips or more run along/);
  await corridors(at("ships.csv"), { format: "geoparquet", out: at("out") });
  expect(readdirSync(at("out"))).toEqual(["corridors.parquet", "report.html", "summary.json"]);
});
