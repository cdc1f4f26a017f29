import { greatCircleDistance, pack, pointsOf } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import {
  collapseStationary,
  dropJumps,
  filterTracks,
  prepare,
  splitAtGaps,
  splitAtStops,
  splitByOccupancy,
  stationaryRadius,
  surveyTracks,
} from "@trajkit/io";
import fc from "fast-check";
import { expect, test } from "vitest";

/** A planar track along the x axis, from pairs of place and time. */
const along = (...fixes) => fixes.map(([x, time]) => [x, 0, time]);
const placesOf = (set) =>
  Array.from({ length: set.offsets.length - 1 }, (_, track) =>
    pointsOf(set, track).map(([x]) => x),
  );
const onSphere = (tracks) => pack(tracks, { space: "sphere" });
const METRE = 1 / 111_195;

test("fixes at minutes 0, 1, 2, 120 and 121 make trips of 3 and 2 points", () => {
  const tracks = [
    along(...[0, 1, 2, 120, 121].map((minute) => [minute, 60 * minute])),
    along([7, 0], [8, 1800]),
  ];
  const { set } = splitAtGaps(tracks, { gap: 1800 });
  expect(placesOf(set)).toEqual([
    [0, 1, 2],
    [120, 121],
    [7, 8],
  ]);
  expect(set.ids).toEqual(["0#1", "0#2", "1"]);
});

test("numbered trips never take the id of another track", () => {
  const set = { ...pack([along([0, 0], [1, 99]), along([2, 0])]), ids: ["a", "a#2"] };
  expect(new Set(splitAtGaps(set, { gap: 1 }).set.ids).size).toBe(3);
});

test("steps that need times refuse tracks without them, or with falling ones", () => {
  expect(() => splitAtGaps([[[0, 0]]], { gap: 1 })).toThrow(/needs a time/);
  expect(() => dropJumps([along([0, 5], [1, 4])], { maxSpeed: 1 })).toThrow(/rising times/);
});

const hourly = (places) => [along(...places.map((place, hour) => [place, hour]))];

test.each([
  [
    [800, 0, 40, 80],
    [0, 40, 80],
  ],
  [
    [0, 40, 800, 80],
    [0, 40, 80],
  ],
  [
    [0, 40, 80, 800],
    [0, 40, 80],
  ],
  [
    [0, 10, 55, 0, 10],
    [0, 10, 0, 10],
  ],
  [
    [0, 800, 810, 20, 30, 40],
    [0, 20, 30, 40],
  ],
])("of hourly positions %j, a limit of 50 keeps %j", (places, kept) => {
  const { set, dropped } = dropJumps(hourly(places), { maxSpeed: 50 });
  expect(placesOf(set)).toEqual([kept]);
  expect(dropped).toEqual({ "points that jump": places.length - kept.length });
});

test("no smaller choice of fixes to drop obeys the speed limit", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(300), { minLength: 1, maxLength: 10, size: "max" }), (places) => {
      const obeys = (hours) =>
        hours.every(
          (hour, k) =>
            k === 0 || Math.abs(places[hour] - places[hours[k - 1]]) <= 50 * (hour - hours[k - 1]),
        );
      const choices = Array.from({ length: 2 ** places.length }, (_, bits) =>
        [...places.keys()].filter((hour) => (bits >> hour) & 1),
      );
      const kept = [...dropJumps(hourly(places), { maxSpeed: 50 }).set.times];
      expect(obeys(kept)).toBe(true);
      expect(kept.length).toBe(Math.max(...choices.filter(obeys).map((hours) => hours.length)));
    }),
  );
});

test("a track goes on after a long burst of bad fixes", () => {
  const places = Array.from({ length: 300 }, (_, hour) => (hour >= 120 && hour < 200 ? 1e6 : hour));
  expect(placesOf(dropJumps(hourly(places), { maxSpeed: 50 }).set)).toEqual([
    places.filter((place) => place < 1e6),
  ]);
});

test("a stop ends one trip at its first fix, and starts the next at its last", () => {
  const tracks = [...hourly([0, 10, 20, 21, 19, 20.5, 30, 40, 40, 50]), ...hourly([5, 5, 5, 5])];
  const { set, dropped } = splitAtStops(tracks, { duration: 3, radius: 2 });
  expect(placesOf(set)).toEqual([
    [0, 10, 20],
    [20.5, 30, 40, 40, 50],
  ]);
  expect(dropped).toEqual({ "points at stops": 6, "tracks that never leave a stop": 1 });
});

test("a round trip that returns in time is no stop", () => {
  expect(placesOf(splitAtStops(hourly([0, 50, 50, 0]), { duration: 3, radius: 2 }).set)).toEqual([
    [0, 50, 50, 0],
  ]);
});

test("a hired trip is a run of occupied fixes and the first free one", () => {
  const taxi = {
    ...pack([...hourly([0, 1, 2, 3, 4, 5, 6]), ...hourly([7, 8])]),
    occupied: Uint8Array.of(0, 1, 1, 0, 0, 1, 1, 0, 0),
  };
  const { set, dropped } = splitByOccupancy(taxi);
  expect(placesOf(set)).toEqual([
    [1, 2, 3],
    [5, 6],
  ]);
  expect(dropped).toEqual({ "points without a passenger": 4, "tracks without a passenger": 1 });
});

test("a wait with GPS scatter collapses to its first fix", () => {
  const random = seededRandom(1);
  const trip = [0, 1000, 2000, 3000].map((metres) => [metres * METRE, 0]);
  const wait = Array.from({ length: 9 }, () => [15 * random() * METRE, 15 * random() * METRE]);
  const { set, dropped } = collapseStationary(onSphere([trip.toSpliced(1, 0, ...wait)]));
  expect(pointsOf(set, 0)).toEqual(trip);
  expect(dropped).toEqual({ "points in stationary runs": 9 });
});

test("the default radius leaves small tracks their shape, and the plane all but exact repeats", () => {
  expect(
    stationaryRadius(
      onSphere([
        [
          [0, 0],
          [50 * METRE, 0],
        ],
      ]),
    ),
  ).toBe(1);
  expect(placesOf(collapseStationary(hourly([0, 0, 1e-9, 5, 5, 0])).set)).toEqual([
    [0, 1e-9, 5, 0],
  ]);
});

test("collapsing measures along great circles, at the poles and the antimeridian too", () => {
  const place = fc.tuple(
    fc.double({ min: -180, max: 180, noNaN: true }),
    fc.double({ min: -90, max: 90, noNaN: true }),
  );
  fc.assert(
    fc.property(place, place, fc.integer({ min: 1, max: 2e7 }), (a, b, radius) => {
      const kept = collapseStationary(onSphere([[a, b]]), { radius }).set.offsets[1];
      expect(kept).toBe(greatCircleDistance(...a, ...b) <= radius ? 1 : 2);
    }),
    { numRuns: 500 },
  );
});

test.each([
  [{ minPoints: 3 }, ["1", "2"], "tracks with too few points"],
  [{ minExtent: 1 }, ["0", "2"], "tracks that hardly move"],
  [{ minLength: 5 }, ["0", "2"], "tracks that are too short"],
  [{ start: [0, 0, 1] }, ["0", "1"], "tracks that start elsewhere"],
  [{ end: [-1, -1, 10, 1] }, ["0", "1"], "tracks that end elsewhere"],
  [{ within: [0, 0, 10, 0] }, ["0", "1"], "tracks that leave the area"],
  [{ through: [10, 0, 0.5] }, ["0", "2"], "tracks that miss the area"],
  [{ maxStepSpeed: 10 }, ["0", "1"], "tracks with a jump"],
])("the filter %j keeps %j", (options, ids, reason) => {
  const { set, dropped } = filterTracks(
    [
      [0, 10],
      [0, 1, 0, 1],
      [5, 10, 30],
    ].flatMap(hourly),
    options,
  );
  expect(set.ids).toEqual(ids);
  expect(dropped).toEqual({ [reason]: 1 });
});

test("a box may lie across the antimeridian, and a bad area is refused", () => {
  const set = onSphere([
    [
      [179, 0],
      [181, 0],
      [-175, 0],
    ],
    [[0, 0]],
  ]);
  for (const within of [
    [170, -5, -170, 5],
    [170, -5, 190, 5],
  ])
    expect(filterTracks(set, { within }).set.ids).toEqual(["0"]);
  expect(() => filterTracks(set, { start: [37, -122, 100] })).toThrow(/latitude -122/);
  expect(() => filterTracks(set, { start: [0, 5, 1, 4] })).toThrow(/west, south, east, north/);
});

test("prepare chains its steps, numbers trips once, and leaves its input alone", () => {
  const tracks = pack([along([0, 0], [900, 1], [2, 2], [2, 3], [4, 100], [6, 200], [8, 202])]);
  const copy = structuredClone(tracks);
  const { set, dropped } = prepare(tracks, {
    maxSpeed: 2,
    splitGap: 50,
    splitStops: { duration: 9, radius: 0 },
    filter: { minPoints: 2 },
    collapse: {},
  });
  expect(placesOf(set)).toEqual([
    [0, 2],
    [6, 8],
  ]);
  expect(set.ids).toEqual(["0#1", "0#3"]);
  expect(dropped).toEqual({
    "points that jump": 1,
    "tracks with too few points": 1,
    "points in stationary runs": 1,
  });
  expect(tracks).toEqual(copy);
});

test("prepare simplifies and resamples the trips that it has cut", () => {
  const taxi = { ...pack(hourly([9, 0, 1, 2, 6])), occupied: Uint8Array.of(0, 1, 1, 1, 0) };
  const simplified = prepare(taxi, { splitOccupancy: true, simplify: 0.1 });
  expect(placesOf(simplified.set)).toEqual([[0, 6]]);
  expect(simplified.dropped["points simplified away"]).toBe(2);
  expect([...simplified.set.occupied]).toEqual([1, 0]);
  expect(placesOf(prepare(taxi, { splitOccupancy: true, resample: 3 }).set)).toEqual([[0, 3, 6]]);
});

test("a survey finds the gap, the jump, the stop and the moored track that were put in", () => {
  const drive = (from, start) =>
    Array.from({ length: 50 }, (_, k) => [179.9 + (from + 500 * k) * METRE, 1, start + 60 * k]);
  const stay = (metres, start) =>
    Array.from({ length: 20 }, (_, k) => [179.9 + metres * METRE, 1, start + 60 * k]);
  const track = [
    ...drive(0, 0),
    ...stay(25_000, 3000),
    ...drive(25_500, 4200),
    ...drive(51_000, 20_000),
  ];
  track[10][1] = 2;
  const survey = surveyTracks(onSphere([track, stay(0, 0)]));
  expect(survey).toMatchObject({
    interval: 60,
    gaps: { count: 1 },
    jumps: { count: 2 },
    stops: { count: 1 },
    motionless: { count: 1 },
  });
  expect(survey.bounds.map(Math.round)).toEqual([180, 1, -179, 2]);
});

test("a trip knows its track, and keeps that track's attributes", () => {
  const fixes = [0, 1, 100, 101].map((time) => [time, 0, time]);
  const tracks = {
    ...pack([fixes, fixes.slice(0, 2)]),
    ids: ["a", "b"],
    tripColumns: { type: ["tug", "ferry"] },
  };
  const { set } = prepare(tracks, { splitGap: 10 });
  expect([set.ids, set.sources, set.tripColumns.type]).toEqual([
    ["a#1", "a#2", "b"],
    ["a", "a", "b"],
    ["tug", "tug", "ferry"],
  ]);
});

test("an option of a step is not an option of prepare", () => {
  expect(() => prepare([[[0, 0]]], { minExtent: 100 })).toThrow(/Unknown option `minExtent`/);
});
