// GeoPackages, shapefiles and workbooks, and shapes from any format.
import { join } from "node:path";
import { seededRandom } from "@trajkit/geometry/internal";
import { readGeoJson, readPoints, readTrajectories } from "@trajkit/io";
import { checkOutputs, readGeoJsonFile, readTrajectoryFiles } from "@trajkit/io/node";
import { expect, test } from "vitest";
import { dbfOf, fitOf, geoPackageOf, shpOf, wkbOf, workbookOf } from "./binary-samples.js";
import { TRACKS } from "./samples.js";
import { folderWith, read, tracksIn, tracksOf, utc } from "./support.js";

const LONG_ID = "1372636858620000589";
/** Clockwise. */
// biome-ignore format: A ring a line.
const square = (a, b) => [[a, a], [a, b], [b, b], [b, a], [a, a]];
const MAP = {
  'roads "old"': [{ geom: TRACKS.a, trip_id: LONG_ID }],
  land: [{ geom: [square(0, 1)], cost: 2 }],
};

test("a GeoPackage gives the layer that fits, with every digit of an id", async () => {
  const file = await geoPackageOf({ ...MAP, ports: [{ geom: [5, 6] }] });
  expect([...(await readPoints(file)).coordinates]).toEqual([5, 6]);
  await expect(read(file)).rejects.toThrow(/several layers.*"ports".*`layer`/);
  await expect(read(file, { layer: "sea" })).rejects.toThrow(/no layer "sea".*"land"/);
  expect(await tracksIn(file, { layer: 'Roads "old"' })).toEqual({ [LONG_ID]: TRACKS.a });
  expect(await tracksIn(await geoPackageOf(MAP))).toEqual({ [LONG_ID]: TRACKS.a });
  const [{ geometry, properties }] = (await readGeoJson({ name: "map", data: file, layer: "land" }))
    .features;
  expect([geometry.coordinates, properties]).toEqual([[square(0, 1)], { cost: 2 }]);
});

test("a GeoPackage's positions are converted from its system", async () => {
  const file = await geoPackageOf({ ports: [{ geom: [500_000, 0] }] }, 32633);
  expect([...(await readPoints(file)).coordinates]).toEqual(
    [15, 0].map((x) => expect.closeTo(x, 9)),
  );
});

test("a path may name a layer; its file is then no place for output, and must be saved", async () => {
  const file = await geoPackageOf(MAP);
  const at = (name) => join(folder, name);
  const folder = folderWith({
    "a.gpkg": file,
    "a.gpkg-wal": "",
    "b.gpkg": file,
    "b.gpkg-wal": "changes",
  });
  expect((await readGeoJsonFile(at("a.gpkg/land"))).features).toHaveLength(1);
  expect(() => checkOutputs([at("a.gpkg")], [at("a.gpkg/land")])).toThrow(/also an input/);
  await expect(readTrajectoryFiles(at("b.gpkg"))).rejects.toThrow(/changes that are still in/);
});

const SHAPEFILE = {
  "roads.shp": shpOf(3, [[TRACKS.a], [TRACKS.b], [TRACKS.b]]),
  "roads.DBF": dbfOf(
    { trip_id: "N", driver: "C", day: "D", seats: "N" },
    [
      [" ", LONG_ID, "Zoë", "20210320", "40.000"],
      ["*", "8", "", "", ""],
      [" ", "70.000000", "Al", "00000000", "*****"],
    ],
    "latin1",
  ),
  "roads.cpg": "ANSI 1252",
  "roads.shx": "",
};
const filesOf = (files) => Object.entries(files).map(([name, data]) => new File([data], name));

test("a shapefile has its attributes from its sidecars, in a folder, by name or as Files", async () => {
  const folder = folderWith(SHAPEFILE);
  const paths = Object.keys(SHAPEFILE).map((name) => join(folder, name));
  const options = { attributes: true };
  for (const { set, dropped } of [
    await readTrajectories(filesOf(SHAPEFILE), options),
    ...(await Promise.all(
      [folder, paths, paths[0]].map((path) => readTrajectoryFiles(path, options)),
    )),
  ]) {
    expect([tracksOf(set), dropped]).toEqual([{ [LONG_ID]: TRACKS.a, 70: TRACKS.b }, {}]);
    const seats = Float64Array.of(40, NaN);
    expect(set.tripColumns).toEqual({ driver: ["Zoë", "Al"], day: ["2021-03-20", ""], seats });
  }
  expect(() => checkOutputs([paths[1]], [paths[0]])).toThrow(/also an input/);
});

test.each([
  [{ "roads.shp": SHAPEFILE["roads.shp"].subarray(0, -9) }, /roads\.shp.*cut short/],
  [{ "roads.shp": shpOf(3, [[TRACKS.a]]) }, /more records/],
  [{ "roads.DBF": dbfOf({ id: "C" }, [[" ", "a"]]) }, /fewer records/],
  [{ "roads.cpg": "UTF-8" }, /roads\.DBF is not valid UTF-8.*`encoding`/],
])("a shapefile that is not whole is refused (%#)", async (changed, message) => {
  await expect(readTrajectories(filesOf({ ...SHAPEFILE, ...changed }))).rejects.toThrow(message);
});

test("a shapefile that declares no encoding and is not in UTF-8 is read as Western, with a note", async () => {
  const files = filesOf({ ...SHAPEFILE, "roads.cpg": "" });
  const { set, notes } = await readTrajectories(files, { attributes: true });
  expect([set.tripColumns.driver[0], notes.join()]).toEqual([
    "Zoë",
    expect.stringContaining("windows-1252"),
  ]);
});

test("a shapefile's hole goes to the ring round it, not to a smaller one whose box covers it", async () => {
  const hook = JSON.parse("[[0,0],[0,9],[9,9],[9,8.9],[0.1,8.9],[0.1,0],[0,0]]");
  const [lake, pond] = [square(2, 7).toReversed(), square(4, 5).toReversed()];
  const rings = [pond, hook, square(3, 6), lake, square(1, 8)];
  const [{ geometry }] = (await readGeoJson(shpOf(5, [rings]))).features;
  expect(geometry.coordinates).toEqual([[hook], [square(3, 6), pond], [square(1, 8), lake]]);
});

const sheet = (days) => [
  ["Fleet report"],
  [],
  ["Time", "Lon", "Lat"],
  [{ days }, 1, 2],
  [{ days: days + 7 / 86_400 }, 3, 4],
];

test.each([
  ["0", 44_275.5],
  ["1", 42_813.5],
  ["true", 42_813.5],
])("a workbook with date1904=%s has its typed dates, below a title", async (system, days) => {
  const { set } = await read(await workbookOf({ Van: sheet(days) }, system));
  expect([...set.times]).toEqual(["2021-03-20T12:00:00", "2021-03-20T12:00:07"].map(utc));
});

test("sheets with the same columns are all read, and others only by `layer`", async () => {
  const sheets = { Notes: [["Made by", "the portal"]], Van: sheet(44_275), Bus: sheet(44_276) };
  expect((await read(await workbookOf(sheets))).set.ids).toEqual(["Van", "Bus"]);
  const mixed = await workbookOf({
    ...sheets,
    Depots: [
      ["lat", "lon"],
      [1, 2],
    ],
  });
  await expect(read(mixed)).rejects.toThrow(/"Van", "Bus", "Depots"/);
  expect((await read(mixed, { layer: "bus" })).set.ids).toEqual(["Bus"]);
});

test.each([
  [["a", "n/k", 2], /line 3: column "lon" holds "n\/k"/],
  [[1.37263685862e18, 1, 2], /spreadsheet has rounded/],
  [[{ address: "XFD1048576", value: 1 }], /50 million cells/],
])("a workbook with the row %j is refused", async (row, message) => {
  const rows = [["trip", "lon", "lat"], ["a", 1, 2], row];
  await expect(read(await workbookOf({ Trips: rows }))).rejects.toThrow(message);
});

test.each([
  ["WKT", `"POLYGON Z ((${square(0, 1).map((point) => `${point.join(" ")} 7`)}))"`],
  [
    "a collection",
    `"GEOMETRYCOLLECTION (POLYGON ((${square(0, 1).map((point) => point.join(" "))})))"`,
  ],
  ["WKB", wkbOf([square(0, 1)]).toString("hex")],
])("a table with areas in %s gives features, with its numbers as numbers", async (_, cell) => {
  const { features } = await readGeoJson(`code;cost;geom\n007;2,5;${cell}\n`);
  const { type, coordinates } = features[0].geometry.geometries?.[0] ?? features[0].geometry;
  expect([type, coordinates[0].map(([x, y]) => [x, y])]).toEqual(["Polygon", square(0, 1)]);
  expect(features[0].properties).toEqual({ code: "007", cost: 2.5 });
});

test.each([
  ["GeoPackage", () => geoPackageOf(MAP)],
  ["shapefile", () => SHAPEFILE["roads.shp"]],
  ["workbook", () => workbookOf({ Van: sheet(44_275) })],
  ["FIT file", () => fitOf([[1.6e9, 45, 45, 120]])],
])("a damaged %s gives a result or a message", async (_, make) => {
  const [file, random] = [new Uint8Array(await make()), seededRandom(1)];
  const filled = [...file.keys()].filter((at) => file[at] !== 0);
  const names = new Set();
  for (let run = 0; run < 40; run++) {
    const at = filled[Math.floor(random() * filled.length)];
    const damaged = run % 4 === 0 ? file.slice(0, at) : file.with(at, 256 * random());
    for (const reader of [readTrajectories, readGeoJson])
      await reader(damaged).catch((error) => names.add(error.name));
  }
  expect([...names]).toEqual(["InputError"]);
});
