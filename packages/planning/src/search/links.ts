// What a search needs of a visibility graph, on a chart or on the globe. Each site has two nodes,
// `2 * site` and the next, one for each way of passing it.
import type { Position } from "../map/surface.js";

/** A point, with the open triangles that hold it. */
export interface Place<At = Position> {
  readonly position: At;
  readonly triangles: readonly number[];
}

/** A point of a path. Only one at a Steiner point can slide, along its border. */
export interface Bend<At = Position> {
  readonly position: At;
  readonly kind: "end" | "steiner" | "border-corner" | "shore-corner";
}

export interface SearchGraph<At> {
  readonly nodeCount: number;
  readonly links: Links;
  /** Finds the links of a node. */
  link(node: number): void;
  /**
   * Visits the nodes that a place sees, and keeps nothing. Returns the cost of going straight to
   * each target, or Infinity.
   */
  linksFrom(
    place: Place<At>,
    visit: (node: number, cost: number) => void,
    targets?: readonly Place<At>[],
  ): number[];
  bendAt(site: number): Bend<At>;
  distanceTo(site: number, position: At): number;
}

/** Adjacency lists that grow as nodes are linked. */
export class Links {
  /** The links of a node are from `first[node]` up to `last[node]`; -1 until found. */
  readonly first: Int32Array;
  readonly last: Int32Array;
  nodes = new Int32Array(1024);
  costs = new Float64Array(1024);
  count = 0;

  constructor(nodeCount: number) {
    this.first = new Int32Array(nodeCount).fill(-1);
    this.last = new Int32Array(nodeCount);
  }

  add(node: number, cost: number): void {
    if (this.count === this.nodes.length) {
      const { nodes, costs } = this;
      this.nodes = new Int32Array(2 * nodes.length);
      this.costs = new Float64Array(2 * nodes.length);
      this.nodes.set(nodes);
      this.costs.set(costs);
    }
    this.nodes[this.count] = node;
    this.costs[this.count++] = cost;
  }

  /** Visits the links from `first` on, and forgets them. */
  drain(first: number, visit: (node: number, cost: number) => void): void {
    const last = this.count;
    this.count = first;
    for (let link = first; link < last; link++) visit(this.nodes[link], this.costs[link]);
  }
}
