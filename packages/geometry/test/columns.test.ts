import {
  pack,
  parseQuantity,
  pathLength,
  pointsOf,
  removeRepeats,
  resample,
  simplify,
  sourceOf,
  subset,
} from "@trajkit/geometry";
import fc from "fast-check";
import { expect, test } from "vitest";

/** Every column of a point repeats its x, and every column of a trip its index. */
function labelled(lines) {
  const set = pack(lines);
  const xs = set.coordinates.filter((_, at) => at % 2 === 0);
  const trips = lines.map((_, trip) => `${trip}`);
  return {
    ...set,
    ids: trips,
    sources: trips.map((trip) => `track ${trip}`),
    tripColumns: { name: trips, number: Float64Array.from(trips) },
    times: xs,
    occupied: Uint8Array.from(xs),
    rows: Uint32Array.from(xs),
    pointColumns: { name: Array.from(xs, String), number: xs },
  };
}

const point = fc.tuple(fc.nat(5), fc.nat(2));
const lines = fc.array(fc.array(point, { minLength: 1, maxLength: 8 }), { minLength: 2 });

test.each([
  ["subset", (set) => subset(set, [1, 1, 0])],
  ["simplify", (set) => simplify(set, { tolerance: 1 })],
  ["removeRepeats", removeRepeats],
])("%s keeps every column in step with its points and trips", (_, change) => {
  fc.assert(
    fc.property(lines, (drawn) => {
      const set = change(labelled(drawn));
      const xs = [...set.coordinates.filter((_, at) => at % 2 === 0)];
      for (const column of [
        set.times,
        set.occupied,
        set.rows,
        ...Object.values(set.pointColumns),
      ]) {
        expect(Array.from(column, Number)).toEqual(xs);
      }
      expect(set.tripColumns.name).toEqual(set.ids);
      expect(Array.from(set.tripColumns.number, String)).toEqual(set.ids);
      expect(sourceOf(set, 0)).toBe(`track ${set.ids[0]}`);
    }),
  );
});

test("a resampled point has the columns of the last fix at or before it", () => {
  const set = resample(
    labelled([
      [
        [0, 0],
        [2, 0],
        [5, 0],
      ],
    ]),
    { spacing: 1 },
  );
  expect([...set.times]).toEqual([0, 1, 2, 3, 4, 5]);
  expect([...set.occupied]).toEqual([0, 0, 2, 2, 2, 5]);
  expect(set.pointColumns.name).toEqual(["0", "0", "2", "2", "2", "5"]);
});

test("a column of the wrong length is refused", () => {
  const set = { ...pack([[[0, 0]]]), tripColumns: { type: ["a", "b"] } };
  expect(() => pack(set)).toThrow(expect.objectContaining({ code: "invalid-data" }));
});

test("the properties of features become trip columns", () => {
  const geometry = { type: "LineString", coordinates: [[0, 0]] };
  const features = [
    { type: "tug", draught: 4 },
    { type: 31, extra: {} },
  ].map((properties) => ({ type: "Feature", geometry, properties }));
  expect(pack(features).tripColumns).toEqual({
    type: ["tug", "31"],
    draught: new Float64Array([4, Number.NaN]),
  });
});

test("a trip taken from a set keeps its space", () => {
  const degree = (6_371_008.8 * Math.PI) / 180;
  const line = [
    [0, 0],
    [0, 1],
  ];
  const trip = pointsOf(pack([line], { space: "sphere" }), 0);
  expect(trip).toEqual(line);
  expect(pathLength(trip)).toBeCloseTo(degree, 6);
  expect(pathLength(resample(trip, { count: 3 }))).toBeCloseTo(degree, 6);
  expect(pathLength(trip, { space: "plane" })).toBe(1);
  expect(() => pack([trip, pointsOf(pack([line]), 0)])).toThrow(
    expect.objectContaining({ code: "space-mismatch" }),
  );
});

test("an unknown option is an error", () => {
  expect(() => resample([[0, 0]], { count: 2, spacng: 1 })).toThrow(
    expect.objectContaining({ code: "unknown-option", message: expect.stringContaining("spacng") }),
  );
});

test.each([
  ["200m", "length", 200],
  ["2 KM", "length", 2000],
  ["1nmi", "length", 1852],
  ["0.5", "length", 0.5],
  ["30min", "duration", 1800],
  [45, "duration", 45],
  ["36km/h", "speed", 10],
  ["3600kn", "speed", 1852],
])("%s is a %s of %d", (text, kind, value) => {
  expect(parseQuantity("option", text, kind)).toBeCloseTo(value, 9);
});

test.each([
  ["30", "duration", {}],
  ["30", "speed", {}],
  ["-1m", "length", {}],
  ["2h", "length", {}],
  ["1constructor", "length", {}],
  [Number.NaN, "length", {}],
  ["200m", "length", { degrees: true }],
])("%s is refused as a %s", (text, kind, data) => {
  expect(() => parseQuantity("reach", text, kind, data)).toThrow(/`reach`/);
});
