// The places and flows of real files, and their tables beside those of pandas and GeoPandas.
import { execFileSync } from "node:child_process";
import { scratchFolder, trajkit } from "@support/command";
import { sharedPath, sharedTrips } from "@support/reference";
import { between } from "@support/textbook/points";
import { orientedSspd } from "@support/textbook/shape";
import { adjustedRandIndex } from "@trajkit/evaluation";
import { expect, test } from "vitest";
import { flows, similar } from "../src/index.js";

const PORTO = "data/tracks/porto/train_rows_0001-1000.csv";

function nearestPlace({ places }, position) {
  const withDistances = places.map((place) => ({
    ...place,
    distance: between([place.lon, place.lat], position, "sphere"),
  }));
  return withDistances.sort((a, b) => a.distance - b.distance)[0];
}

test("at Suez, the anchorages are places where ships wait for hours", async () => {
  const result = await flows(sharedPath("data/streams/suez.csv.gz"));
  const [suez, lake, portSaid] = [
    [32.54, 29.83],
    [32.39, 30.35],
    [32.32, 31.43],
  ].map((position) => nearestPlace(result, position));
  for (const place of [suez, lake, portSaid]) {
    expect(place.distance).toBeLessThan(6000);
    expect(place.visitors).toBeGreaterThan(40);
    expect(place.median_dwell).toBeGreaterThan(3 * 3600);
  }
  expect(result.places.length).toBeLessThan(30);
  expect(result.summary.placed).toBeGreaterThan(0.7 * result.trips.length);
});

test("in GeoLife, the busiest places are buildings, and no place is the city", async () => {
  const {
    places,
    trips,
    flows: [largest],
  } = await flows(sharedPath("data/streams/geolife.csv.gz"));
  expect(places[0].departures).toBeLessThan(0.15 * trips.length);
  expect(Math.max(...places.slice(0, 5).map(({ radius }) => radius))).toBeLessThan(500);
  expect(largest.from).not.toBe(largest.to);
});

test("the Caltrain station is one place, and no other takes a fifth of its trips", async () => {
  const result = await flows(sharedPath("data/caltrain/trips.csv"));
  expect(result.places[0].departures).toBe(3950);
  expect(result.flows[0].trips).toBeLessThan(3950 / 5);
});

test("in Porto, trips from one stand start at one place", async () => {
  const { trips } = await flows(sharedPath(PORTO));
  const atStands = trips.filter((trip) => trip.ORIGIN_STAND !== null);
  const found = atStands.map(({ from }, trip) => (from < 0 ? 10_000 + trip : from));
  const stands = atStands.map((trip) => Number(trip.ORIGIN_STAND));
  expect(adjustedRandIndex(found, stands)).toBeGreaterThan(0.85);
});

test("with projected zones, the table is that of a spatial join in GeoPandas", () => {
  const cwd = scratchFolder();
  const python = (script) =>
    execFileSync(
      process.env.TRAJKIT_PYTHON,
      ["-c", `import json, geopandas, numpy, pandas, shapely\n${script}`],
      { cwd },
    );
  python(`
seeds = numpy.random.default_rng(1).uniform([526e3, 4553e3], [536e3, 4560e3], (40, 2))
cells = shapely.voronoi_polygons(shapely.MultiPoint(seeds)).geoms
shapes = [(cell & shapely.box(526e3, 4553e3, 536e3, 4560e3)).difference(cell.centroid.buffer(150)).segmentize(20) for cell in cells]
geopandas.GeoDataFrame({"parish": [f"p{k}" for k in range(40)]}, geometry=shapes, crs=32629).to_parquet("zones.parquet")`);
  const flags = ["--zones", "zones.parquet", "--format", "geoparquet", "--out", "od"];
  const { status, stderr } = trajkit(["flows", sharedPath(PORTO), ...flags], { cwd });
  expect(status, stderr).toBe(0);
  const found = python(`
zones, places = geopandas.read_parquet("zones.parquet").to_crs(4326), geopandas.read_parquet("od/places.parquet")
trips, flows = pandas.read_csv("od/trips.csv"), pandas.read_csv("od/flows.csv").set_index(["from", "to"]).sort_index()
def zone(end):
    points = geopandas.GeoDataFrame(geometry=geopandas.points_from_xy(trips[end + "_lon"], trips[end + "_lat"]), crs=4326)
    return points.sjoin(zones, how="left").index_right.fillna(-1).astype(int)
durations = trips.groupby([zone("start"), zone("end")]).duration
print(json.dumps({
  "pairs": list(flows.index) == list(durations.size().index),
  "trips": list(flows.trips) == list(durations.size()),
  "durations": bool(numpy.allclose(flows.median_duration, durations.median()) and numpy.allclose(flows.p90_duration, durations.quantile(0.9))),
  "names": list(places.name) == list(zones.parish),
  "shapes": bool((shapely.hausdorff_distance(places.geometry.values, zones.geometry.values) < 1e-7).all()),
}))`);
  expect(JSON.parse(found)).toEqual({
    pairs: true,
    trips: true,
    durations: true,
    names: true,
    shapes: true,
  });
});

test("the Caltrain trips most like one are those of brute force", async () => {
  const all = sharedTrips("data/caltrain/trips.csv");
  const distances = all.map((trip) => orientedSspd(all[17], trip, { space: "sphere" }));
  const nearest = [...all.keys()].sort((a, b) => distances[a] - distances[b]).slice(1, 21);
  const { trips } = await similar(sharedPath("data/caltrain/trips.csv"), {
    to: "17",
    count: 20,
    asGiven: true,
  });
  expect(trips).toMatchObject(
    nearest.map((trip) => ({ id: `${trip}`, distance: expect.closeTo(distances[trip], 2) })),
  );
});
