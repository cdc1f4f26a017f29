// A k-d tree in any number of dimensions. A node splits its bounding box in the middle of its
// longest side, which takes one pass and keeps boxes from growing thin. O(n log n) to build.
import { indices } from "../arrays.js";
import type { FlatPoints } from "../points/input.js";

/** The first node. The children of a node are numbered together, so a sibling is `node ^ 1`. */
export const ROOT = 1;

// Deeper than this, nodes split by count, so that no spacing of points can make the tree a chain.
const MAX_MIDPOINT_DEPTH = 64;

export const LEAF_SIZE = 24;

export class KdTree implements FlatPoints {
  readonly count: number;
  readonly dimensions: number;
  /** The points in the tree's order, in which a node is a range. */
  readonly coordinates: Float64Array;
  /** The input index of each point. */
  readonly items: Int32Array;
  readonly leafOf: Int32Array;
  readonly starts: number[] = [0];
  readonly ends: number[] = [0];
  readonly parents: number[] = [0];
  /** A node's first child; 0 for a leaf. */
  readonly children: number[] = [0];
  /** For each node and axis, the minimum and the maximum coordinate. */
  private boxes: Float64Array;

  constructor({ count, dimensions, coordinates }: FlatPoints, leafSize = LEAF_SIZE) {
    this.count = count;
    this.dimensions = dimensions;
    this.coordinates = coordinates.slice(0, count * dimensions);
    this.items = indices(count);
    this.leafOf = new Int32Array(count);
    this.boxes = new Float64Array(4 * dimensions);
    this.split(this.addNode(0, count, 0), leafSize, 0);
  }

  /** The squared distance between two points. */
  between(a: number, b: number): number {
    const { coordinates, dimensions } = this;
    if (dimensions === 2) {
      const dx = coordinates[2 * a] - coordinates[2 * b];
      const dy = coordinates[2 * a + 1] - coordinates[2 * b + 1];
      return dx * dx + dy * dy;
    }
    let sum = 0;
    for (let axis = 0; axis < dimensions; axis++) {
      const step = coordinates[a * dimensions + axis] - coordinates[b * dimensions + axis];
      sum += step * step;
    }
    return sum;
  }

  /** The squared distance from a point to a node's box. */
  toBox(point: number, node: number): number {
    const { coordinates, dimensions, boxes } = this;
    let sum = 0;
    for (let axis = 0, side = 2 * node * dimensions; axis < dimensions; axis++, side += 2) {
      const below = boxes[side] - coordinates[point * dimensions + axis];
      const above = coordinates[point * dimensions + axis] - boxes[side + 1];
      // Twice the positive one, with no branch to mispredict.
      const step = below + Math.abs(below) + (above + Math.abs(above));
      sum += step * step;
    }
    return sum / 4;
  }

  private addNode(start: number, end: number, parent: number): number {
    const { coordinates, dimensions } = this;
    const node = this.starts.push(start) - 1;
    this.ends.push(end);
    this.parents.push(parent);
    this.children.push(0);
    if (2 * node * dimensions >= this.boxes.length) {
      const larger = new Float64Array(2 * this.boxes.length);
      larger.set(this.boxes);
      this.boxes = larger;
    }
    for (let axis = 0; axis < dimensions; axis++) {
      let min = Infinity;
      let max = -Infinity;
      for (let at = start * dimensions + axis; at < end * dimensions; at += dimensions) {
        if (coordinates[at] < min) min = coordinates[at];
        if (coordinates[at] > max) max = coordinates[at];
      }
      this.boxes[2 * (node * dimensions + axis)] = min;
      this.boxes[2 * (node * dimensions + axis) + 1] = max;
    }
    return node;
  }

  private split(node: number, leafSize: number, depth: number): void {
    const start = this.starts[node];
    const end = this.ends[node];
    if (end - start <= leafSize) {
      this.leafOf.fill(node, start, end);
      return;
    }
    let middle = depth < MAX_MIDPOINT_DEPTH ? this.partition(node) : start;
    if (middle === start) middle = (start + end) >>> 1;
    const first = this.addNode(start, middle, node);
    this.addNode(middle, end, node);
    this.children[node] = first;
    this.split(first, leafSize, depth + 1);
    this.split(first + 1, leafSize, depth + 1);
  }

  /** Moves the points below the middle of the longest side to the front, and returns their end. */
  private partition(node: number): number {
    const { coordinates, dimensions, boxes, items } = this;
    const box = 2 * node * dimensions;
    let side = box;
    for (let other = box + 2; other < box + 2 * dimensions; other += 2) {
      if (boxes[other + 1] - boxes[other] > boxes[side + 1] - boxes[side]) side = other;
    }
    const longest = (side - box) >> 1;
    const middle = (boxes[side] + boxes[side + 1]) / 2;
    let front = this.starts[node];
    // Swapping every point costs less than a mispredicted branch.
    for (let point = front, end = this.ends[node]; point < end; point++) {
      const isBelow = +(coordinates[point * dimensions + longest] < middle);
      for (let axis = 0; axis < dimensions; axis++) {
        const value = coordinates[point * dimensions + axis];
        coordinates[point * dimensions + axis] = coordinates[front * dimensions + axis];
        coordinates[front * dimensions + axis] = value;
      }
      const item = items[point];
      items[point] = items[front];
      items[front] = item;
      front += isBelow;
    }
    return front;
  }
}
