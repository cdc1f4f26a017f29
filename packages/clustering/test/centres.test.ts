import { blobs, euclid, range, sum } from "@support/matrices";
import {
  gaussianMixture,
  globalKMeans,
  greedyElimination,
  kMeans,
} from "@trajkit/clustering/points";
import { greatCircleDistance } from "@trajkit/geometry";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const GRID = range(12).map((at) => [20 * (at % 4), 20 * Math.floor(at / 4)]);
const clouds = fc
  .integer({ min: 1, max: 6 })
  .chain((d) =>
    fc.array(fc.array(fc.nat(9), { minLength: d, maxLength: d }), {
      minLength: 1,
      maxLength: 60,
      size: "max",
    }),
  )
  .map((points) => points.map((point) => point.map((x) => x / 10)));

describe.each([kMeans, globalKMeans, greedyElimination])("%o", (method) => {
  test("ends with each point at its nearest centre, and each centre at its mean", () => {
    fc.assert(
      fc.property(clouds, fc.nat(), (points, seed) => {
        const clusters = 1 + (seed % Math.min(points.length, 11));
        const { labels, centres, inertia } = method(
          points,
          method === globalKMeans ? { clusters } : { clusters, seed },
        );
        expect(centres).toHaveLength(Math.min(clusters, new Set(points.map(String)).size));
        const squares = points.map((point, i) => euclid(point, centres[labels[i]]) ** 2);
        const least = points.map((point) => Math.min(...centres.map((c) => euclid(point, c) ** 2)));
        expect(inertia).toBeCloseTo(sum(squares), 9);
        expect(inertia).toBeCloseTo(sum(least), 9);
        for (const [label, centre] of centres.entries()) {
          const own = points.filter((_, i) => labels[i] === label);
          const mean = centre.map((_, axis) => sum(own.map((point) => point[axis])) / own.length);
          expect(euclid(centre, mean)).toBeCloseTo(0, 9);
        }
      }),
    );
  });

  test("finds twelve blobs, also far from the origin", () => {
    const { points, truth } = blobs(
      GRID.map(([x, y]) => [x + 1e9, y]),
      200,
    );
    expect([...method(points, { clusters: 12 }).labels]).toEqual(truth);
  });

  test("puts a centre on the antimeridian, and measures in metres", () => {
    const places = [
      [179.99, 0],
      [-179.99, 0],
      [170, 0],
    ];
    const { labels, centres, inertia } = method(places, { clusters: 2, space: "sphere" });
    expect([...labels]).toEqual([0, 0, 1]);
    expect(Math.abs(centres[0][0])).toBeCloseTo(180, 9);
    expect(Math.sqrt(inertia / 2)).toBeCloseTo(greatCircleDistance(0, 0, 0.01, 0), 3);
  });

  test("refuses more clusters than points, or no number", () => {
    expect(() => method([[0, 0]], { clusters: 2 })).toThrow(/from 1 to 1, but is 2/);
    expect(() => method([[0, 0]])).toThrow(/`clusters` is required/);
  });
});

describe("gaussianMixture", () => {
  test("one component is the mean and covariance of the points", () => {
    const { means, covariances, weights } = gaussianMixture(
      [
        [0, 0],
        [2, 0],
        [2, 4],
        [4, 4],
      ],
      { clusters: 1 },
    );
    expect([...weights, ...means.flat(), ...covariances.flat(2)]).toEqual(
      [1, 2, 2, 2, 2, 2, 4].map((value) => expect.closeTo(value, 4)),
    );
  });

  test("memberships, likelihood and BIC follow from the components that it returns", () => {
    const points = blobs(
      [
        [0, 0],
        [3, 1],
      ],
      100,
    ).points.map(([x, y]) => [x, y + x / 2]);
    const result = gaussianMixture(points, { clusters: 2 });
    const densities = points.map(([x, y]) =>
      result.weights.map((weight, k) => {
        const [[a, b], [, c]] = result.covariances[k];
        const [u, v] = [x - result.means[k][0], y - result.means[k][1]];
        const determinant = a * c - b * b;
        const square = (c * u * u - 2 * b * u * v + a * v * v) / determinant;
        return (weight * Math.exp(-square / 2)) / (2 * Math.PI * Math.sqrt(determinant));
      }),
    );
    expect([...result.memberships]).toEqual(
      densities.flatMap((row) => row.map((density) => expect.closeTo(density / sum(row), 9))),
    );
    expect([...result.labels]).toEqual(densities.map((row) => row.indexOf(Math.max(...row))));
    const logLikelihood = sum(densities.map((row) => Math.log(sum(row))));
    expect(result.bic).toBeCloseTo(11 * Math.log(200) - 2 * logLikelihood, 6);
  });

  test.each([1, 3, 12])("BIC finds %i blobs, in any unit", (count) => {
    const { points, truth } = blobs(
      GRID.slice(0, count).map((centre) => [...centre, 0]),
      60,
    );
    for (const unit of [1e-9, 1e9]) {
      const { labels, curve, bic } = gaussianMixture(
        points.map((point) => point.map((x) => x * unit)),
      );
      expect([...labels]).toEqual(truth);
      expect(bic).toBe(Math.min(...curve.map((level) => level.bic)));
    }
  });

  test("a large set is sized on a sample, and labelled in full", () => {
    const { points, truth } = blobs(GRID.slice(0, 2), 6000);
    expect([...gaussianMixture(points).labels]).toEqual(truth);
  });

  test("repeated, collinear and very few points give finite results", () => {
    fc.assert(
      fc.property(clouds, (points) => {
        const { memberships, bic } = gaussianMixture(points);
        expect(sum([...memberships])).toBeCloseTo(points.length, 9);
        expect(Number.isFinite(bic)).toBe(true);
      }),
      { numRuns: 50 },
    );
    expect([
      ...gaussianMixture(
        [
          [1, 1],
          [1, 1],
          [1, 1],
        ],
        { clusters: 2 },
      ).labels,
    ]).toEqual([0, 0, 0]);
  });
});
