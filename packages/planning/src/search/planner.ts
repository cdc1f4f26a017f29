// The cheapest path across a terrain. With one cost it is the visibility graph's, and exact. With
// more, it is found among Steiner points on the borders, and then among ever closer ones.
import { between, PLANE, type Position, type Surface } from "../map/surface.js";
import { type Box, boxHolds, boxOf, boxSize, grownBox } from "../mesh/plane.js";
import { type Access, AStar, type Path } from "./a-star.js";
import { accessAcross, directAccess } from "./access.js";
import { corridorOf } from "./corridor.js";
import { Borders } from "./gates.js";
import { type Bend, Graph } from "./graph.js";
import { Landmarks } from "./landmarks.js";
import type { Place, Terrain } from "./terrain.js";

/** Links are found ahead of any query until this much work is done. Coasts need far less. */
const STEPS_AHEAD = 4_000_000;
const STEPS_AHEAD_A_NODE = 150;

/** Gates across the whole map, and across a short route's surroundings, at the default accuracy. */
const GATES_ACROSS_MAP = 192;
const GATES_ACROSS_SURROUNDINGS = 48;
export const DEFAULT_ACCURACY = 1e-3;

/** Each round of refinement looks this many old spacings from the path, and divides them by 4. */
const REFINED_RADIUS = 1.01;
const REFINEMENT = 4;
const MOST_ROUNDS = 48;

export class Planner {
  private readonly whole: AStar;
  private readonly leastCost: number;
  private readonly greatestCost: number;
  private readonly weighted?: { borders: Borders; spacing: number };

  constructor(
    readonly terrain: Terrain,
    private readonly accuracy: number,
  ) {
    const open = terrain.mesh.values.filter((cost) => cost < Infinity);
    this.leastCost = open.reduce((least, cost) => Math.min(least, cost), Infinity);
    this.greatestCost = open.reduce((most, cost) => Math.max(most, cost), 0);
    const corners = [...terrain.cornerWalls.keys()];
    let graph: Graph;
    if (terrain.borderEdges.length === 0) graph = new Graph(terrain, corners, []);
    else {
      const borders = new Borders(terrain);
      const box = boxOf([borders.index.ends]);
      const spacing = this.spacingFor(box, GATES_ACROSS_MAP);
      this.weighted = { borders, spacing };
      graph = new Graph(terrain, corners, borders.gatesIn([box], spacing));
    }
    const landmarks = new Landmarks(graph);
    this.whole = new AStar(graph, this.leastCost, landmarks);
    // A trivial query shows the compiler a query's branches, so the code that the work below makes hot
    // is not thrown away at the first real one.
    const anywhere = terrain.someOpenPlace();
    if (anywhere) this.whole.search([directAccess(anywhere)], [directAccess(anywhere)]);

    const budget = STEPS_AHEAD + STEPS_AHEAD_A_NODE * graph.nodeCount;
    let linked = 0;
    while (linked < graph.nodeCount && graph.steps + graph.linkCount < budget) graph.link(linked++);
    if (linked === graph.nodeCount) landmarks.choose((site) => this.whole.costsFrom(site));
  }

  /** The cheapest path between two places that are joined. */
  plan(start: Place, goal: Place): Path {
    const [starts, goals] = [start, goal].map((end) => this.accessesOf(end));
    let path = this.whole.search(starts, goals);
    if (!path) throw new Error("The search lost its way between two places that are joined.");
    if (!this.weighted || path.cost === 0) return path;
    const { terrain, weighted } = this;
    const { surface, mesh } = terrain;
    let { spacing } = weighted;
    const improved = (
      best: Path,
      around: readonly Position[],
      radius: number,
      boxes: Box[],
    ): Path => {
      const { corners, triangles } = corridorOf(terrain, start, around, radius);
      const graph = new Graph(
        terrain,
        corners,
        weighted.borders.gatesIn(boxes, spacing),
        triangles,
      );
      return new AStar(graph, this.leastCost).search(starts, goals, best.cost) ?? best;
    };

    // The map's gates are too far apart for a short route, so its surroundings get their own: first
    // all that a cheaper route could reach, and then twice the extent of this one.
    for (const middle = between(start.position, goal.position, 0.5); ; ) {
      const direct = surface.distance(...start.position, ...goal.position);
      const reachable = surface.reach(...middle, (path.cost / this.leastCost + direct) / 2);
      const extent = positionsAt(path.bends).reduce(
        (most, bend) => Math.max(most, PLANE.distance(...middle, ...bend)),
        0,
      );
      const spacingWithin = (radius: number): number =>
        this.spacingFor(boxAround(middle, radius), GATES_ACROSS_SURROUNDINGS);
      const radius = [reachable, 2 * extent].find((one) => spacingWithin(one) <= spacing / 2);
      if (!radius || spacingWithin(radius) < mesh.resolution) break;
      spacing = spacingWithin(radius);
      path = improved(path, [middle, middle], radius, [boxAround(middle, radius)]);
    }

    // At first, a route may do better to cut a region's corner, or to cross beside an end.
    let centres = positionsAt(path.bends.filter(({ kind }) => kind !== "shore-corner"));
    for (let round = 0; round < MOST_ROUNDS && spacing > mesh.resolution; round++) {
      const radius = REFINED_RADIUS * spacing;
      const boxes = centres.map((centre) => boxAround(centre, radius));
      const before = path.cost;
      spacing /= REFINEMENT;
      path = improved(path, positionsAt(path.bends), 1.25 * radius, boxes);
      const tolerated = this.accuracy * path.cost;
      centres = positionsAt(path.bends.filter(({ kind }) => kind === "steiner"));
      // A gate that went to the edge of its box has further to go, at the same spacing.
      const isInside = (gate: Position): boolean =>
        boxes.some((box) => boxHolds(grownBox(box, -spacing), ...gate));
      if (before - path.cost > tolerated / 16 && !centres.every(isInside)) spacing *= REFINEMENT;
      else if (this.greatestCost * misplacement(surface, path, spacing) < 0.7 * tolerated) break;
    }
    return path;
  }

  private accessesOf(end: Place): Access[] {
    const { weighted, whole } = this;
    const across =
      weighted && accessAcross(whole.graph, weighted.borders, end, weighted.spacing / 2);
    return across ? [directAccess(end), across] : [directAccess(end)];
  }

  /** A gate's error grows as the square of its spacing. */
  private spacingFor(box: Box, gatesAcross: number): number {
    const coarseness = Math.max(1 / 4, Math.sqrt(this.accuracy / DEFAULT_ACCURACY));
    return (boxSize(box) / gatesAcross) * coarseness;
  }
}

export function positionsAt(bends: readonly Bend[]): Position[] {
  return bends.map(({ position }) => position);
}

function boxAround([x, y]: Position, radius: number): Box {
  return grownBox([x, y, x, y], radius);
}

/** About how much longer a path is, at most, for its gates being half a spacing out of place. */
function misplacement(surface: Surface, { bends }: Path, spacing: number): number {
  let total = 0;
  for (const [gate, { kind, position }] of bends.entries()) {
    if (kind !== "steiner") continue;
    const [x, y] = position;
    const slip = surface.distance(x, y, x + spacing / 2, y + spacing / 2);
    for (const way of [-1, 1]) {
      // A gate at the end of its border hugs a corner, and the leg that counts is the next.
      let leg = 0;
      for (let k = gate + way; bends[k] && leg < slip / 256; k += way) {
        leg = surface.distance(x, y, ...bends[k].position);
      }
      total += Math.hypot(leg, slip) - leg;
    }
  }
  return total;
}
