// The families of generated point sets. Sizes, gaps and widths vary with the seed.
import { type LabelledPoints, PointSetBuilder, TURN } from "../../../tests/support/point-sets.js";

/** Draws one set. */
export type Family = (s: PointSetBuilder) => void;

/** The set of a family for a seed. */
export function generate(family: Family, seed: number): LabelledPoints {
  const builder = new PointSetBuilder(seed);
  family(builder);
  return builder.finish();
}

/** Places at least `gap` apart, about as tightly packed as chance allows, and their square's side. */
export function centres(
  s: PointSetBuilder,
  count: number,
  gap: number,
): [[number, number][], number] {
  const side = gap * Math.sqrt(count) * 1.3;
  const found: [number, number][] = [];
  for (let tries = 0; found.length < count && tries < 1e4; tries++) {
    const [x, y] = s.box(0, 0, side, side)();
    if (found.every(([u, v]) => Math.hypot(u - x, v - y) >= gap)) found.push([x, y]);
  }
  return [found, side];
}

function blobs(s: PointSetBuilder, count: number, size: number, gap: number): number {
  const [places, side] = centres(s, count, gap);
  for (const [x, y] of places) {
    const along = s.between(0.9, 1.2);
    s.add(size, s.gaussian(x, y, along, along * s.between(0.65, 1), s.between(0, TURN)));
  }
  return side;
}

function circle(radius: number): (t: number) => [number, number] {
  return (t) => [radius * Math.cos(TURN * t), radius * Math.sin(TURN * t)];
}

function spiral(phase: number, turns: number, power: number): (t: number) => [number, number] {
  return (t) => circle(0.4 + turns * t ** power)(phase + turns * t ** power);
}

function solids(s: PointSetBuilder, density: number, even = false): void {
  const gap = s.between(0.35, 0.7);
  const frame = s.box(0, 0, 5, 6);
  s.add(
    density * 15,
    s.where(frame, (x, y) => x < 1 || x > 4 || y < 1),
    even,
  );
  s.add(density * 5, s.box(1 + gap, 1 + gap, 4 - gap, 4), even);
  s.add(density * 13, s.disc(7.5 + gap, 3, 2.5, 1.5), even);
  s.add(density * 2, s.disc(7.5 + gap, 3, 0.8), even);
  s.add(density * 10, s.box(0, 6 + gap, 10, 7 + gap), even);
  s.add(
    density * 12,
    s.where(s.box(11, 0, 15, 7), (x, y) => Math.abs(x - 13) < 0.6 || y > 6),
    even,
  );
}

function zigzag(t: number): [number, number] {
  return [6 * t, 2 * Math.abs(((4 * t) % 2) - 1)];
}

/** The families that the default method was developed on. */
export const DEVELOPMENT: Record<string, Family> = {
  "separate blobs": (s) => blobs(s, s.size(3, 15), s.size(40, 400), s.between(6, 9)),
  "touching blobs": (s) => blobs(s, s.size(8, 30), s.size(80, 350), s.between(3.8, 5)),
  "overlapping blobs": (s) => blobs(s, s.size(2, 15), s.size(300, 1500), s.between(3.2, 3.8)),
  "small blobs": (s) => blobs(s, s.size(2, 15), s.size(15, 50), s.between(4.5, 7)),
  "blobs in noise": (s) => {
    const [count, size] = [s.size(3, 10), s.size(100, 500)];
    const side = blobs(s, count, size, s.between(7, 10));
    s.noise(count * size * s.between(0.08, 0.4), s.box(-5, -5, side + 5, side + 5));
  },
  "unequal blobs": (s) => {
    const size = s.size(300, 2000);
    for (let k = 0; k < 3; k++) s.add(size, s.gaussian(k * 3, (k % 2) * 3, 0.45));
    for (let k = 0; k < 4; k++) {
      s.add(size / s.between(8, 20), s.gaussian(16 + (k % 2) * 9, (k >> 1) * 9, s.between(1, 1.5)));
    }
  },
  "dense beside sparse": (s) => {
    const size = s.size(80, 600);
    s.add(size, s.gaussian(0, 0, 1));
    s.add(size, s.gaussian(s.between(3.3, 4.5), 0, s.between(0.15, 0.35)));
  },
  "touching solids": (s) => {
    const [size, even] = [s.size(150, 600), s.random() < 0.5];
    const diamond = s.random() < 0.5;
    for (const x of [-1, 1]) {
      const square = s.box(x - 1, -1, x + 1, 1);
      const shape = diamond
        ? s.where(square, (u, v) => Math.abs(u - x) + Math.abs(v) < 1)
        : s.disc(1.02 * x, 0, 1);
      s.add(size, shape, even);
    }
  },
  "wide neck": (s) => {
    const [size, inner] = [s.size(90, 250), s.between(1.08, 1.22)];
    s.add(size, s.disc(0, 0, 1), true);
    const cup = s.disc(0, 0.9, inner + 1.9, inner + 0.9, 0.63 * TURN, 0.87 * TURN);
    s.add(size, cup, true);
  },
  bridged: (s) => {
    const [size, even] = [s.size(100, 700), s.random() < 0.5];
    const width = s.between(0.03, 0.12);
    for (const side of [-1, 1]) {
      const holds = (x: number, y: number): boolean =>
        Math.hypot(x - 1.4 * side, y) < 1 || (Math.abs(x) < 1 && Math.abs(y) < width);
      s.add(size, s.where(s.box(0, -1, 2.4 * side, 1), holds), even);
    }
  },
  "narrow gap": (s) => {
    const [size, even] = [s.size(200, 700), s.random() < 0.5];
    const gap = s.between(1.1, 1.8) * Math.sqrt(6 / size) * (even ? 1 : 1.4);
    for (const side of [-1, 1]) {
      const box = s.box(gap * side, -1.5, (gap + 2) * side, 1.5);
      s.add(
        size,
        s.where(box, (_, y) => s.random() < 0.65 + 0.23 * side * y),
        even,
      );
    }
  },
  rings: (s) => {
    const [size, blur] = [s.size(200, 1000), s.between(0.01, 0.1)];
    for (let ring = s.size(2, 4); ring > 0; ring--) s.add(size, s.curve(circle(ring), blur));
  },
  "rings in noise": (s) => {
    const size = s.size(300, 1200);
    for (const radius of [1, 3]) s.add(size, s.curve(circle(radius), s.between(0.04, 0.12)));
    s.noise(size * s.between(0.05, 0.4), s.box(-4, -4, 4, 4));
  },
  "ring round blobs": (s) => {
    const size = s.size(90, 300);
    s.trace(size, circle(s.between(4.6, 5.5)), 0.22);
    for (const x of [-1.6, 1.6]) s.add(size, s.gaussian(x, 0, 0.65));
  },
  moons: (s) => {
    const [size, blur] = [s.size(100, 800), s.between(0.04, 0.1)];
    s.add(
      size,
      s.curve((t) => circle(1)(t / 2), blur),
    );
    const lower = s.curve((t) => [1 - Math.cos(Math.PI * t), 0.45 - Math.sin(Math.PI * t)], blur);
    s.add(size * s.between(1, 3), lower);
  },
  "traced spirals": (s) => {
    const [arms, size] = [s.size(2, 3), s.size(100, 400)];
    const [turns, power] = [s.between(1, 1.5), s.between(0.5, 1)];
    for (let arm = 0; arm < arms; arm++) s.trace(size, spiral(arm / arms, turns, power), 0.005);
  },
  "scattered spirals": (s) => {
    const [size, turns, blur] = [s.size(400, 1500), s.between(1.2, 2), s.between(0.015, 0.05)];
    for (const phase of [0, 0.5]) s.add(size, s.curve(spiral(phase, turns, 0.65), blur));
  },
  lines: (s) => {
    const [size, blur] = [s.size(80, 1200), s.between(0.002, 0.025)];
    for (let line = s.size(2, 5); line > 0; line--) {
      s.add(
        size,
        s.curve((t) => [t, 0.22 * line + 0.1 * Math.sin(4 * t)], blur),
      );
    }
  },
  "close threads": (s) => {
    const [size, closed] = [s.size(200, 1500), s.random() < 0.5];
    const gap = (s.between(14, 25) * TURN) / size;
    for (let thread = s.size(2, 3); thread > 0; thread--) {
      const line = (t: number): [number, number] => [TURN * t, thread * gap];
      s.add(size, s.curve(closed ? circle(1 + (thread - 1) * gap) : line, gap / s.size(12, 200)));
    }
  },
  "few points": (s) => {
    for (const [x, y] of centres(s, s.size(2, 4), s.between(6, 10))[0]) {
      s.add(
        s.size(8, 50),
        s.random() < 0.5 ? s.gaussian(x, y, 1, 0.7) : s.box(x - 2, y - 1, x + 2, y + 1),
      );
    }
  },
  "long blobs": (s) => {
    const [size, length, gap] = [s.size(100, 1500), s.between(1.5, 4), s.between(3.8, 5)];
    for (let k = s.size(2, 3); k > 0; k--) {
      s.add(size, s.gaussian(s.between(-1, 1), k * gap, length, 1, s.between(-0.15, 0.15)));
    }
  },
  lattices: (s) => {
    const [radius, jitter, diamond] = [s.size(6, 16), s.random() < 0.5 ? 0 : 0.2, s.random() < 0.5];
    for (const middle of [0, 2 * radius + (diamond ? 1 : 3)]) {
      const places: [number, number][] = [];
      for (let x = -radius; x <= radius; x++) {
        const half = diamond ? radius - Math.abs(x) : radius >> 1;
        for (let y = -half; y <= half; y++) places.push(s.gaussian(middle + x, y, jitter)());
      }
      let next = 0;
      s.add(places.length, () => places[next++]);
    }
  },
  "rounded places": (s) => {
    const [size, step] = [s.size(200, 3000), s.between(0.1, 0.6)];
    for (const [x, y] of centres(s, s.size(2, 6), s.between(5, 7))[0]) {
      const shape = s.random() < 0.5 ? s.gaussian(x, y, 1) : s.disc(x, y, 1.8);
      s.add(size, () => {
        const [u, v] = shape();
        return [step * Math.round(u / step), step * Math.round(v / step)];
      });
    }
  },
  zigzags: (s) => {
    const [size, blur] = [s.size(80, 500), s.between(0.02, 0.1)];
    for (const y of [0, 2.6])
      s.add(
        size,
        s.curve((t) => [zigzag(t)[0], zigzag(t)[1] + y], blur),
      );
    if (s.random() < 0.5) s.noise(size * 0.2, s.box(-1, -1, 7, 6));
  },
  "small solids": (s) => {
    const size = s.size(50, 200);
    s.add(2 * size, s.box(0, 0, 4, 1));
    s.add(size, s.box(0, s.between(1.7, 2), 1, 5));
    s.add(size, s.gaussian(3.2, 3.5, 0.4));
  },
  solids: (s) => solids(s, s.size(50, 200)),
  "hand-placed solids": (s) => solids(s, s.size(12, 30), true),
  "thinning streaks": (s) => {
    const [size, blur] = [s.size(150, 800), s.between(0.01, 0.06)];
    for (let streak = s.size(2, 4); streak > 0; streak--) {
      s.add(size, s.gaussian(0.3 * streak, 0.8 * streak, 1, blur));
    }
  },
  "solids in noise": (s) => {
    const density = s.size(70, 200);
    solids(s, density);
    s.noise(density * s.between(3, 12), s.box(-1, -1, 16, 9));
    s.noise(
      density,
      s.curve((t) => [15 * t, 3.5 + 3 * Math.sin(9 * t)], 0.03),
    );
  },
  "nested densities": (s) => {
    const [size, even] = [s.size(100, 800), s.random() < 0.4];
    s.add(size, s.disc(0, 0, 1), even);
    s.add(size * s.between(0.5, 1.5), s.disc(0, 0, s.between(3, 4.5), 1), even);
    s.add(size, s.box(7, -7, 9, -5), even);
  },
  "packed blobs": (s) => {
    const [columns, size, gap] = [s.size(2, 5), s.size(40, 200), s.between(4, 5)];
    for (let k = 0; k < columns * columns; k++) {
      const row = Math.floor(k / columns);
      const [x, y] = s.gaussian(gap * ((k % columns) + (row % 2) / 2), gap * 0.87 * row, 0.2)();
      s.add(size, s.gaussian(x, y, 1));
    }
  },
  "long-tailed blobs": (s) => {
    const size = s.size(100, 400);
    for (const [x, y] of centres(s, s.size(5, 15), s.between(4.5, 7))[0]) {
      const [along, angle] = [s.between(0.7, 1.4), s.between(0, TURN)];
      s.add(size, () => {
        const spread = Math.sqrt(-Math.log(1 - s.random()));
        return s.gaussian(x, y, along * spread, spread / along, angle)();
      });
    }
  },
  "sparse arc by dense": (s) => {
    const size = s.size(90, 300);
    s.add(size, s.disc(0, 0, 1.25, 0.75, 0, TURN / 2));
    s.add(size * s.between(2.5, 4), s.disc(1, s.between(0.3, 0.45), 1.13, 0.87, TURN / 2, TURN));
  },
  "waisted bands": (s) => {
    const [size, waist] = [s.size(500, 2000), s.between(0.15, 0.35)];
    for (const y of [0, 3, 6]) {
      const holds = (u: number, v: number): boolean =>
        Math.abs(v - y) < 0.8 + waist * Math.sin(u + y);
      s.add(size / (y === 3 ? 2 : 1), s.where(s.box(0, y - 2, 14, y + 2), holds));
    }
    s.noise(size / 6, s.box(-1, -2, 15, 8));
  },
  "one cluster": (s) => {
    const shapes = [
      s.box(0, 0, 1, 1),
      s.box(0, 0, 20, 1),
      s.gaussian(0, 0, 1),
      s.curve(circle(1), 0.02),
    ];
    s.add(s.size(60, 5000), shapes[Math.floor(4 * s.random())]);
  },
};
