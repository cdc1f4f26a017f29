// What the trips say about each edge of a traced network: how many pass it, and whether they were
// ever seen there.
import type { Space } from "@trajkit/geometry";
import type { Chain, Edge, Node } from "./network.js";
import { PassFinder } from "./passes.js";
import type { Step } from "./steps.js";
import { type Pose, plus, poseOf, scaled } from "./vectors.js";

/** Sums over the trips that pass the middle of an edge. */
export interface Support {
  trips: number;
  /** Their fixes on the edge, and how many there would be if fixes fell evenly along each trip. */
  fixes: number;
  expectedFixes: number;
  /** Their distances from it, in widths. */
  distances: number;
}

export type SupportOf = (edge: Edge) => Support;

/** A real way has all the fixes expected of it, and a line across a block has none. */
const MIN_FIX_SHARE = 1 / 2;
/** In widths. Trips that keep to a way are 0.1 from it, and those that fill its band are 0.25. */
const MAX_MEAN_DISTANCE = 1 / 7;

export function measureSupport(
  nodes: readonly Node[],
  trips: Iterable<readonly Step[]>,
  width: number,
  space: Space,
): SupportOf {
  const edges = nodes.flatMap((node) => node.edges.filter(({ from }) => from === node));
  const middleOf = ({ from: { position: a }, to: { position: b } }: Edge): Pose =>
    poseOf(scaled(plus(a, b, 1), 1 / 2), plus(b, a, -1), space);
  const finder = new PassFinder(edges.map(middleOf), width, space);
  const supports = edges.map(() => ({ trips: 0, fixes: 0, expectedFixes: 0, distances: 0 }));
  const edgeLength = width / 2;
  for (const steps of trips) {
    for (const { station, step, along, distance } of finder.passesOf(steps)) {
      const support = supports[station];
      support.trips++;
      if (Math.min(along, step.length - along) < edgeLength / 2) support.fixes++;
      support.expectedFixes += edgeLength / step.length;
      support.distances += distance / width;
    }
  }
  const byEdge = new Map(edges.map((edge, at) => [edge, supports[at]]));
  return (edge) => byEdge.get(edge) as Support;
}

/**
 * Whether a chain follows only the straight steps by which sparse fixes cut a corner. Those fan out,
 * and have their fixes elsewhere. A tunnel has no fixes either, but its steps lie on each other.
 */
export function cutsCorner({ edges }: Chain, supportOf: SupportOf): boolean {
  // Fixes at a junction may belong to the other lines there.
  const inner = edges.filter(({ from, to }) => from.edges.length <= 2 && to.edges.length <= 2);
  const total = (name: keyof Support): number =>
    inner.reduce((sum, edge) => sum + supportOf(edge)[name], 0);
  return (
    total("fixes") < MIN_FIX_SHARE * total("expectedFixes") &&
    total("distances") > MAX_MEAN_DISTANCE * total("trips")
  );
}
