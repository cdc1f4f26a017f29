// Families of generated places, in metres: many small dense spots on an uneven background, with
// the long-tailed errors, rounding and repeats of real positions.
import { type PointSetBuilder, type Shape, TURN } from "../../../tests/support/point-sets.js";
import type { Family } from "./families.js";

/** Positions that thin out from the middle of a town, at least `gap` apart. */
export function townPlaces(s: PointSetBuilder, count: number, gap: number): [number[][], Shape] {
  const town = s.gaussian(0, 0, 3 * gap * Math.sqrt(count), 2 * gap * Math.sqrt(count));
  const found: number[][] = [];
  while (found.length < count) {
    found.push(s.where(town, (x, y) => found.every(([u, v]) => Math.hypot(u - x, v - y) > gap))());
  }
  return [found, town];
}

/** A position's error, which is three times as large for one fix in ten. */
export function withError(s: PointSetBuilder, shape: Shape, error: number): Shape {
  return () => s.gaussian(...shape(), s.random() < 0.1 ? 3 * error : error)();
}

export function rounded(shape: Shape, stepX: number, stepY = stepX): Shape {
  return () => {
    const [x, y] = shape();
    return [stepX * Math.round(x / stepX), stepY * Math.round(y / stepY)];
  };
}

/** Draws `count` places of a shape once, and then repeats them. */
export function snapped(s: PointSetBuilder, shape: Shape, count: number): Shape {
  const places = Array.from({ length: count }, shape);
  return () => places[Math.floor(places.length * s.random())];
}

function stands(s: PointSetBuilder, count: number, size: number, noise: number, step = 0.1): void {
  const [places, town] = townPlaces(s, count, 120);
  for (const [x, y] of places) {
    const rank = s.gaussian(x, y, s.between(2, 15), 1, s.between(0, TURN));
    s.add(s.size(size / 3, 3 * size), rounded(withError(s, rank, s.between(2, 6)), step));
  }
  s.noise(noise * count * size, rounded(town, step));
}

/** The families of places that the default method was developed on. */
export const PLACES: Record<string, Family> = {
  "small stands": (s) => stands(s, s.size(10, 150), s.size(7, 15), 0.03),
  "small stands in a town": (s) => stands(s, s.size(10, 150), s.size(7, 15), s.between(0.5, 1.5)),
  "busy stands in a town": (s) => stands(s, s.size(5, 30), s.size(40, 200), s.between(0.1, 1)),
  "rounded stands": (s) => stands(s, s.size(10, 50), s.size(15, 100), 0.2, 11),
  "far-apart groups": (s) => {
    for (const [x, y] of townPlaces(s, s.size(3, 60), 5000)[0])
      s.add(s.size(4, 8), s.gaussian(x, y, 50));
  },
  "exact stations": (s) => {
    const [places, town] = townPlaces(s, s.size(10, 200), 200);
    for (const [x, y] of places) s.add(s.size(5, 100), () => [x, y]);
    if (s.random() < 0.5) s.noise(5 * places.length, town);
  },
  "sites of addresses": (s) => {
    for (const [x, y] of townPlaces(s, s.size(3, 20), 2000)[0])
      s.add(s.size(40, 400), snapped(s, s.gaussian(x, y, 40), s.size(3, 30)));
  },
  "districts of addresses": (s) => {
    const [places, town] = townPlaces(s, s.size(3, 12), 700);
    for (const [x, y] of places) {
      const size = s.size(100, 600);
      s.add(size, snapped(s, s.gaussian(x, y, s.between(60, 130)), size / 3));
    }
    s.noise(80 * places.length, snapped(s, town, 60 * places.length));
  },
};
