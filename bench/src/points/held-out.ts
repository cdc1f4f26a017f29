// Families that played no part in the design or the constants of the default method. Keep it so:
// a family that is used for tuning moves to families.ts.

import { TURN } from "../../../tests/support/point-sets.js";
import { centres, type Family } from "./families.js";
import { rounded, snapped, townPlaces, withError } from "./places.js";

/** The shapes that the default method is only scored on. */
export const HELD_OUT: Record<string, Family> = {
  triangles: (s) => {
    const size = s.size(60, 500);
    for (const [x, y] of centres(s, s.size(3, 7), 2.3)[0]) {
      const flip = s.random() < 0.5 ? 1 : -1;
      const square = s.box(x - 1, y - 0.8, x + 1, y + 0.8);
      const holds = (u: number, v: number): boolean =>
        Math.abs(u - x) < 0.5 + (flip * (v - y)) / 1.6;
      s.add(size * s.between(0.5, 2), s.where(square, holds));
    }
  },
  "square frames": (s) => {
    const density = s.size(40, 200);
    for (const half of [0.4, 1.4, 2.4]) {
      const holds = (x: number, y: number): boolean =>
        Math.max(Math.abs(x), Math.abs(y)) > half - 0.4;
      s.add(density * 3.2 * (half - 0.2), s.where(s.box(-half, -half, half, half), holds));
    }
  },
  "interlocked combs": (s) => {
    const size = s.size(700, 3000);
    for (const side of [0, 1]) {
      const holds = (x: number, y: number): boolean =>
        (side ? y > 5.4 : y < 0.6) ||
        (Math.abs(y - 3) < 2.4 && (side ? y > 1.3 : y < 4.7) && (x + 1.2 * side) % 2.4 < 0.6);
      s.add(size, s.where(s.box(0, 0, 7.2, 6), holds));
    }
    if (s.random() < 0.5) s.noise(size / 8, s.box(-1, -1, 8, 7));
  },
  "facing parabolas": (s) => {
    const [size, blur] = [s.size(200, 800), s.between(0.08, 0.16)];
    for (const side of [-1, 1]) {
      s.add(
        size,
        s.curve((t) => [2 * t - 1 + 0.5 * side, side * (1.6 * (2 * t - 1) ** 2 - 1)], blur),
      );
    }
  },
  "blobs of many sizes": (s) => {
    for (const [x, y] of centres(s, s.size(4, 12), 6)[0]) {
      const along = s.between(0.3, 1.5);
      s.add(
        s.size(25, 600),
        s.gaussian(x, y, along, along * s.between(0.3, 1), s.between(0, TURN)),
      );
    }
  },
  "chain of blobs": (s) => {
    const [size, gap] = [s.size(60, 300), s.between(4.2, 6)];
    for (let k = s.size(8, 30); k > 0; k--)
      s.add(size, s.gaussian(gap * k, 5 * Math.sin(k / 2), 1));
  },
  flower: (s) => {
    const [size, petals] = [s.size(60, 400), s.size(4, 6)];
    s.add(size, s.gaussian(0, 0, 0.5));
    for (let petal = 0; petal < petals; petal++) {
      const angle = (TURN * petal) / petals;
      s.add(size, s.gaussian(4 * Math.cos(angle), 4 * Math.sin(angle), 0.9, 0.35, angle));
    }
  },
  "mixed shapes in noise": (s) => {
    const size = s.size(150, 700);
    s.add(size, s.gaussian(2, 2, 0.45));
    s.add(size, s.gaussian(8, 8, 0.9, 0.25, 2));
    s.add(
      size,
      s.curve((t) => [5 + 4 * t, 2 + Math.sin(7 * t)], 0.12),
    );
    s.add(size, s.disc(2.5, 7, 1.8, 1.3, 0, 0.7 * TURN));
    s.noise(size * s.between(0.3, 1.2), s.box(0, 0, 10, 10));
  },
  "discs of many densities": (s) => {
    const even = s.random() < 0.5;
    for (const [x, y] of centres(s, s.size(3, 8), 2.6)[0]) {
      s.add(s.size(30, 400), s.disc(x, y, s.between(0.4, 1.1)), even);
    }
  },
  "fanning tracks": (s) => {
    const [size, blur] = [s.size(150, 1500), s.between(0.003, 0.012)];
    for (let track = s.size(3, 5); track > 0; track--) {
      s.trace(size, (t) => [2 * t, track * (0.12 + 0.3 * t * t)], blur);
    }
  },
};

/** The places that the default method is only scored on, each with about `n` points. In metres. */
export const HELD_OUT_PLACES: Record<string, (n: number) => Family> = {
  "bus stops along roads": (n) => (s) => {
    const size = s.size(8, 40);
    for (let stop = 0; stop < n / size; stop++) {
      const [road, along] = [Math.floor(stop / 15), 350 * (stop % 15) + s.between(0, 150)];
      const at = (t: number): [number, number] => [
        along + t,
        600 * road + 200 * Math.sin((along + t) / 900),
      ];
      s.add(
        s.size(size / 2, 2 * size),
        rounded(
          withError(
            s,
            s.curve((t) => at(20 * t), 0),
            6,
          ),
          1,
        ),
      );
      s.noise(
        size / 5,
        s.curve((t) => at(350 * t), 8),
      );
    }
  },
  "docks with stray trips": (n) => (s) => {
    const [places, town] = townPlaces(s, Math.ceil(n / s.size(20, 60)), 150);
    const size = n / places.length;
    for (const [x, y] of places) {
      s.add(s.size(size / 4, 3 * size), () => (s.random() < 0.8 ? [x, y] : s.gaussian(x, y, 10)()));
    }
    s.noise(n / 20, town);
  },
  "check-ins in quarters": (n) => (s) => {
    const [places, town] = townPlaces(s, Math.ceil(n / 150), 800);
    for (const [x, y] of places) {
      const venues = Array.from({ length: s.size(15, 60) }, s.gaussian(x, y, 70));
      // Zipf's law: a few venues have most of the visits.
      s.add(s.size(60, 300), () => venues[s.size(1, venues.length) - 1]);
    }
    s.noise(n / 10, town);
  },
  "aftershocks and faults": (n) => (s) => {
    const [places, region] = townPlaces(s, Math.ceil(Math.sqrt(n) / 4), 60_000);
    for (const [x, y] of places) {
      const [length, angle] = [s.size(1500, 8000), s.between(0, TURN)];
      const fault = withError(s, s.gaussian(x, y, length, length / 6, angle), 700);
      s.add((n / places.length) * s.between(0.2, 1.5), rounded(fault, 85, 111));
    }
    s.noise(n / 6, region);
  },
  "crimes at street corners": (n) => (s) => {
    const [places, town] = townPlaces(s, Math.ceil(n / 200), 1200);
    for (const [x, y] of places)
      s.add(s.size(60, 300), rounded(s.gaussian(x, y, s.between(80, 200)), 80, 110));
    s.noise(n / 3, rounded(town, 80, 110));
  },
  "ports of many sizes": (n) => (s) => {
    for (const [x, y] of townPlaces(s, Math.ceil(n / 60), 40_000)[0]) {
      const [size, radius] = [s.size(4, 250), s.size(100, 5000)];
      const berths = s.disc(x, y, radius);
      s.add(size, s.random() < 0.5 ? berths : snapped(s, berths, size));
    }
  },
};

/** Shapes that the default method is only scored on, each with about `n` points. */
export const HELD_OUT_SIZED: Record<string, (n: number) => Family> = {
  "grid of blobs": (n) => (s) => {
    const [side, gap] = [Math.min(Math.round(Math.sqrt(n / 40)), 10), s.between(4.5, 6)];
    for (let k = 0; k < side * side; k++)
      s.add(n / side ** 2, s.gaussian(gap * (k % side), gap * Math.floor(k / side), 1));
  },
  "horseshoe and bar": (n) => (s) => {
    s.add(0.6 * n, s.disc(0, 0, 3, 2.2, 0.1 * TURN, 0.9 * TURN));
    s.add(0.3 * n, s.box(-0.8, -0.35, 4, 0.35));
    s.noise(0.1 * n * s.random(), s.box(-4, -4, 5, 4));
  },
  "ellipses of three densities": (n) => (s) => {
    for (const [k, width] of [0.2, 0.5, 1].entries())
      s.add(n / 3, s.gaussian(2.2 * k * (k + 1), 0, 2 * width, width, s.between(1, 2)));
  },
};
