// The weighted region problem by brute force, with none of the planner's code: Dijkstra's algorithm
// on the complete graph of Steiner points on every border (Lanthier, Maheshwari and Sack, 2001).
// A map is `{ areas, ruler }`. An area is `{ rings, cost }`, and an obstacle costs Infinity.
import { isInside, legsOf } from "./referee.js";

/** Nodes lie this far to either side of a border, so each is strictly inside one face. */
const ASIDE = 1e-9;
const REFINEMENTS = 4;

const mix = (a, b, t) => [a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])];
const cross = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const span = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);
const edgesOf = ({ areas }) => areas.flatMap(({ rings }) => rings.flatMap(legsOf));

function costAt({ areas }, point) {
  return Math.max(0, ...areas.map(({ rings, cost }) => (isInside(point, rings) ? cost : 0))) || 1;
}

/** The points at `distance` to the left and the right of a fraction of the way along a leg. */
function beside([a, b], t, distance) {
  const [x, y] = mix(a, b, t);
  const scale = distance / span(a, b);
  return [scale, -scale].map((by) => [x - by * (b[1] - a[1]), y + by * (b[0] - a[0])]);
}

/** The parts into which edges cut a leg. */
function cutBy(edges, [a, b]) {
  const cuts = [0, 1];
  for (const [c, d] of edges) {
    const [sideOfC, sideOfD] = [c, d].map((end) => cross(a, b, end) / span(a, b));
    if (Math.min(sideOfC, sideOfD) > 1e-12 || Math.max(sideOfC, sideOfD) < -1e-12) continue;
    const isCollinear = Math.abs(sideOfC - sideOfD) < 1e-12;
    for (const [x, y] of isCollinear ? [c, d] : [mix(c, d, sideOfC / (sideOfC - sideOfD))]) {
      cuts.push(((x - a[0]) * (b[0] - a[0]) + (y - a[1]) * (b[1] - a[1])) / span(a, b) ** 2);
    }
  }
  const stops = cuts.filter((t) => t >= 0 && t <= 1).sort((s, t) => s - t);
  return legsOf(stops.map((t) => mix(a, b, t))).filter((part) => span(...part) > 1e-11);
}

/** The integral of cost along a line. Within `rounding` of a border, the cheaper side counts. */
export function trueCost(map, line, rounding = 1e-13) {
  const edges = edgesOf(map);
  let total = 0;
  for (const part of legsOf(line).flatMap((leg) => cutBy(edges, leg))) {
    const costs = beside(part, 0.5, rounding).map((point) => costAt(map, point));
    total += Math.min(...costs) * map.ruler(...part[0], ...part[1]);
  }
  return total;
}

/** A function that gives a near-cheapest line between two points, or nothing if there is none. */
export function denseSolver(map, spacing) {
  const edges = edgesOf(map);
  const costsBeside = (part) => beside(part, 0.5, ASIDE).map((point) => costAt(map, point));
  const borders = edges
    .flatMap((edge) => cutBy(edges, edge))
    .filter((part) => new Set(costsBeside(part)).size === 2);
  const nodesAt = (points, more) =>
    points.map((at) => ({ at, cost: costAt(map, at), ...more })).filter((n) => n.cost < Infinity);
  const steinerPair = (border, t) => {
    const gap = Math.min(0.5, (1000 * ASIDE) / span(...border));
    const kept = Math.min(1 - gap, Math.max(gap, t));
    const pair = nodesAt(beside(border, kept, ASIDE), { border, t: kept });
    if (pair.length < 2) return [];
    [pair[0].twin, pair[1].twin] = [pair[1], pair[0]];
    return pair;
  };
  const corners = borders.flatMap((border) => {
    const past = ASIDE / span(...border);
    return nodesAt([-past, 1 + past].flatMap((t) => beside(border, t, ASIDE)));
  });
  const evenly = borders.flatMap((border) => {
    const parts = Math.ceil(span(...border) / spacing);
    return Array.from({ length: parts + 1 }, (_, k) => steinerPair(border, k / parts)).flat();
  });
  const around = ([x, y], more) =>
    nodesAt(
      [1, 2, 3, 4, 5, 6].map((k) => [x + ASIDE * Math.cos(k), y + ASIDE * Math.sin(k)]),
      more,
    );

  return (start, goal) => {
    const ends = [...around(start, { isStart: true }), ...around(goal, { isGoal: true })];
    let path = dijkstra([...ends, ...corners, ...evenly], borders, map.ruler);
    for (let round = 1; path && round <= REFINEMENTS; round++) {
      const step = spacing / 3 ** round;
      const closer = path
        .filter((node, k) => node.twin && node.twin !== path[k - 1])
        .flatMap(({ border, t }) =>
          [-4, -3, -2, -1, 0, 1, 2, 3, 4].flatMap((k) =>
            steinerPair(border, t + (k * step) / span(...border)),
          ),
        );
      path = dijkstra([...new Set([...ends, ...corners, ...path, ...closer])], borders, map.ruler);
    }
    return path?.map((node) => node.at);
  };
}

/** Two nodes are joined if they are twins, or if no border lies between them. */
function dijkstra(nodes, borders, ruler) {
  let blocker = borders[0];
  const blocks = (border, a, b) =>
    cross(a, b, border[0]) * cross(a, b, border[1]) <= 1e-24 &&
    cross(border[0], border[1], a) * cross(border[0], border[1], b) < 0;
  const isVisible = (a, b) => {
    if (blocker && blocks(blocker, a, b)) return false;
    blocker = borders.find((border) => blocks(border, a, b));
    return !blocker;
  };
  const totals = Float64Array.from(nodes, (node) => (node.isStart ? 0 : Infinity));
  const [xs, ys] = [0, 1].map((axis) => Float64Array.from(nodes, (node) => node.at[axis]));
  const parents = new Int32Array(nodes.length).fill(-1);
  const isSettled = new Uint8Array(nodes.length);
  const numbers = new Map(nodes.map((node, k) => [node, k]));
  const byCost = new Map(nodes.map(({ cost }) => [cost, []]));
  for (const [node, k] of numbers) byCost.get(node.cost).push(k);
  for (;;) {
    let here = -1;
    for (let k = 0, least = Infinity; k < totals.length; k++) {
      if (totals[k] >= least || isSettled[k]) continue;
      least = totals[k];
      here = k;
    }
    if (here < 0) return undefined;
    isSettled[here] = 1;
    const { at, cost, twin, isGoal } = nodes[here];
    if (isGoal) {
      const path = [];
      for (let k = here; k >= 0; k = parents[k]) path.unshift(nodes[k]);
      return path;
    }
    const across = numbers.get(twin);
    for (const there of byCost.get(cost).concat(across ?? [])) {
      if (isSettled[there]) continue;
      const total = totals[here] + cost * ruler(xs[here], ys[here], xs[there], ys[there]);
      if (total < totals[there] && (there === across || isVisible(at, nodes[there].at))) {
        totals[there] = total;
        parents[there] = here;
      }
    }
  }
}

/** A polygon with `sides` to a full turn, whose corners are `radius` from a leg. */
export function capsule([a, b], radius, sides) {
  const heading = Math.atan2(b[1] - a[1], b[0] - a[0]);
  const ring = [b, a].flatMap(([x, y], end) =>
    Array.from({ length: sides / 2 + 1 }, (_, k) => {
      const angle = heading + Math.PI * (end - 0.5 + (2 * k) / sides);
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    }),
  );
  return [...ring, ring[0]];
}
