import { boxRing, boxZone } from "@support/demand";
import { fleetCsv, generateFleet, KINDS } from "@support/fleets";
import { describe, expect, test } from "vitest";
import { arcBetween } from "../src/flows/arcs.js";
import { flows } from "../src/index.js";

const collection = (...features) => ({ type: "FeatureCollection", features });

async function textOf(result, name) {
  let text = "";
  for await (const chunk of result.files()[name]) text += chunk;
  return text;
}

/** Trips between quays on the equator, as `[from, to, minutes, kind]`, one every day. */
function crossings(trips, [x, y] = ["lon", "lat"]) {
  const rows = trips.flatMap(([from, to, minutes, kind = "ferry"], trip) =>
    [0, 1].map((end) => [
      trip,
      1.7e9 + 86_400 * trip + 60 * minutes * end,
      end ? to : from,
      0,
      kind,
    ]),
  );
  return [["trip_id", "time", x, y, "kind"], ...rows].join("\n");
}
const FERRY = crossings([
  [1, 1.1, 10],
  [1, 1.1, 20, "taxi"],
  [1, 1.1, 60],
  [1.1, 1, 30],
  [1, 1.3, 40],
]);
const QUAYS = collection(
  boxZone("West", [0.99, -1, 1.01, 1]),
  boxZone("East", [1.09, -1, 1.11, 1]),
);

test.each(Object.keys(KINDS))(
  "raw fixes of %s give their true table, visits and visitors",
  async (kind) => {
    const fleet = generateFleet({ ...KINDS[kind], movers: 5, offShare: 0, idlers: 0 });
    const result = await flows(fleetCsv(fleet.set, "vehicle_id"));
    const ends = fleet.trips.map(({ route }) => [Math.floor(route / 5), route % 5]);
    // The places are numbered otherwise, but one to one.
    const pairs = result.trips.flatMap(({ from, to }, trip) => [
      [from, ends[trip][0]],
      [to, ends[trip][1]],
    ]);
    const trueOf = new Map(pairs);
    expect(pairs.filter(([found, known]) => trueOf.get(found) !== known)).toEqual([]);
    expect([...trueOf.keys()].sort()).toEqual([0, 1, 2, 3, 4]);

    const visits = fleet.trips.flatMap(({ source }, trip) =>
      ends[trip]
        .slice(source === fleet.trips[trip - 1]?.source ? 1 : 0)
        .map((at) => ({ source, at })),
    );
    for (const place of result.places) {
      const own = visits.filter(({ at }) => at === trueOf.get(place.place));
      expect(place).toMatchObject({
        visits: own.length,
        visitors: new Set(own.map(({ source }) => source)).size,
      });
      const [shortest, longest] = KINDS[kind].park;
      expect(place.median_dwell).toSatisfy((dwell) => dwell > shortest && dwell < longest);
    }
  },
);

describe("with zones", () => {
  test("the tables have their names, true medians, and -1 outside them", async () => {
    const result = await flows(FERRY, { zones: QUAYS, labelRows: true });
    const lines = async (name) => (await textOf(result, name)).trim().split("\n");
    expect(
      (await lines("flows.csv")).map((line) => line.split(",").toSpliced(6, 1).join()),
    ).toEqual([
      "from,to,trips,median_duration,p10_duration,p90_duration,from_name,to_name",
      "0,1,3,1200,720,3120,West,East",
      "1,0,1,1800,1800,1800,East,West",
      "0,-1,1,2400,2400,2400,West,",
    ]);
    expect((await lines("trips.csv"))[0]).toMatch(/,end_lat,from,to,from_name,to_name,kind$/);
    expect((await lines("rows.csv")).at(-1)).toMatch(/^4,0,-1,West,,4,/);
    expect(JSON.parse(await textOf(result, "places.geojson")).features[1]).toMatchObject({
      geometry: QUAYS.features[1].geometry,
      properties: { place: 1, name: "East", visits: 4, departures: 1, arrivals: 3 },
    });
    expect(result.summary).toMatchObject({ places: 2, flows: 2, placed: 4 });
  });

  test("`by` gives a row for each value of a flow", async () => {
    const result = await flows(FERRY, { zones: QUAYS, by: "kind" });
    expect(result.flows.slice(0, 2)).toMatchObject([
      { from: 0, to: 1, kind: "ferry", trips: 2, median_duration: 2100 },
      { from: 0, to: 1, kind: "taxi", trips: 1, median_duration: 1200 },
    ]);
    expect(await textOf(result, "report.html")).toContain("ferry: 2; taxi: 1");
  });

  test.each([
    [{ code: [7, 8], Name: ["a", "b"], note: ["x", "y"] }, {}, ["a", "b"]],
    [{ state_name: ["NY", "NY"], zone: ["a", "b"] }, {}, ["a", "b"]],
    [{ area: [1.5, 2.5], TAZ_ID: [7, 8] }, {}, ["7", "8"]],
    [{ area: [1.5, 2.5] }, {}, ["Zone 0", "Zone 1"]],
    [{ name: ["a", "b"], code: [7, null] }, { zoneName: "CODE" }, ["7", "Zone 1"]],
  ])("the properties %j with %j name them %j", async (columns, options, names) => {
    const features = QUAYS.features.map((feature, zone) => ({
      ...feature,
      properties: Object.fromEntries(
        Object.entries(columns).map(([key, values]) => [key, values[zone]]),
      ),
    }));
    const { places } = await flows(FERRY, { zones: collection(...features), ...options });
    expect(places.map(({ name }) => name)).toEqual(names);
  });

  test("a zone may cross the antimeridian, or hold a pole", async () => {
    const cap = { type: "Polygon", coordinates: [[0, 120, -120, 0].map((lon) => [lon, 80])] };
    const zones = collection(boxZone("Date line", [179, -1, -179, 1]), {
      type: "Feature",
      geometry: cap,
    });
    const lines = [
      [
        [179.5, 0],
        [0, 0],
      ],
      [
        [-179.5, 0],
        [-170, 85],
      ],
    ];
    const { trips } = await flows(lines, { zones, space: "sphere" });
    expect(trips).toMatchObject([
      { from: 0, to: -1 },
      { from: 0, to: 1 },
    ]);
  });

  // A degree along the equator is 111,319 m in Web Mercator.
  const mercator = collection(
    boxZone("West", [111_000, -500, 112_000, 500]),
    boxZone("East", [122_000, -500, 123_000, 500]),
  );
  const declared = { ...mercator, crs: { type: "name", properties: { name: "EPSG:3857" } } };
  const projected = crossings([[111_319, 122_451, 10]], ["x", "y"]);

  test.each([
    ["declare a projection", FERRY, { zones: declared }],
    ["are given one", FERRY, { zones: mercator, zonesCrs: "EPSG:3857" }],
    ["share that of the tracks", projected, { zones: mercator, crs: "EPSG:3857" }],
    ["are degrees beside projected tracks", projected, { zones: QUAYS, crs: "EPSG:3857" }],
    ["are planar like the tracks", projected, { zones: mercator }],
    ["are small planar numbers", crossings([[1, 1.1, 10]], ["x", "y"]), { zones: QUAYS }],
  ])("zones are placed that %s", async (_, input, options) => {
    expect((await flows(input, options)).flows[0]).toMatchObject({
      from_name: "West",
      to_name: "East",
    });
  });

  test.each([
    ["space-mismatch", /`zonesCrs`/, FERRY, { zones: mercator }],
    ["space-mismatch", /`crs`/, projected, { zones: declared }],
    ["missing-data", /No trip starts, ends or stops in a zone/, projected, { zones: QUAYS }],
    [
      "missing-data",
      /no polygon/,
      FERRY,
      { zones: { type: "LineString", coordinates: boxRing([0, 0, 1, 1]) } },
    ],
    ["missing-data", /"title" for `zoneName`/, FERRY, { zones: QUAYS, zoneName: "title" }],
    ["missing-option", /`zoneName` needs `zones`/, FERRY, { zoneName: "name" }],
    ["invalid-option", /`minVisits`/, FERRY, { zones: QUAYS, minVisits: 2 }],
  ])("%s: %s", async (code, message, input, options) => {
    await expect(flows(input, options)).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });

  test("`settings` repeats the options, and asks for the zones again", async () => {
    const earlier = await flows(FERRY, { minVisits: 4, by: "kind" });
    expect((await flows(FERRY, { settings: earlier })).summary).toMatchObject({
      places: 2,
      by: "kind",
    });
    const zoned = await flows(FERRY, { settings: earlier, zones: QUAYS });
    await expect(flows(FERRY, { settings: zoned })).rejects.toThrow(/again as `zones`/);
  });
});

test("an arc joins its ends, and bends to its right", () => {
  const [there, back] = [
    arcBetween([179, 0], [-179, 0], "sphere"),
    arcBetween([9, 0], [0, 0], "plane"),
  ];
  expect([there[0], there.at(-1)].flat().map((value) => Math.round(1e6 * value) / 1e6 + 0)).toEqual(
    [179, 0, -179, 0],
  );
  expect(there.slice(1, -1).every(([lon, lat]) => Math.abs(lon) > 179 && lat < 0)).toBe(true);
  expect(back.slice(1, -1).every(([, y]) => y > 0)).toBe(true);
});
