// What the trips say about each edge of a traced network: how many pass it, and whether they were
// ever seen there.
import type { Space } from "@trajkit/geometry";
import { type Edge, middleOf } from "./network.js";
import { PassFinder } from "./passes.js";
import type { Step } from "./steps.js";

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

export function measureSupport(
  edges: readonly Edge[],
  trips: Iterable<readonly Step[]>,
  width: number,
  space: Space,
): SupportOf {
  const finder = new PassFinder(
    edges.map((edge) => middleOf(edge, space)),
    width,
    space,
  );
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
