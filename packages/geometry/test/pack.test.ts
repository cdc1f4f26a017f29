import { pack, pointsOf, subset } from "@trajkit/geometry";
import { centreOf, sampleIndices, seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";

const line = (id, ...coordinates) => ({
  type: "Feature",
  id,
  geometry: { type: "LineString", coordinates },
});

test("bare arrays are planar, and GeoJSON brings the sphere and its ids", () => {
  expect(pack([[[1, 2]]]).space).toBe("plane");
  const set = pack({
    type: "FeatureCollection",
    features: [line("a", [1, 2, 30]), line(7, [3, 4], [5, 6])],
  });
  expect([set.space, set.ids, [...set.offsets], set.times]).toEqual([
    "sphere",
    ["a", "7"],
    [0, 1, 3],
    undefined,
  ]);
});

test("a subset keeps the ids and times of its trajectories", () => {
  const set = subset({ ...pack([[[1, 2, 10]], [[3, 4, 20]]]), ids: ["a", "b"] }, [1]);
  expect([set.ids, [...set.times], pointsOf(set, 0).flat()]).toEqual([["b"], [20], [3, 4]]);
});

test.each([
  [[[[0, 0]], []], /Trajectory 1 is empty/],
  [[line("ferry", [0, 0], [0, 95])], /Point 1 of trajectory ferry has latitude 95/],
  [[[[0, Infinity]]], /Point 0 of trajectory 0 .* finite/],
  [[[null]], /Point 0 of trajectory 0 is not a pair/],
  [
    { space: "plane", offsets: Uint32Array.of(0, 2), coordinates: new Float64Array(2) },
    /agree with its offsets/,
  ],
  ["trips.csv", /an array, a GeoJSON FeatureCollection or a packed set/],
])("bad trajectories are refused by name (%#)", (input, message) => {
  expect(() => pack(input)).toThrow(message);
});

test("the centre of places across the antimeridian lies between them", () => {
  expect(centreOf([178, 0, -176, 0], "sphere")[0]).toBeCloseTo(-179, 10);
});

test("a sample repeats with its seed, and takes each item equally often", () => {
  expect(sampleIndices(100, 10, seededRandom(3))).toEqual(sampleIndices(100, 10, seededRandom(3)));
  const counts = Array(10).fill(0);
  for (let seed = 0; seed < 5000; seed++)
    for (const index of sampleIndices(10, 2, seededRandom(seed))) counts[index]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
