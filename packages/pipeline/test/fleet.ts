import { randomNormal, seededRandom } from "@trajkit/geometry/internal";

const BENDS = 6;

/**
 * Made-up planar trips, in metres, and the route of each. Routes are 500 m to 500 km long, and some
 * reverse another or branch off it. A lone trip has a route of its own.
 */
export function fleetOf({ routes, lone, popularity = 40, noise = 0.004, seed }) {
  const random = seededRandom(seed);
  const between = (low, high) => low * (high / low) ** random();
  const stepOf = ([a, b]) => Math.hypot(b[0] - a[0], b[1] - a[1]);

  function extended(start, step, firstHeading) {
    const path = [...start];
    for (let heading = firstHeading; path.length <= BENDS; heading += 0.4 * randomNormal(random)) {
      const [x, y] = path.at(-1);
      path.push([x + step * Math.cos(heading), y + step * Math.sin(heading)]);
    }
    return path;
  }
  function fresh() {
    const length = between(500, 500_000);
    const start = [0, 1].map(() => length * randomNormal(random));
    return extended([start], length / BENDS, 2 * Math.PI * random());
  }
  function branchOf(path) {
    const [[x, y], [nextX, nextY]] = path.slice(3);
    return extended(path.slice(0, 4), stepOf(path), Math.atan2(nextY - y, nextX - x) + 1.2);
  }
  function tripAlong(path) {
    const fixes = 12 + Math.floor(14 * random());
    return Array.from({ length: fixes }, (_, fix) => {
      const place = (BENDS * fix) / (fixes - 1);
      const leg = Math.min(Math.floor(place), BENDS - 1);
      return path[leg].map((value, axis) => {
        const error = noise * BENDS * stepOf(path) * randomNormal(random);
        return value + (place - leg) * (path[leg + 1][axis] - value) + error;
      });
    });
  }

  const paths = [];
  for (let route = 0; route < routes; route++) {
    const kind = route % 4;
    paths.push(
      kind === 1 ? paths.at(-1).toReversed() : kind === 2 ? branchOf(paths.at(-2)) : fresh(),
    );
  }
  const truth = paths.flatMap((_, route) => Array(Math.floor(between(2, popularity))).fill(route));
  for (let trip = 0; trip < lone; trip++) truth.push(paths.push(fresh()) - 1);
  return { trips: truth.map((route) => tripAlong(paths[route])), truth };
}

/** Labels in which each trip on no route is a cluster of its own. */
export const withSingletons = (labels) =>
  labels.map((label, index) => (label < 0 ? labels.length + index : label));
