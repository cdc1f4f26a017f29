// The part of a terrain that is near a path.
import { distanceToSegment, PLANE, type Position } from "../map/surface.js";
import { triangleOf } from "../mesh/triangulation.js";
import type { Place, Terrain } from "./terrain.js";

export interface Corridor {
  /** Zero for the triangles that are not in it. */
  readonly triangles: Int32Array;
  readonly corners: readonly number[];
}

/** What can be reached from `start` within rectangles that are `radius` wider than a path's legs. */
export function corridorOf(
  terrain: Terrain,
  start: Place,
  path: readonly Position[],
  radius: number,
): Corridor {
  const { cornerAt, across, borderAt } = terrain;
  const { xy, origins, twins } = terrain.mesh;
  const lastLeg = new Int32Array(across.length / 3);
  const corners = new Set<number>();
  let near = [...start.triangles];
  const line = outlineOf(path, radius / 4);
  for (let leg = 1; leg < line.length; leg++) {
    const [x, y] = line[leg - 1];
    const length = Math.hypot(line[leg][0] - x, line[leg][1] - y);
    const dx = length > 0 ? (line[leg][0] - x) / length : 1;
    const dy = length > 0 ? (line[leg][1] - y) / length : 0;
    const sidesPassed = (edge: number): number => {
      const px = xy[2 * origins[edge]] - x;
      const py = xy[2 * origins[edge] + 1] - y;
      const along = px * dx + py * dy;
      const aside = py * dx - px * dy;
      return (
        Number(along < -radius) |
        (Number(along > length + radius) << 1) |
        (Number(aside < -radius) << 2) |
        (Number(aside > radius) << 3)
      );
    };

    // The last leg's triangles are seeds, and each triangle's vertices are classified just once.
    const reached: number[] = [];
    for (const triangle of near) lastLeg[triangle] = leg;
    for (let k = 0; k < near.length; k++) {
      const first = 3 * near[k];
      const codes = [sidesPassed(first), sidesPassed(first + 1), sidesPassed(first + 2)];
      if (codes[0] & codes[1] & codes[2]) continue;
      reached.push(near[k]);
      for (let side = 0, edge = first; side < 3; side++, edge++) {
        if (codes[side] === 0 && cornerAt[edge] >= 0) corners.add(cornerAt[edge]);
        if (codes[side] & codes[(side + 1) % 3] || (across[edge] < 0 && borderAt[edge] < 0))
          continue;
        const beyond = triangleOf(twins[edge]);
        if (lastLeg[beyond] === leg) continue;
        lastLeg[beyond] = leg;
        near.push(beyond);
      }
    }
    near = reached;
  }
  return { triangles: lastLeg, corners: [...corners] };
}

/** Few enough legs that their rectangles hardly overlap, by Douglas and Peucker's method. */
function outlineOf(line: readonly Position[], tolerance: number): Position[] {
  const [ax, ay] = line[0];
  const [bx, by] = line[line.length - 1];
  const distances = line.map(([x, y]) => distanceToSegment(PLANE, x, y, ax, ay, bx, by));
  const furthest = distances.reduce(
    (best, distance, k) => (distance > distances[best] ? k : best),
    0,
  );
  if (distances[furthest] <= tolerance) return [line[0], line[line.length - 1]];
  return [
    ...outlineOf(line.slice(0, furthest + 1), tolerance),
    ...outlineOf(line.slice(furthest), tolerance).slice(1),
  ];
}
