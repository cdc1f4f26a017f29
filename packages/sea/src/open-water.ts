// Where a voyage may start: on water that belongs to a sea, and not to a lagoon that is cut off.
import { EARTH_RADIUS, type Point } from "@trajkit/geometry";
import type { Vector } from "@trajkit/geometry/internal";
import {
  type End,
  type GlobeMesh,
  movedEnd,
  sideOf,
  triangleOf,
  vectorOf,
} from "@trajkit/planning/internal";

/** Square metres: about the Sea of Marmara, the smallest sea that closing straits can cut off. */
const MIN_SEA_AREA = 1e10;

export class OpenWater {
  /** For each component of the mesh. */
  private readonly isSea: boolean[];

  /** No end lies where `isClosed` says so. */
  constructor(
    private readonly mesh: GlobeMesh,
    private readonly isClosed: (point: Vector) => boolean,
  ) {
    const areas: number[] = [];
    mesh.components.forEach((component, triangle) => {
      const edge = 3 * triangle;
      const twiceArea = sideOf(mesh.startOf(edge), mesh.startOf(edge + 1), mesh.startOf(edge + 2));
      areas[component] = (areas[component] ?? 0) + (twiceArea * EARTH_RADIUS ** 2) / 2;
    });
    const least = Math.min(
      MIN_SEA_AREA,
      areas.reduce((max, area) => Math.max(max, area), 0),
    );
    this.isSea = areas.map((area) => area >= least);
  }

  /** The end at a point, or at the nearest open water. There is none if the map has no water. */
  endFor(point: Point): End<Vector> | undefined {
    const { mesh } = this;
    const position = vectorOf(point);
    const here = mesh.placeAt(position);
    if (here.triangles.some((triangle) => this.isOpen(triangle, position))) {
      return { point, position, place: here, moved: 0 };
    }
    const place = mesh.nearestPlace(position, (wall, at) => this.isOpen(triangleOf(wall), at));
    return place && movedEnd(position, place);
  }

  private isOpen(triangle: number, point: Vector): boolean {
    return this.isSea[this.mesh.components[triangle]] && !this.isClosed(point);
  }
}
