// Random weighted maps, each as the planner's input and as the dense solver's.
import { greatCircleDistance } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import { capsule } from "./dense-solver.js";
import { box, closed, randomPolygons } from "./maps.js";
import { legsOf } from "./referee.js";

export const PLANE_RULER = (ax, ay, bx, by) => Math.sqrt((bx - ax) ** 2 + (by - ay) ** 2);
const COSTS = [0.1, 0.2, 0.4, 0.6, 0.8, 0.95, 1.3, 2, 3, 5, 20];

/** Each makes polygons in a square of side 100. */
const SHAPES = {
  stars: (random, count) => randomPolygons(random, count + 2),
  /** Large, so that most of them overlap. */
  "overlapping polygons": (random, count) =>
    Array.from({ length: count }, () => {
      const [x, y] = [25 + 50 * random(), 25 + 50 * random()];
      const corners = 3 + Math.floor(3 * random());
      const ring = Array.from({ length: corners }, (_, corner) => {
        const [angle, reach] = [(2 * Math.PI * (corner + random())) / corners, 10 + 30 * random()];
        return [Math.round(x + reach * Math.cos(angle)), Math.round(y + reach * Math.sin(angle))];
      });
      return [closed(ring)];
    }),
  /** On a coarse lattice, so that they share corners and have collinear borders. */
  "lattice cells": (random, count) =>
    Array.from({ length: count + 2 }, () => {
      const step = (steps) => 20 * Math.floor(steps * random());
      const [x, y] = [step(4), step(4)];
      const ring = box(x, y, x + 20 + step(2), y + 20 + step(2)).slice(1);
      if (random() < 0.5) ring.splice(Math.floor(4 * random()), 1);
      return [closed(ring)];
    }),
};
export const SHAPE_KINDS = Object.keys(SHAPES);

/** Lanes and a clearance are for the plane only. */
export function weightedScene(seed, { shapes, space = "plane", lanes = 0, clearance = 0 }) {
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(list.length * random())];
  const [angle, latitude] = [pick([0, 0, 0.3, 2]), pick([0, 35, -60])];
  const place = ([x, y]) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const [u, v] = [x * cos - y * sin, x * sin + y * cos];
    return space === "plane" ? [u, v] : [10 + u / 100, latitude + v / 100];
  };
  const anywhere = () => place([100 * random(), 100 * random()]);
  const polygons = SHAPES[shapes](random, 2 + Math.floor(5 * random())).map((rings) =>
    rings.map((ring) => ring.map(place)),
  );
  const obstacles = polygons.splice(2, pick([0, 1, 2]));
  const areas = polygons.map((rings) => ({ rings, cost: pick(COSTS) }));
  const lines = Array.from({ length: lanes }, () => ({
    shapes: { type: "LineString", coordinates: [anywhere(), anywhere(), anywhere()] },
    cost: pick(COSTS),
    width: pick([0.5, 2, 6]),
  }));
  const onBorder = () => {
    const [[a, b], t] = [pick(legsOf(pick(areas).rings[0])), pick([0, 0.5, random()])];
    return [a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])];
  };
  const end = () => pick([anywhere, anywhere, onBorder])();
  const around = (line, radius, sides, cost) =>
    legsOf(line).map((leg) => ({ rings: [capsule(leg, radius, sides)], cost }));
  const open = [
    ...areas,
    ...lines.flatMap(({ shapes, cost, width }) => around(shapes.coordinates, width / 2, 64, cost)),
  ];
  // The solver's polygons lie outside the clearance, so that its routes keep it.
  const margins = obstacles
    .flat()
    .flatMap((ring) => (clearance > 0 ? around(ring, 1.01 * clearance, 24, Infinity) : []));
  const ruler = space === "plane" ? PLANE_RULER : greatCircleDistance;
  const land = obstacles.map((rings) => ({ rings, cost: Infinity }));
  return {
    obstacles,
    options: {
      space,
      clearance,
      bounds: space === "plane" ? [-200, -200, 200, 200] : [8, latitude - 2, 12, latitude + 2],
      regions: [...areas.map(({ rings, cost }) => ({ shapes: [rings], cost })), ...lines],
    },
    queries: Array.from({ length: 3 }, () => [end(), end()]),
    spacing: space === "plane" ? 1.5 : 0.015,
    map: { areas: [...open, ...land], ruler },
    mapWithClearance: { areas: [...open, ...land, ...margins], ruler },
  };
}
