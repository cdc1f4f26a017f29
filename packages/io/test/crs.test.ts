import { readGeoJson, readPoints, readTrajectories } from "@trajkit/io";
import { expect, test } from "vitest";
import { read } from "./support.js";

const RADIUS = 6_378_137;
/** Web Mercator, by its definition. */
const mercator = (lon, lat) => [
  (RADIUS * lon * Math.PI) / 180,
  RADIUS * Math.log(Math.tan(Math.PI / 4 + (lat * Math.PI) / 360)),
];
const near = (values, digits = 7) => values.flat().map((value) => expect.closeTo(value, digits));
const named = (name) => ({ type: "name", properties: { name } });
const collection = (members, ...geometries) =>
  JSON.stringify({
    type: "FeatureCollection",
    features: geometries.map((geometry) => ({ type: "Feature", geometry })),
    ...members,
  });
const point = (coordinates) => ({ type: "Point", coordinates });

// The positions are PROJ's.
test.each([
  [27700, [530043.2, 180358.2], [-0.1276, 51.5072]],
  [28992, [121819.4, 487013.8], [4.9, 52.37]],
  [2263, [989791.5, 212522.5], [-73.98, 40.75]],
  [31467, [3514768.5, 5406965.4], [9.2, 48.8]],
  [2053, [94952.9, 2899340.0], [28.05, -26.2]],
  [5513, [1043823.2, 743011.7], [14.42, 50.08]],
  [3035, [4551802.0, 3271029.0], [13.4, 52.5]],
  [4301, [139.703228, 35.676762], [139.7, 35.68]],
  [7855, [320422.8, 5813305.2], [144.96, -37.81]],
])("EPSG:%i is converted to within ten metres", async (code, position, expected) => {
  const { set, sources, notes } = await read(`x,y\n${position}`, { crs: `EPSG:${code}` });
  expect([set.space, ...set.coordinates]).toEqual(["sphere", ...near(expected, 3.7)]);
  expect(sources[0]).toMatchObject({ crs: `EPSG:${code}`, degrees: true });
  expect(notes[0]).toContain(`Converted the coordinates from EPSG:${code}`);
});

test.each([
  { crs: named("urn:ogc:def:crs:EPSG::3857") },
  { crs: named("urn:ogc:def:crs:EPSG:6.18.3:3857") },
  { crs: named("http://www.opengis.net/def/crs/EPSG/0/3857") },
  { crs: named("ESRI:102100") },
  { crs: { type: "EPSG", properties: { code: 3857 } } },
  { proj: `+proj=merc +a=${RADIUS} +b=${RADIUS}` },
])("every reader converts a file that declares %j", async (members) => {
  const text = collection(members, point(mercator(10, 60)));
  const expected = near([10, 60]);
  expect([...(await read(text)).set.coordinates]).toEqual(expected);
  expect([...(await readPoints(text)).coordinates]).toEqual(expected);
  const reading = await readGeoJson(text);
  expect(reading.features[0].geometry.coordinates).toEqual(expected);
  expect([reading.space, reading.members]).toEqual(["sphere", { type: "FeatureCollection" }]);
});

test.each([4258, 6318, 6668, 7844])("the degrees of EPSG:%i stay as they are", async (code) => {
  const text = collection({ crs: named(`EPSG:${code}`) }, point([139.7, 35.68]));
  const { set, sources } = await read(text);
  expect([set.space, sources[0].crs, ...set.coordinates]).toEqual([
    "sphere",
    undefined,
    139.7,
    35.68,
  ]);
  expect((await read(text, { space: "plane" })).set.degrees).toBe(true);
});

test("the plane takes the numbers as they are, in any system", async () => {
  for (const name of ["EPSG:3857", "EPSG:999999"]) {
    const text = collection({ crs: named(name) }, point([3, 4]));
    const { set } = await read(text, { space: "plane" });
    expect([set.space, set.degrees, ...set.coordinates]).toEqual(["plane", undefined, 3, 4]);
    for (const reader of [readGeoJson, readPoints])
      expect(await reader(text, { space: "plane" })).toMatchObject({
        space: "plane",
        degrees: false,
      });
  }
});

test("an unknown system is an error that names it", async () => {
  await expect(read(collection({ crs: named("EPSG:999999") }, point([3, 4])))).rejects.toThrow(
    /in\.csv: the coordinate system "EPSG:999999" is unknown/,
  );
});

test("the option yields to what a file declares, and to degrees under their own name", async () => {
  const { set } = await readTrajectories(
    [
      collection({ crs: named("EPSG:3857") }, point(mercator(1, 2))),
      "lon,lat\n3,4",
      '<gpx><trk><trkpt lon="5" lat="6"/></trk></gpx>',
      "lon,lat\n500000,0",
      collection({}, point([500_000, 0])),
    ],
    { crs: 32633 },
  );
  expect([...set.coordinates]).toEqual(near([1, 2, 3, 4, 5, 6, 15, 0, 15, 0]));
});

/** A point of PostGIS's extended WKB, with a height. */
function extendedWkb([x, y], srid) {
  const bytes = Buffer.alloc(33);
  bytes.writeUInt32BE(0xa0000001, 1);
  bytes.writeUInt32BE(srid, 5);
  for (const [axis, value] of [x, y, 7].entries()) bytes.writeDoubleBE(value, 9 + 8 * axis);
  return bytes.toString("hex");
}

test.each([
  ["EWKT", ([x, y], srid) => `SRID=${srid};POINT(${x} ${y})`],
  ["EWKB", extendedWkb],
  ["EWKB as bytea", (position, srid) => `\\x${extendedWkb(position, srid)}`],
  [
    "GeoJSON",
    (position, srid) => JSON.stringify({ ...point(position), crs: named(`EPSG:${srid}`) }),
  ],
])("a cell of %s names its own system, which a column must share", async (_, spell) => {
  const table = (...cells) => ["id\tgeom", ...cells.map((cell) => `a\t${cell}`)].join("\n");
  const cell = spell(mercator(10, 60), 3857);
  expect([...(await read(table(cell, cell))).set.coordinates]).toEqual(near([10, 60, 10, 60]));
  await expect(read(table(cell, spell([10, 60], 4326)))).rejects.toThrow(/line 3.*EPSG:4326/);
});

test("a box is converted, across the antimeridian and round a pole", async () => {
  const boxIn = async (proj, bbox) => (await readGeoJson(collection({ proj, bbox }))).members.bbox;
  const sphere = `+a=${RADIUS} +b=${RADIUS}`;
  const box = [...mercator(-10, 20), ...mercator(10, 30)];
  expect(await boxIn(`+proj=merc ${sphere}`, box)).toEqual(near([-10, 20, 10, 30]));
  expect(await boxIn(`+proj=merc +lon_0=180 ${sphere}`, box)).toEqual(near([170, 20, -170, 30]));
  const side = (RADIUS * Math.PI) / 18;
  expect(await boxIn(`+proj=aeqd +lat_0=90 ${sphere}`, [-side, -side, side, side])).toEqual(
    near([-180, 90 - 10 * Math.SQRT2, 180, 90]),
  );
});
