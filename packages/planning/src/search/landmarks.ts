// The ALT heuristic (Goldberg and Harrelson, 2005): lower bounds on the cost to a goal, from the
// triangle inequality and the costs to a few far sites. They allow for land and expensive regions.
import { triangleOf } from "../mesh/triangulation.js";
import type { Graph } from "./graph.js";

const LANDMARKS = 8;

export class Landmarks {
  /** For each site, its cost from each landmark; 0 where there is no path. */
  private readonly costs: Float64Array;
  /** Bounds on the goal's own cost from each landmark. */
  private readonly lower = new Float64Array(LANDMARKS);
  private readonly upper = new Float64Array(LANDMARKS);

  constructor(private readonly graph: Graph) {
    this.costs = new Float64Array((LANDMARKS * graph.nodeCount) / 2);
  }

  /** Chooses each landmark as the site furthest from the others. Until then, no bound is of use. */
  choose(costsFrom: (site: number) => Float64Array): void {
    const count = this.graph.nodeCount / 2;
    if (count === 0) return;
    const first = costsFrom(siteOfLargestComponent(this.graph));
    const nearest = new Float64Array(count).map((_, site) =>
      first[2 * site] < Infinity ? first[2 * site] : -1,
    );
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      let furthest = 0;
      for (let site = 1; site < count; site++)
        if (nearest[site] > nearest[furthest]) furthest = site;
      const costs = costsFrom(furthest);
      for (let site = 0; site < count; site++) {
        const cost = costs[2 * site];
        if (cost === Infinity) continue;
        this.costs[LANDMARKS * site + landmark] = cost;
        nearest[site] = landmark === 0 ? cost : Math.min(nearest[site], cost);
      }
    }
  }

  /** Starts on a new goal; or on none, which makes every bound 0. */
  reset(hasGoal: boolean): void {
    this.lower.fill(hasGoal ? Infinity : -Infinity);
    this.upper.fill(hasGoal ? -Infinity : Infinity);
  }

  /** Records that the goal is `cost` from a site that is linked to it. */
  addApproach(site: number, cost: number): void {
    const { costs, lower, upper } = this;
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      lower[landmark] = Math.min(lower[landmark], costs[LANDMARKS * site + landmark] + cost);
      upper[landmark] = Math.max(upper[landmark], costs[LANDMARKS * site + landmark] - cost);
    }
  }

  /** No path from a site to the goal costs less than this. */
  estimate(site: number): number {
    const { costs, lower, upper } = this;
    let bound = 0;
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      const here = costs[LANDMARKS * site + landmark];
      bound = Math.max(bound, lower[landmark] - here, here - upper[landmark]);
    }
    return bound;
  }
}

/** A site in the connected component that has the most. */
function siteOfLargestComponent(graph: Graph): number {
  const { components } = graph.navMesh;
  const counts = new Int32Array(components.length);
  let [best, max] = [0, 0];
  for (let site = 0; site < graph.nodeCount / 2; site++) {
    const count = ++counts[components[triangleOf(graph.wallOf(site))]];
    if (count > max) [best, max] = [site, count];
  }
  return best;
}
