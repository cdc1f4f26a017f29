// The results of real files, as the programs that analysts use read them.
import { execFileSync } from "node:child_process";
import { scratchFolder, trajkit } from "@support/command";
import { sharedPath } from "@support/reference";
import { expect, test } from "vitest";

function inPython(name, flags, script) {
  const cwd = scratchFolder();
  const { status, stderr } = trajkit(["cluster", sharedPath(name), "--out", ".", ...flags], {
    cwd,
  });
  expect(status, stderr).toBe(0);
  const imports =
    "import json, duckdb, geopandas, pandas\ntrips = pandas.read_csv('trips.csv', dtype={'id': str})\n";
  return JSON.parse(execFileSync(process.env.TRAJKIT_PYTHON, ["-c", imports + script], { cwd }));
}

test("at Suez, every row comes back, transits keep their direction, and ship 235 lies aground", () => {
  const found = inPython(
    "data/streams/suez.csv.gz",
    ["--label-rows"],
    `
rows, stops = pandas.read_csv("rows.csv", dtype={"trip": str}), pandas.read_csv("stops.csv")
source = pandas.read_csv(${JSON.stringify(sharedPath("data/streams/suez.csv.gz"))})
joined = rows.merge(trips, left_on="trip", right_on="id")
span = joined.groupby("id").latitude.agg(lambda lat: lat.max() - lat.min())
transits = trips[(trips.id.map(span) >= 1) & (trips.cluster >= 0)]
north = (transits.end_lat > transits.start_lat).groupby(transits.cluster)
print(json.dumps({
  "rows": len(rows),
  "same": bool(rows[source.columns].equals(source)),
  "joins": bool((joined.cluster_x == joined.cluster_y).all() and (joined.ID == joined.source).all()),
  "transits": len(transits),
  "against": int(north.agg(lambda way: min(way.sum(), (~way).sum())).sum()),
  "aground": stops[stops.source == 235].sort_values("duration").iloc[-1][["duration", "lon", "lat"]].astype(float).tolist(),
}))`,
  );
  expect(found).toMatchObject({ rows: 22_287, same: true, joins: true });
  expect(found.transits).toBeGreaterThanOrEqual(85);
  expect(found.against).toBeLessThanOrEqual(2);
  const [seconds, ...place] = found.aground;
  expect([Math.round(seconds / 3600), ...place]).toEqual([
    31,
    expect.closeTo(32.58, 2),
    expect.closeTo(30.018, 2),
  ]);
});

test("GeoPandas and DuckDB read the tables and GeoJSON with their types", () => {
  const found = inPython(
    "data/tracks/ais",
    [],
    `
lines = geopandas.read_file("clusters.geojson")
types = dict(row[:2] for row in duckdb.sql("describe from 'trips.csv'").fetchall())
print(json.dumps({
  "same": list(lines.id) == list(trips.id) and list(lines.cluster) == list(trips.cluster),
  "kinds": [lines[name].dtype.kind for name in ["start", "cluster", "exemplar", "length"]],
  "duckdb": [types[name] for name in ["start", "cluster", "length", "VesselName"]],
}))`,
  );
  expect(found).toEqual({
    same: true,
    kinds: ["M", "i", "b", "f"],
    duckdb: ["TIMESTAMP WITH TIME ZONE", "BIGINT", "DOUBLE", "VARCHAR"],
  });
});

test("they read GeoParquet with its types, its system, and a time for each vertex", () => {
  const found = inPython(
    "data/tracks/ais",
    ["--format", "geoparquet"],
    `
lines = geopandas.read_parquet("clusters.parquet")
types = dict(row[:2] for row in duckdb.sql("describe select * exclude geometry from 'clusters.parquet'").fetchall())
print(json.dumps({
  "same": list(lines.id) == list(trips.id) and bool((lines.start == pandas.to_datetime(trips.start)).all()),
  "crs": lines.crs.to_string(),
  "timed": bool((lines.times.map(len) == lines.count_coordinates()).all()),
  "starts": bool((lines.geometry.map(lambda line: line.coords[0][0]) - trips.start_lon).abs().max() < 1e-12),
  "duckdb": [types[name] for name in ["start", "cluster", "exemplar", "times"]],
}))`,
  );
  expect(found).toEqual({
    same: true,
    crs: "OGC:CRS84",
    timed: true,
    starts: true,
    duckdb: ["TIMESTAMP WITH TIME ZONE", "INTEGER", "BOOLEAN", "TIMESTAMP WITH TIME ZONE[]"],
  });
});
