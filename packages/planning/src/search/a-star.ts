// The cheapest path through a graph, by A* (Hart, Nilsson and Raphael, 1968), in O(links log nodes).
import FlatQueue from "flatqueue";
import type { Position } from "../map/surface.js";
import type { Landmarks } from "./landmarks.js";
import type { Bend, Place, SearchGraph } from "./links.js";

export interface Path<At = Position> {
  readonly cost: number;
  /** From the start to the goal, both included. */
  readonly bends: readonly Bend<At>[];
}

/** A path from an end of a query to a place where it joins the graph. The first is the end alone. */
export interface Access<At = Position> extends Path<At> {
  readonly place: Place<At>;
}

export function directAccess<At>(place: Place<At>): Access<At> {
  return { place, cost: 0, bends: [{ position: place.position, kind: "end" }] };
}

export const positionsAt = <At>(bends: readonly Bend<At>[]): At[] =>
  bends.map((bend) => bend.position);

const ROUNDING = 1e-12;

/** One graph's search, with arrays that each query reuses. */
export class AStar<At = Position> {
  private readonly costs: Float64Array;
  private readonly costsToGoal: Float64Array;
  /** Which of the goal's accesses gives each of those costs. */
  private readonly exits: Uint8Array;
  private readonly estimates: Float64Array;
  private readonly parents: Int32Array;
  private readonly settled: Uint8Array;
  private readonly queue = new FlatQueue<number>();
  private reached: number[] = [];
  private goal?: At;
  /** The cost of the best path so far. */
  private best = Infinity;

  /** No metre costs less than `minCost`. */
  constructor(
    private readonly graph: SearchGraph<At>,
    private readonly minCost: number,
    private readonly landmarks?: Landmarks,
  ) {
    this.costs = new Float64Array(graph.nodeCount).fill(Infinity);
    this.costsToGoal = new Float64Array(graph.nodeCount).fill(Infinity);
    this.exits = new Uint8Array(graph.nodeCount);
    this.estimates = new Float64Array(graph.nodeCount);
    this.parents = new Int32Array(graph.nodeCount);
    this.settled = new Uint8Array(graph.nodeCount);
  }

  /** The cheapest path that costs less than `limit`, if there is one. */
  search(
    starts: readonly Access<At>[],
    goals: readonly Access<At>[],
    limit = Infinity,
  ): Path<At> | undefined {
    const { graph, costs, costsToGoal, exits, parents, landmarks } = this;
    this.reset(goals[0].place, limit);
    // Links are found from the goal outwards, so each node is passed the other way round.
    goals.forEach((goal, exit) => {
      graph.linksFrom(goal.place, (node, cost) => {
        if (goal.cost + cost >= costsToGoal[node ^ 1]) return;
        costsToGoal[node ^ 1] = goal.cost + cost;
        exits[node ^ 1] = exit;
        this.reached.push(node ^ 1);
        landmarks?.addApproach(node >> 1, goal.cost + cost);
      });
    });
    const targets = goals.map(({ place }) => place);
    let [entry, exit] = [0, 0];
    starts.forEach((start, from) => {
      const visit = (node: number, cost: number): void => {
        if (start.cost + cost < costs[node]) this.reach(node, start.cost + cost, ~from);
      };
      graph.linksFrom(start.place, visit, targets).forEach((cost, to) => {
        const direct = start.cost + cost + goals[to].cost;
        if (direct < this.best) [this.best, entry, exit] = [direct, from, to];
      });
    });
    let node = this.settle(0);
    if (!(this.best < limit)) return undefined;

    const bends: Bend<At>[] = [];
    if (node >= 0) {
      exit = exits[node];
      for (; node >= 0; node = parents[node]) bends.push(graph.bendAt(node >> 1));
      entry = ~node;
    }
    const backwards = goals[exit].bends.concat(bends);
    return { cost: this.best, bends: starts[entry].bends.concat(backwards.reverse()) };
  }

  /**
   * The least cost from one site to each (at `2 * site`), whichever way sites are passed: only that
   * obeys the triangle inequality. All links must be known, in order. The next search overwrites it.
   */
  costsFrom(source: number): Float64Array {
    this.reset();
    this.reach(2 * source, 0, -1);
    this.settle(1);
    return this.costs;
  }

  /**
   * Settles nodes until none can improve the best path. Returns its last node, or -1. When `merged`
   * is 1, each site's first node stands for both.
   */
  private settle(merged: 0 | 1): number {
    const { graph, costs, costsToGoal, settled, queue } = this;
    const { first: firstLinks, last: lastLinks } = graph.links;
    let last = -1;
    while (queue.length > 0 && (queue.peekValue() as number) < this.best) {
      const node = queue.pop() as number;
      if (settled[node]) continue;
      settled[node] = 1;
      const cost = costs[node];
      // A site that was reached more cheaply the other way round is no bend of a cheapest path.
      if (costs[node ^ 1] < cost * (1 - ROUNDING)) continue;
      last = cost + costsToGoal[node] < this.best ? node : last;
      this.best = Math.min(this.best, cost + costsToGoal[node]);
      if (firstLinks[node] < 0) graph.link(node);
      const { nodes: linkNodes, costs: linkCosts } = graph.links;
      for (let link = firstLinks[node], end = lastLinks[node | merged]; link < end; link++) {
        const next = linkNodes[link] & ~merged;
        if (cost + linkCosts[link] < costs[next] && !settled[next]) {
          this.reach(next, cost + linkCosts[link], node);
        }
      }
    }
    return last;
  }

  private reach(node: number, cost: number, parent: number): void {
    const { estimates, goal } = this;
    if (this.costs[node] === Infinity) {
      const straight = goal ? this.minCost * this.graph.distanceTo(node >> 1, goal) : 0;
      estimates[node] = Math.max(straight, this.landmarks?.estimate(node >> 1) ?? 0);
      this.reached.push(node);
    }
    this.costs[node] = cost;
    this.parents[node] = parent;
    if (cost + estimates[node] < this.best) this.queue.push(node, cost + estimates[node]);
  }

  private reset(goal?: Place<At>, limit = Infinity): void {
    this.goal = goal?.position;
    this.best = limit;
    for (const node of this.reached) {
      this.costs[node] = this.costsToGoal[node] = Infinity;
      this.settled[node] = 0;
    }
    this.reached = [];
    this.queue.clear();
    this.landmarks?.reset(goal !== undefined);
  }
}
