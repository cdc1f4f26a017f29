import { expectClose } from "@support/tracks";
import { expect, test } from "vitest";
import {
  discreteFrechet,
  discreteFrechetAlignment,
  frechet,
  gridOwd,
  hausdorff,
  owd,
  sowd,
  spd,
  sspd,
} from "../src/index.js";

const sphere = { space: "sphere" } as const;
const DEGREE = (6_371_008.8 * Math.PI) / 180;

/** A path from its coordinates: x, y, x, y, … */
const path = (...xy) => Array.from({ length: xy.length / 2 }, (_, k) => [xy[2 * k], xy[2 * k + 1]]);
const base = path(0, 0, 10, 0);

test("sspd on the sphere is the mean of both directions, not their sum", () => {
  expect(sspd(path(0, 0, 0, 0.01), path(0.001, 0, 0.001, 0.01), sphere)).toBeCloseTo(111.195, 3);
});

test("an extra point on the way changes only the discrete Fréchet distance", () => {
  const other = path(0, 1, 5, 1, 10, 1);
  expect([frechet(base, other), discreteFrechet(base, other), hausdorff(base, other)]).toEqual([
    1,
    Math.sqrt(26),
    1,
  ]);
});

test("frechet sees a path that doubles back", () => {
  const other = path(0, 0, 8, 0, 2, 0, 10, 0);
  expect([frechet(base, other), discreteFrechet(base, other), hausdorff(base, other)]).toEqual([
    3, 8, 0,
  ]);
});

test("only the continuous distances tell apart two paths through the same vertices", () => {
  const [a, b] = [path(0, 0, 10, 0, 10, 10, 0, 10), path(10, 0, 0, 0, 0, 10, 10, 10)];
  expect([sspd(a, b), hausdorff(a, b)]).toEqual([0, 0]);
  expect(hausdorff(a, b, { continuous: true })).toBeCloseTo(5, 12);
  expect(sowd(a, b)).toBeCloseTo(25 / 30, 12);
});

test("both Fréchet distances take tracks of 20,000 points", () => {
  const [a, b] = [0, 1].map((y) => Array.from({ length: 20_000 }, (_, x) => [x, y]));
  expect([frechet(a, b), discreteFrechet(a, b), sspd(a, b), hausdorff(a, b), sowd(a, b)]).toEqual([
    1, 1, 1, 1, 1,
  ]);
});

test("a repeated fix and a single point are ordinary input", () => {
  expect(sspd(path(0, 0, 0, 0, 10, 0), path(0, 3, 10, 3))).toBe(3);
  expect(sspd(path(5, 3), base)).toBeCloseTo((3 + Math.sqrt(34)) / 2, 14);
  expect(owd(path(5, 3, 5, 3), base)).toBe(3);
});

test("meridians bow apart, so frechet can exceed discreteFrechet on the sphere", () => {
  const [a, b] = [path(0, -30, 0, 30), path(10, -30, 10, 30)];
  expectClose(frechet(a, b, sphere), 10 * DEGREE, 1e-12, 0);
  expectClose(hausdorff(a, b, { ...sphere, continuous: true }), 10 * DEGREE, 1e-12, 0);
  expect(discreteFrechet(a, b, sphere) / 1000).toBeCloseTo(962.7, 1);
});

test("frechet is right past a quarter of the globe", () => {
  // Each must at some time be at the other's opposite latitude, and that is nearest at the equator.
  const [a, b] = [path(0, -30, 0, 30), path(150, -30, 150, 30)];
  expectClose(frechet(a, b, sphere), 150 * DEGREE, 1e-12, 0);
  expectClose(frechet(path(0, 0), b, sphere), 150 * DEGREE, 1e-12, 0);
});

test("frechet sees two arcs go round opposite sides of the globe", () => {
  // They head opposite ways along the equator, so at some time they are antipodes.
  expectClose(frechet(path(-100, 0, 100, 0), path(-80, 0, 80, 0), sphere), 180 * DEGREE, 1e-7, 0);
});

test("frechet sees a bow of just over a quarter of the globe", () => {
  const [a, b] = [path(0, -40, 0, 40), path(91, -40, 91, 40)];
  expectClose(frechet(a, b, sphere), 91 * DEGREE, 1e-9, 0);
});

test("frechet cannot start beyond a stretch that is out of reach", () => {
  const [a, b] = [path(0, 0, 100, 0), path(150, -30, 150, 30)];
  // Crossing the equator is best left until the other walker has come near.
  expectClose(frechet(a, b, sphere), discreteFrechet(a, b, sphere), 1e-12, 0);
  expectClose(frechet(path(0, 0, 0, 0.001), b, sphere), 150 * DEGREE, 1e-9, 0);
});

test("the antimeridian, the poles and the antipode are ordinary places", () => {
  expectClose(sspd(path(179.5, 0), path(-179.5, 0), sphere), DEGREE, 1e-12, 0);
  expect(sspd(path(180, 10), path(-180, 10), sphere)).toBe(0);
  expect(sspd(path(30, 90), path(-75, 90), sphere)).toBe(0);
  expectClose(sspd(path(10, 20), path(-170, -20), sphere), 180 * DEGREE, 1e-12, 0);
  expectClose(spd(path(3, 90), path(-20, 0, 35, 0), sphere), 90 * DEGREE, 1e-12, 0);
});

test("a centimetre is measured to a micrometre", () => {
  const centimetre = 0.01 / DEGREE;
  expectClose(spd(path(101.5, centimetre), path(101, 0, 102, 0), sphere), 0.01, 0, 1e-6);
  expectClose(sspd(path(-122.4, 37.8), path(-122.4, 37.8 + centimetre), sphere), 0.01, 0, 1e-6);
});

test("a segment on the sphere is the great-circle arc", () => {
  const arc = path(-45, 60, 45, 60);
  expect(spd(path(0, 67.7923457), arc, sphere)).toBeLessThan(0.01);
  expect(spd(path(0, 60), arc, sphere) / 1000).toBeCloseTo(866.47, 2);
});

test("GeoJSON lies on the sphere unless told otherwise", () => {
  const line = { type: "LineString", coordinates: path(0, 0) } as const;
  const feature = { type: "Feature", geometry: { ...line, coordinates: [[0, 1, 250]] } } as const;
  expectClose(sspd(line, feature), DEGREE, 1e-12, 0);
  expect(sspd(line, feature, { space: "plane" })).toBe(1);
});

test("the alignment of discrete Fréchet shows the longest leash", () => {
  const { distance, pairs } = discreteFrechetAlignment(base, path(0, 1, 4, 1, 10, 1));
  expect([distance, pairs]).toEqual([Math.sqrt(17), path(0, 0, 0, 1, 1, 2)]);
});

test.each([
  [() => sspd([], base), /Trajectory a is empty/],
  [() => frechet(base, path(0, 0, 1, NaN)), /Point 1 of trajectory b .*finite/],
  [() => sspd(base, [[0, "1"]]), /Point 0 of trajectory b is not a pair of numbers/],
  [() => hausdorff(base, path(37, -122), sphere), /trajectory b has latitude -122/],
  [() => sspd(base, { type: "Point" }), /Trajectory b is neither/],
  [() => sspd(base, base, { space: "globe" }), /`space` must be one of plane, sphere/],
  [() => sspd(path(0, 0, 180, 0), base, sphere), /Trajectory a steps to the opposite point/],
  [() => gridOwd(base, base), /`cellSize` is required/],
  [
    () => gridOwd(base, base, { cellSize: 1e-9 }),
    /Trajectory a crosses more than 10 million cells/,
  ],
])("bad input is refused by name, and harms no later call (%#)", (call, message) => {
  expect(call).toThrow(message);
  expect([sspd(base, path(0, 3, 10, 3)), gridOwd(base, base, { cellSize: 1 })]).toEqual([3, 0]);
});
