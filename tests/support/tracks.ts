import { seededRandom } from "@trajkit/geometry/internal";
import fc from "fast-check";
import { expect } from "vitest";
import { turned } from "./textbook/points.js";

/** Where tracks lie: `place` maps points within about ±10, and `size` is the length of one unit. */
export const SETTINGS = {
  "the plane": { space: "plane", size: 1, place: (path) => path },
  "UTM coordinates": {
    space: "plane",
    size: 100,
    place: (path) => path.map(([x, y]) => [551_000.25 + 100 * x, 4_181_000.5 + 100 * y]),
  },
  "a city": {
    space: "sphere",
    size: 111,
    place: (path) => onGlobe(path, 0.001, [0, 37.8, -122.4]),
  },
  "the antimeridian": {
    space: "sphere",
    size: 2e5,
    place: (path) => onGlobe(path, 2, [0, 20, 180]),
  },
  "the pole": { space: "sphere", size: 1e4, place: (path) => onGlobe(path, 0.1, [0, 90, 0]) },
  "the whole globe": {
    space: "sphere",
    size: 2e6,
    place: (path) => onGlobe(path, 17.3, [0, 11, 0]),
  },
};

export const PLANAR = Object.entries(SETTINGS).filter(([, { space }]) => space === "plane");
export const SPHERICAL = Object.entries(SETTINGS).filter(([, { space }]) => space === "sphere");
export const EVERYWHERE = Object.entries(SETTINGS);

const onGlobe = (path, degrees, turn) =>
  turned(
    path.map(([x, y]) => [degrees * x, degrees * y]),
    turn,
  );

/** A scatter, a smooth walk, a lattice walk full of repeats and ties, or points on one line. */
function randomTrack(random, length) {
  const style = Math.floor(4 * random());
  const within = (reach) => reach * (2 * random() - 1);
  let [x, y, heading] = [within(5), within(5), within(Math.PI)];
  const pace = 12 / (length + 3);
  return Array.from({ length }, () => {
    if (style === 0) return [within(10), within(10)];
    if (style === 1) {
      heading += within(0.7);
      const step = random() < 0.15 ? 0 : 2 * pace * random();
      [x, y] = [x + step * Math.cos(heading), y + step * Math.sin(heading)];
      return [x, y];
    }
    if (style === 2) {
      [x, y] = [x, y].map((value) => Math.max(-3, Math.min(3, Math.round(value + within(1.2)))));
      return [x, y];
    }
    const along = Math.round(within(8));
    return [along, along / 2];
  });
}

/** `count` tracks of 1 to `longest` points, short ones as often as long. */
export function randomTracks(seed, count, longest) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () =>
    randomTrack(random, Math.floor((longest + 1) ** random())),
  );
}

/** Checks a promise on seeded groups of tracks in a setting. Set RUNS to try more. */
export function forTracks({ place }, { count = 2, longest, runs }, check) {
  const seeds = fc.noShrink(fc.noBias(fc.nat()));
  fc.assert(
    fc.property(seeds, (seed) => void check(...randomTracks(seed, count, longest).map(place))),
    { numRuns: runs * Number(process.env.RUNS ?? 1) },
  );
}

/** What rounding may add to a length in a setting: a micrometre on the sphere. */
export const noiseOf = ({ space, size }) => (space === "sphere" ? 1e-6 : 1e-11 * size);

export function expectClose(actual, expected, relative, absolute) {
  const message = `${actual} should be ${expected}`;
  expect(Math.abs(actual - expected), message).toBeLessThanOrEqual(
    relative * Math.abs(expected) + absolute,
  );
}
