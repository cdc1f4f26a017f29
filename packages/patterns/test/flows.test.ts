import { boxRing, tripsBetweenPlaces } from "@support/demand";
import { between } from "@support/textbook/points";
import { pack } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findFlows } from "../src/index.js";

const polygon = (...boxes) => ({ type: "Polygon", coordinates: boxes.map(boxRing) });

/** The origin-destination table, as `{ "from>to": trips }`. */
function tableOf(from, to) {
  const table = {};
  for (const [trip, place] of [...from].entries())
    table[`${place}>${to[trip]}`] = (table[`${place}>${to[trip]}`] ?? 0) + 1;
  return table;
}

/** For each place that was found, the true one that is nearest to it. */
function truePlaces({ places }, { centres, set }) {
  return places.map(({ centre }) => {
    const distances = centres.map((other) => between(centre, other, set.space));
    return distances.indexOf(Math.min(...distances));
  });
}

describe("places", () => {
  test.each([
    ["one crossing", { trips: 1, places: 2 }],
    ["a ferry's four crossings", { trips: 4, places: 2, scatter: 60 }],
    ["a ferry's month", { trips: 300, places: 2, scatter: 150 }],
    ["a commuter's week", { trips: 12, places: 3 }],
    ["a fleet", { trips: 600, places: 20 }],
    ["a fleet on the plane, in small units", { size: 1, scatter: 0.002, space: "plane" }],
    ["ships across the antimeridian", { size: 4e5, scatter: 1500, corner: [178, -17] }],
    ["sledges near the pole", { corner: [0, 89.5], size: 5000 }],
  ])("the true table comes out for %s", (_, settings) => {
    for (const seed of [1, 2, 3]) {
      const made = tripsBetweenPlaces(settings, seed);
      const found = findFlows(made.set);
      const names = truePlaces(found, made);
      expect(names.toSorted()).toEqual([...new Set([...made.from, ...made.to])].sort());
      const table = found.flows.map(({ from, to, trips }) => [
        `${names[from]}>${names[to]}`,
        trips.length,
      ]);
      expect(Object.fromEntries(table)).toEqual(tableOf(made.from, made.to));
    }
  });

  test("ends that lie anywhere make no place, and few join one", () => {
    const made = tripsBetweenPlaces({ trips: 3000, places: 12, strayShare: 0.3 });
    const found = findFlows(made.set);
    const names = truePlaces(found, made);
    const wrong = made.to.filter((place, trip) => (names[found.to[trip]] ?? -1) !== place);
    expect(found.places).toHaveLength(12);
    expect(wrong.length).toBeLessThan(0.02 * 3000);
  });

  test("one depot is the only place, among customers who are visited once", () => {
    const random = seededRandom(4);
    const depot = () => [20 * random(), 20 * random()];
    const customers = Array.from({ length: 30 }, (_, k) =>
      [Math.cos, Math.sin].map((wave) => (2000 + 300 * k) * wave(2.4 * k)),
    );
    const legs = customers.flatMap((customer, k) => [
      [
        [...depot(), 10 * k],
        [...customer, 10 * k + 2],
      ],
      [
        [...customer, 10 * k + 3],
        [...depot(), 10 * k + 5],
      ],
    ]);
    const { places, flows } = findFlows(legs, { movers: legs.map(() => "van") });
    expect(places).toMatchObject([{ visits: 31, visitors: 1, departures: 30, medianDwell: 5 }]);
    expect(flows.map(({ from, to }) => [from, to])).toEqual([
      [-1, 0],
      [0, -1],
    ]);
  });

  test("a gym near home is a place, though the commute is far longer", () => {
    const random = seededRandom(2);
    const [home, work, gym] = [
      [0, 0],
      [9000, 4000],
      [400, 100],
    ];
    const week = [home, work, home, work, gym, home, work, home, work, gym, home, work, home];
    const fixes = week.map((place) => place.map((value) => value + 60 * random()));
    const { from } = findFlows(
      fixes.slice(1).map((fix, trip) => [fixes[trip], fix]),
      { scatter: 100 },
    );
    expect([...from]).toEqual(week.slice(0, -1).map((place) => [home, work, gym].indexOf(place)));
  });

  test("a walk's places stay apart in a file of long journeys", () => {
    const journeys = tripsBetweenPlaces({ size: 1e6, scatter: 2000, places: 4, space: "plane" });
    const walks = tripsBetweenPlaces({ size: 1000, scatter: 5, places: 4, space: "plane" });
    const coordinates = Float64Array.of(...journeys.set.coordinates, ...walks.set.coordinates);
    const offsets = new Uint32Array(401).map((_, trip) => 2 * trip);
    const { places, flows } = findFlows({ space: "plane", coordinates, offsets });
    expect(places).toHaveLength(8);
    expect(flows.filter(({ from, to }) => from === to || from < 0 || to < 0)).toEqual([]);
  });

  test("`placeRadius` joins places, and `minVisits` drops them", () => {
    const trips = [0, 0, 0, 1000, 1000, 9000].map((y) => [
      [0, y],
      [50_000, 0],
    ]);
    const visits = (options) => findFlows(trips, options).places.map((place) => place.visits);
    expect(visits({ placeRadius: 100 })).toEqual([6, 3, 2, 1]);
    expect(visits({ placeRadius: 2000 })).toEqual([6, 5, 1]);
    expect(visits({ placeRadius: 100, minVisits: 3 })).toEqual([6, 3]);
  });

  test("no trip gives nothing, and one fix gives one visit", () => {
    expect(findFlows([])).toMatchObject({ places: [], flows: [] });
    expect(findFlows([[[3, 4]]])).toMatchObject({
      places: [{ visits: 1, centre: [3, 4], medianDwell: null }],
      flows: [{ from: 0, to: 0, trips: [0] }],
    });
  });

  test("every trip is in one flow, and the places count the same ends", () => {
    const point = fc.tuple(fc.integer({ min: 0, max: 9 }), fc.integer({ min: 0, max: 9 }));
    const lines = fc.array(fc.array(point, { minLength: 1, maxLength: 3 }), { maxLength: 40 });
    fc.assert(
      fc.property(lines, fc.constantFrom("plane", "sphere"), (trips, space) => {
        const { places, flows, from, to, minVisits } = findFlows(trips, { space });
        const table = flows.map((flow) => [`${flow.from}>${flow.to}`, flow.trips.length]);
        expect(Object.fromEntries(table)).toEqual(tableOf(from, to));
        for (const [index, place] of places.entries()) {
          expect(place.departures).toBe(from.filter((label) => label === index).length);
          expect(place.arrivals).toBe(to.filter((label) => label === index).length);
          expect(place.visits).toBeGreaterThanOrEqual(places[index + 1]?.visits ?? minVisits);
        }
      }),
    );
  });
});

describe("visits", () => {
  const zones = [polygon([-10, -10, 10, 10]), polygon([990, -10, 1010, 10])];
  const stop = (source, x, start, end) => ({ source, start, end, position: [x, 0] });
  const cut = (lines, sources) => ({ ...pack(lines), sources });

  test("an arrival, the stop and the next departure are one visit, at the stop", () => {
    // The trips are cut at the rim of each stop, which lies outside the zone.
    const trips = cut(
      [
        [
          [30, 0, 100],
          [970, 0, 200],
        ],
        [
          [970, 0, 500],
          [30, 0, 600],
        ],
        [
          [0, 0, 50],
          [1000, 0, 90],
        ],
      ],
      ["a", "a", "b"],
    );
    const stops = [stop("a", 0, 0, 100), stop("a", 1000, 200, 500), stop("a", 0, 600, 650)];
    const { places, from, to, stopPlaces } = findFlows(trips, { zones, stops });
    expect([[...from], [...to], [...stopPlaces]]).toEqual([
      [0, 1, 0],
      [1, 0, 1],
      [0, 1, 0],
    ]);
    expect(places).toMatchObject([
      { visits: 3, visitors: 2, totalDwell: 150, medianDwell: 75 },
      { visits: 2, visitors: 2, totalDwell: 300, medianDwell: 300 },
    ]);
  });

  test("a wait on the way is a visit, and so is each end of a round trip", () => {
    const trips = [
      [
        [0, 0, 0],
        [1000, 0, 50],
        [1000, 0, 80],
        [0, 0, 130],
      ],
    ];
    const { places, flows } = findFlows(trips, { zones, stops: [stop("0", 1000, 50, 80)] });
    expect(flows).toEqual([{ from: 0, to: 0, trips: [0] }]);
    expect(places).toMatchObject([
      { visits: 2, totalDwell: null },
      { visits: 1, totalDwell: 30, arrivals: 0 },
    ]);
  });

  test("the trips of one mover join up in order of time, and those of nobody do not", () => {
    const trips = [
      [
        [1000, 0, 700],
        [0, 0, 800],
      ],
      [
        [0, 0, 0],
        [1000, 0, 100],
      ],
    ];
    const atFarEnd = (movers) => findFlows(trips, { zones, movers }).places[1];
    expect(atFarEnd(["van", "van"])).toMatchObject({ visits: 1, visitors: 1, totalDwell: 600 });
    expect(atFarEnd(["", ""])).toMatchObject({ visits: 2, visitors: 2, totalDwell: null });
  });

  test("the time after a stop is no dwell, since a trip may have been filtered out", () => {
    const trips = cut(
      [
        [
          [0, 0, 9000],
          [1000, 0, 9100],
        ],
      ],
      ["a"],
    );
    const { places } = findFlows(trips, { zones, stops: [stop("a", 0, 0, 100)] });
    expect(places[0].totalDwell).toBe(100);
  });
});

describe("zones", () => {
  const zonesAt = (points, zones, space) => [
    ...findFlows(
      points.map((point) => [point]),
      { zones, space },
    ).from,
  ];

  test("a hole is outside, a border inside, and the smallest zone wins", () => {
    const islands = {
      type: "MultiPolygon",
      coordinates: [[boxRing([20, 0, 21, 1])], [boxRing([4, 4, 5, 5])]],
    };
    const zones = [polygon([0, 0, 10, 10], [3, 3, 7, 7]), polygon([0, 0, 2, 2]), islands];
    const points = [
      [9, 9],
      [6, 6],
      [1, 1],
      [4.5, 4.5],
      [20.5, 0.5],
      [10, 10],
      [7, 5],
      [11, 10],
    ];
    expect(zonesAt(points, zones)).toEqual([0, -1, 1, 2, 2, 0, 0, -1]);
  });

  test("a zone may run past 180°, and so may a trip", () => {
    const points = [
      [179, 0],
      [-179, 0],
      [181, 0],
      [0, 0],
      [350, 30],
    ];
    const zones = [polygon([170, -5, 190, 5]), polygon([-20, 25, 0, 35])];
    expect(zonesAt(points, zones, "sphere")).toEqual([0, 0, 0, -1, 1]);
  });

  test("a point is in a star-shaped zone just if its ring winds round it", () => {
    const radii = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 3, maxLength: 60 });
    fc.assert(
      fc.property(radii, fc.nat(), (lengths, seed) => {
        const ring = lengths.map((length, k) =>
          [Math.cos, Math.sin].map((wave) => length * wave((2 * Math.PI * k) / lengths.length)),
        );
        const random = seededRandom(seed);
        const points = Array.from({ length: 30 }, () => [30 * random() - 15, 30 * random() - 15]);
        const turning = ([x, y]) =>
          ring.reduce((angle, [ax, ay], k) => {
            const [bx, by] = ring[(k + 1) % ring.length];
            const cross = (ax - x) * (by - y) - (ay - y) * (bx - x);
            return angle + Math.atan2(cross, (ax - x) * (bx - x) + (ay - y) * (by - y));
          }, 0);
        expect(zonesAt(points, [{ type: "Polygon", coordinates: [[...ring, ring[0]]] }])).toEqual(
          points.map((point) => (turning(point) > Math.PI ? 0 : -1)),
        );
      }),
    );
  });
});

test("progress ends complete", () => {
  const calls = [];
  findFlows(tripsBetweenPlaces({ trips: 5 }).set, {
    onProgress: (done, total) => calls.push(done / total),
  });
  expect(calls.at(-1)).toBe(1);
});

test.each([
  [/`radius`/, { radius: 1 }],
  [/`minVisits`/, { minVisits: 0 }],
  [/`movers`/, { movers: ["a", "b"] }],
  [/Zone 0 is no/, { zones: [{ type: "Point", coordinates: [0, 0] }] }],
  [/aborted/, { signal: AbortSignal.abort() }],
])("bad options are refused: %s", (message, options) => {
  expect(() =>
    findFlows(
      [
        [
          [0, 0],
          [1, 1],
        ],
      ],
      options,
    ),
  ).toThrow(message);
});
