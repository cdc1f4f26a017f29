// How an end of a query joins the graph. An end beside a border would pay dearly to reach the nearest
// Steiner point, which can hide the cheapest route, so it may also cross at the nearest point.
import { between } from "../map/surface.js";
import { leftOf } from "../mesh/plane.js";
import { triangleOf } from "../mesh/triangulation.js";
import type { Access } from "./a-star.js";
import { type Borders, END_GAP } from "./gates.js";
import type { Graph } from "./graph.js";
import type { Place } from "./terrain.js";

export function directAccess(place: Place): Access {
  return { place, cost: 0, bends: [{ position: place.position, kind: "end" }] };
}

/** The access across the nearest border, if that is in sight and within `radius` on the chart. */
export function accessAcross(
  graph: Graph,
  { index }: Borders,
  end: Place,
  radius: number,
): Access | undefined {
  const { terrain } = graph;
  const [x, y] = end.position;
  if (index.inBox(x - radius, y - radius, x + radius, y + radius).length === 0) return undefined;
  const border = index.nearest(x, y)?.segment as number;
  const [ax, ay, bx, by] = index.ends.slice(4 * border, 4 * border + 4);
  const along = terrain.surface.nearestAlong(x, y, ax, ay, bx, by);
  const foot = between([ax, ay], [bx, by], Math.min(1 - END_GAP, Math.max(END_GAP, along)));
  if (Math.hypot(foot[0] - x, foot[1] - y) > radius) return undefined;

  const sides = [terrain.borderEdges[border], terrain.mesh.twins[terrain.borderEdges[border]]];
  if (leftOf(ax, ay, bx, by, x, y) < 0) sides.reverse();
  const [near, far] = sides.map(
    (edge): Place => ({ position: terrain.beside(edge, ...foot), triangles: [triangleOf(edge)] }),
  );
  const [cost] = graph.linksFrom(end, () => undefined, [near]);
  if (cost === Infinity) return undefined;
  return {
    place: far,
    cost,
    bends: [...directAccess(end).bends, { position: foot, kind: "steiner" }],
  };
}
