// The cheapest path through a graph, by A* (Hart, Nilsson and Raphael, 1968), in O(links log nodes).
import FlatQueue from "flatqueue";
import type { Bend, Graph } from "./graph.js";
import type { Landmarks } from "./landmarks.js";
import type { Place } from "./nav-mesh.js";

export interface Path {
  readonly cost: number;
  /** From the start to the goal, both included. */
  readonly bends: readonly Bend[];
}

/** A path from an end of a query to a place where it joins the graph. The first is the end alone. */
export interface Access extends Path {
  readonly place: Place;
}

const [GOAL_X, GOAL_Y, WEIGHT, BEST] = [0, 1, 2, 3];
const ROUNDING = 1e-12;

/** One graph's search, with arrays that each query reuses. */
export class AStar {
  private readonly costs: Float64Array;
  private readonly costsToGoal: Float64Array;
  /** Which of the goal's accesses gives each of those costs. */
  private readonly exits: Uint8Array;
  private readonly estimates: Float64Array;
  private readonly parents: Int32Array;
  private readonly settled: Uint8Array;
  private readonly queue = new FlatQueue<number>();
  private reached: number[] = [];

  /** The goal, the weight of the straight line to it, and the cost of the best path so far. */
  private readonly query = new Float64Array(4);

  /** No metre costs less than `minCost`. */
  constructor(
    readonly graph: Graph,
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
  search(starts: readonly Access[], goals: readonly Access[], limit = Infinity): Path | undefined {
    const { graph, costs, costsToGoal, exits, parents, landmarks, query } = this;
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
        if (direct < query[BEST]) [query[BEST], entry, exit] = [direct, from, to];
      });
    });
    let node = this.settle(0);
    if (!(query[BEST] < limit)) return undefined;

    const bends: Bend[] = [];
    if (node >= 0) {
      exit = exits[node];
      for (; node >= 0; node = parents[node]) bends.push(graph.bendAt(node >> 1));
      entry = ~node;
    }
    const backwards = goals[exit].bends.concat(bends);
    return { cost: query[BEST], bends: starts[entry].bends.concat(backwards.reverse()) };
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
    const { graph, costs, costsToGoal, settled, queue, query } = this;
    const { firstLinks, lastLinks } = graph;
    let last = -1;
    while (queue.length > 0 && (queue.peekValue() as number) < query[BEST]) {
      const node = queue.pop() as number;
      if (settled[node]) continue;
      settled[node] = 1;
      const cost = costs[node];
      // A site that was reached more cheaply the other way round is no bend of a cheapest path.
      if (costs[node ^ 1] < cost * (1 - ROUNDING)) continue;
      last = cost + costsToGoal[node] < query[BEST] ? node : last;
      query[BEST] = Math.min(query[BEST], cost + costsToGoal[node]);
      if (firstLinks[node] < 0) graph.link(node);
      const { linkNodes, linkCosts } = graph;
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
    const { estimates, query } = this;
    if (this.costs[node] === Infinity) {
      const { sites, navMesh } = this.graph;
      const [x, y] = [sites[node & ~1], sites[node | 1]];
      const straight = query[WEIGHT] * navMesh.surface.distance(x, y, query[GOAL_X], query[GOAL_Y]);
      estimates[node] = Math.max(straight, this.landmarks?.estimate(node >> 1) ?? 0);
      this.reached.push(node);
    }
    this.costs[node] = cost;
    this.parents[node] = parent;
    if (cost + estimates[node] < query[BEST]) this.queue.push(node, cost + estimates[node]);
  }

  private reset(goal?: Place, limit = Infinity): void {
    this.query.set(goal ? [...goal.position, this.minCost, limit] : [0, 0, 0, limit]);
    for (const node of this.reached) {
      this.costs[node] = this.costsToGoal[node] = Infinity;
      this.settled[node] = 0;
    }
    this.reached = [];
    this.queue.clear();
    this.landmarks?.reset(goal !== undefined);
  }
}
