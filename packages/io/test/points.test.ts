import { readGeoJson, readPoints, readTable } from "@trajkit/io";
import { expect, test } from "vitest";
import { SAMPLES, TRACKS } from "./samples.js";

test("points keep the order of their rows, and dropped rows can be told", async () => {
  const points = await readPoints("id,label,x,y\np,1,5,6\nq,1,,2\n\nr,2,1,2\ns,2\n");
  expect(points).toMatchObject({ space: "plane", dimensions: 2, columns: ["x", "y"], rowCount: 4 });
  expect([...points.coordinates]).toEqual([5, 6, 1, 2]);
  expect([...points.rows]).toEqual([0, 2]);
  expect(points.ids.slice(0, 3)).toEqual(["p", "q", "r"]);
  expect(points.dropped).toEqual({ "rows without a position": 1, "rows with too few cells": 1 });
});

test.each([
  ["x,y,z,weight\n1,2,3,4", ["x", "y", "z"]],
  [
    "Iris\n\nid;length;width;depth;Label;kind\n1;5,1;3,5;1,4;0;a\n2;5,2;3,5;1,4;0;a\n3;5,1;3,5;1,4;1;b",
    ["length", "width", "depth"],
  ],
  [",a,b,label\n0,1,2,3", ["a", "b"]],
  ["a,b\nm,km\n1,2", ["a", "b"]],
  ["1 2 3\n4 5 6", ["1", "2", "3"]],
  ["date,lat,lon,z\n2020-01-01,1,2,3", ["lon", "lat"]],
])("the coordinates of %j are %j", async (text, columns) => {
  expect((await readPoints(text)).columns).toEqual(columns);
});

test("chosen columns overrule the search, and a label alone is no second coordinate", async () => {
  expect([...(await readPoints("x,y,w\n1,2,3", { columns: ["w", 1] })).coordinates]).toEqual([
    3, 1,
  ]);
  expect((await readPoints("lon,lat\n1,2", { columns: ["lon", "lat"] })).space).toBe("sphere");
  await expect(readPoints("size,label\n1,2")).rejects.toThrow(/fewer than two columns/);
});

test("half a pair of lon and lat is not made up with another column", async () => {
  await expect(readPoints("lon,depth,weight\n1,2,3")).rejects.toThrow(/no lat column/);
});

test("GeoJSON points lie on the sphere, and lines are no points", async () => {
  const points = await readPoints(SAMPLES.geojsonPoints);
  expect(points.space).toBe("sphere");
  expect([...points.coordinates]).toEqual(Object.values(TRACKS).flat(2));
  await expect(readPoints(SAMPLES.geojson)).rejects.toThrow(/holds lines/);
});

test.each(["geojsonPoints", "wktPoints"])(
  "the points of %s have a name for each axis",
  async (format) => {
    expect(await readPoints(SAMPLES[format])).toMatchObject({
      columns: ["lon", "lat"],
      dimensions: 2,
      degrees: true,
    });
  },
);

test("a small table is found under a title, and never loses a row", async () => {
  const options = { numbers: ["sx", "sy"], texts: ["id", "remark"] };
  const table = await readTable("Queries\n\nID;SY;SX\r\n007;1,5;2\r\n\r\n8;3;4\r\n", options);
  expect(table.numbers).toEqual({ sx: Float64Array.of(2, 4), sy: Float64Array.of(1.5, 3) });
  expect(table.texts).toEqual({ id: ["007", "8"] });
  await expect(readTable("sx,sy\n1,2\n3,", options)).rejects.toThrow(/line 3: column "sy"/);
  await expect(readTable("sx,gy\n1,2", options)).rejects.toThrow(/no column "sy"/);
});

test("GeoJSON of any geometry is read, with its space", async () => {
  const square = {
    type: "Polygon",
    coordinates: [
      [
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 0],
      ],
    ],
  };
  expect(await readGeoJson(JSON.stringify(square))).toMatchObject({
    space: "sphere",
    features: [{ geometry: square, properties: {} }],
  });
  const spaceWith = async (members) =>
    (await readGeoJson(JSON.stringify({ type: "FeatureCollection", features: [], ...members })))
      .space;
  const crs = (name) => ({ crs: { type: "name", properties: { name } } });
  expect(await spaceWith(crs("urn:ogc:def:crs:OGC:1.3:CRS84"))).toBe("sphere");
  expect(await spaceWith(crs("urn:ogc:def:crs:EPSG::4326"))).toBe("sphere");
  expect(await spaceWith(crs('LOCAL_CS["hall",UNIT["metre",1]]'))).toBe("plane");
});

test.each([
  [
    '{"type":"Polygon","coordinates":[[0,0],[1,1],[1,0]]}',
    /feature 1: "0" stands where a position/,
  ],
  ['{"type":"Polygon","coordinates":[[[0,0],[1,1]]]}', /2 of the 3 positions/],
  ['{"type":"Circle","coordinates":[0,0]}', /"Circle" is not a GeoJSON geometry/],
  ['{"type":"Point",\n"coordinates":[0,0],}', /line 2, is not valid JSON/],
  ["x,y\n1,2", /is not GeoJSON/],
])("%s is refused with its cause", async (text, message) => {
  await expect(readGeoJson(text)).rejects.toThrow(message);
});
