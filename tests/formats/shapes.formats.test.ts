// Areas and projections, as GDAL and GeoPandas write them.
import { route } from "@trajkit/analysis/node";
import { readPointFile } from "@trajkit/io/node";
import { beforeAll, expect, test } from "vitest";
import { workFolder } from "./programs.js";

const { run, at, write, python } = workFolder();

// biome-ignore format: A ring a line.
const box = (west, south, east, north) =>
  [[west, south], [east, south], [east, north], [west, north], [west, south]];
const layer = (properties, coordinates) =>
  JSON.stringify({
    type: "FeatureCollection",
    features: [{ type: "Feature", properties, geometry: { type: "MultiPolygon", coordinates } }],
  });

/** A lake, with an island in it that the route has to go round, and a marsh on the shorter side. */
const LAND = [
  [box(10, 50, 10.1, 50.1), box(10.01, 50.01, 10.09, 50.09)],
  [box(10.04, 50.04, 10.06, 50.07)],
];
const MARSH = [[box(10.03, 50.02, 10.07, 50.04)]];
const QUERY = { from: [10.02, 50.05], to: [10.08, 50.05] };

const summaryOf = async (land, marsh) => {
  const { routes } = await route(at(land), { ...QUERY, regions: marsh && at(marsh) });
  return routes[0];
};

beforeAll(() => {
  write("land.geojson", layer({ name: "land" }, LAND));
  write("marsh.geojson", layer({ cost: 2.5 }, MARSH));
  run("ogr2ogr map.gpkg land.geojson -t_srs EPSG:32632 && ogr2ogr -update map.gpkg marsh.geojson");
  python(`
import geopandas as gp
for name in ["land", "marsh"]:
    frame = gp.read_file(f"{name}.geojson")
    frame.to_crs(3035).to_parquet(f"{name}.parquet")
    frame.to_parquet(f"{name}.arrow.parquet", geometry_encoding="geoarrow")
    frame.to_wkb(hex=True).to_csv(f"{name}.hex.csv", index=False)
`);
});

test.each([
  ["%.shp", "-t_srs EPSG:25832"],
  ["%.shp.zip", ""],
  ["%.gpkg", "-t_srs EPSG:3857"],
  ["%.kml", "-f KML"],
  ["%.kmz", "-f LIBKML"],
  ["%.csv", "-lco GEOMETRY=AS_WKT"],
  ["map.gpkg/%"],
  ["%.parquet"],
  ["%.arrow.parquet"],
  ["%.hex.csv"],
])("obstacles and regions in %s give the route of GeoJSON", async (pattern, flags) => {
  const [land, marsh] = ["land", "marsh"].map((name) => {
    const file = pattern.replace("%", name);
    if (flags !== undefined) run(`ogr2ogr ${flags} ${file} ${name}.geojson`);
    return file;
  });
  const expected = await summaryOf("land.geojson", "marsh.geojson");
  expect(expected.cost).toBeGreaterThan(1.1 * (await summaryOf("land.geojson")).cost);
  // The planner aims at a relative error of 0.001.
  expect(Math.abs((await summaryOf(land, marsh)).cost / expected.cost - 1)).toBeLessThan(0.001);
});

test.each([
  [27700, -1.5, 53],
  [28992, 5.4, 52.1],
  [31467, 9, 50],
  [2056, 8, 47],
  [21781, 8, 47],
  [2154, 2.3, 48.8],
  [31370, 4.4, 50.8],
  [5514, 15, 50],
  [2263, -74, 40.7],
  [5070, -100, 40],
  [3413, -40, 75],
  [3031, 100, -75],
  [2193, 174.8, -41.3],
  [29903, -7, 53],
  [23030, -3.7, 40.4],
  [4277, -1.5, 53],
  [3388, 51, 42],
  [3395, 20, 60],
  [3857, 20, 60],
])(
  "a shapefile in EPSG:%i, which Esri's text does not name, is placed within 10 m",
  async (code, lon, lat) => {
    write("place.json", JSON.stringify({ type: "Point", coordinates: [lon, lat] }));
    run(`ogr2ogr ${code}.shp place.json -t_srs EPSG:${code}`);
    const [x, y] = (await readPointFile(at(`${code}.shp`))).coordinates;
    expect(111_200 * Math.hypot((x - lon) * Math.cos((lat * Math.PI) / 180), y - lat)).toBeLessThan(
      10,
    );
  },
);
