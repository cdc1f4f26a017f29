// The part of the globe's mesh that is near a path, by a flood fill along each leg.
import { EARTH_RADIUS } from "@trajkit/geometry";
import { dot, type Vector } from "@trajkit/geometry/internal";
import { nextEdge, triangleOf } from "../mesh/triangulation.js";
import type { Place } from "../search/links.js";
import { cross, poleOf } from "./arcs.js";
import type { GlobeMesh } from "./globe-mesh.js";

/** What `start` reaches within `radius` metres of a path's legs. Other triangles are 0 in `within`. */
export function globeCorridor(
  mesh: GlobeMesh,
  start: Place<Vector>,
  path: readonly Vector[],
  radius: number,
): { within: Int32Array; corners: number[] } {
  const { twins } = mesh.triangles;
  const lastLeg = new Int32Array(twins.length / 3);
  const corners = new Set<number>();
  const reach = radius / EARTH_RADIUS;
  let near = [...start.triangles];
  for (let leg = 1; leg < path.length; leg++) {
    const pole = poleOf(path[leg - 1], path[leg]);
    const [behind, ahead] = [cross(path[leg - 1], pole), cross(pole, path[leg])];
    const outcode = (edge: number): number => {
      const vertex = mesh.startOf(edge);
      return (
        Number(dot(vertex, behind) > reach) |
        (Number(dot(vertex, ahead) > reach) << 1) |
        (Number(dot(vertex, pole) > reach) << 2) |
        (Number(dot(vertex, pole) < -reach) << 3)
      );
    };

    // The last leg's triangles seed this one's.
    for (const triangle of near) lastLeg[triangle] = leg;
    const reached = new Set<number>();
    for (const triangle of near) {
      for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        const code = outcode(edge);
        if (code === 0 && mesh.cornerAt[edge] >= 0) corners.add(mesh.cornerAt[edge]);
        if (twins[edge] < 0 || code & outcode(nextEdge(edge))) continue;
        const beyond = triangleOf(twins[edge]);
        reached.add(triangle);
        if (lastLeg[beyond] !== leg) near.push(beyond);
        lastLeg[beyond] = leg;
      }
    }
    if (reached.size > 0) near = [...reached];
  }
  return { within: lastLeg, corners: [...corners] };
}
