import { canonical, matrixOf, range } from "@support/matrices";
import * as onMatrix from "@trajkit/clustering";
import { dbscan, hdbscan } from "@trajkit/clustering/points";
import { greatCircleDistance } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import fc from "fast-check";
import { expect, test } from "vitest";

// Whole coordinates make ties and repeats.
const clouds = fc
  .record({
    count: fc.nat(250),
    dimensions: fc.integer({ min: 1, max: 5 }),
    whole: fc.boolean(),
    seed: fc.nat(),
  })
  .map(({ count, dimensions, whole, seed }) => {
    const random = seededRandom(seed);
    const draw = () => 12 * random() ** 2;
    return range(count).map(() =>
      range(dimensions).map(() => (whole ? Math.floor(draw()) : draw())),
    );
  });
const counts = fc.integer({ min: 1, max: 40 });

test("dbscan on points gives the labels of dbscan on their matrix", () => {
  const radii = fc.constantFrom(0, 0.4, 1, Math.sqrt(3), 4, Infinity);
  fc.assert(
    fc.property(clouds, radii, counts, (points, radius, minPoints) => {
      const options = { radius, minPoints };
      expect(dbscan(points, options)).toEqual(onMatrix.dbscan(matrixOf(points), options));
    }),
  );
});

test("hdbscan on points gives the labels of hdbscan on their matrix, in any order", () => {
  fc.assert(
    fc.property(
      clouds,
      fc.integer({ min: 2, max: 15 }),
      counts,
      (points, minClusterSize, minPoints) => {
        const options = { minClusterSize, minPoints };
        const labels = hdbscan(points, options);
        expect(labels).toEqual(onMatrix.hdbscan(matrixOf(points), options));
        const reversed = hdbscan(points.toReversed(), options).toReversed();
        expect(canonical(reversed)).toEqual([...labels]);
      },
    ),
  );
});

test("lon/lat points are clustered in metres, across the antimeridian", () => {
  const random = seededRandom();
  const places = range(200).map(() => [
    ((179.9 + random() / 5 + 180) % 360) - 180,
    70 + random() / 10,
  ]);
  const metres = matrixOf(places, (a, b) => greatCircleDistance(...a, ...b));
  const labels = dbscan(places, { radius: 600, space: "sphere" });
  expect(Math.max(...labels)).toBeGreaterThan(2);
  expect(labels).toEqual(onMatrix.dbscan(metres, { radius: 600 }));
  expect(hdbscan(places, { space: "sphere" })).toEqual(onMatrix.hdbscan(metres));
});

test("a crowd at one place, and points at every scale, are ordinary input", () => {
  const crowd = new Float64Array(100_000);
  expect(new Set(dbscan(crowd, { radius: 1 }))).toEqual(new Set([0]));
  expect(new Set(hdbscan(crowd))).toEqual(new Set([0]));
  const halving = range(400).map((step) => [2 ** -step]);
  expect(hdbscan(halving)).toEqual(onMatrix.hdbscan(matrixOf(halving)));
});
