// Groups a shapefile's rings into polygons. Outer rings run clockwise, and holes the other way.
// A hole belongs to the smallest outer ring round it, which takes a test only where boxes leave it open.
import { type Box, boxOf } from "@trajkit/geometry/internal";
import type { Position } from "geojson";
import { encloses } from "../encloses.js";

type Ring = Position[];

export function nestRings(rings: readonly Ring[]): Ring[][] {
  const measured = rings.map((ring) => ({ ring, area: clockwiseArea(ring), box: boxOf(ring) }));
  const outers = measured
    .filter(({ area }) => area > 0)
    .map((each) => ({ ...each, polygon: [each.ring] }));
  const polygons = outers.map(({ polygon }) => polygon);
  outers.sort((a, b) => a.area - b.area);
  for (const { ring, box } of measured.filter(({ area }) => !(area > 0))) {
    const around = outers.filter((outer) => covers(outer.box, box));
    // A hole may touch its outer ring at a vertex, but not along an edge.
    const inside = [0, 1].map((axis) => (ring[0]?.[axis] + ring[1]?.[axis]) / 2);
    const owner = around.find(
      (outer, at) => at === around.length - 1 || encloses(outer.ring, inside),
    );
    // Some programs wind outer rings the wrong way.
    if (owner) owner.polygon.push(ring);
    else polygons.push([ring]);
  }
  return polygons;
}

function clockwiseArea(ring: Ring): number {
  let twice = 0;
  for (let k = 1; k < ring.length; k++)
    twice += (ring[k][0] - ring[k - 1][0]) * (ring[k][1] + ring[k - 1][1] - 2 * ring[0][1]);
  return twice / 2;
}

function covers(outer: Box, inner: Box): boolean {
  return (
    outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3]
  );
}
