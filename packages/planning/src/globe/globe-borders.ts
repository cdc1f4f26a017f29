// Steiner points on the globe's borders between costs. Each face places its own, as a regional map does.
import { EARTH_RADIUS } from "@trajkit/geometry";
import { type Box, boxOf, dot, RADIANS, type Vector } from "@trajkit/geometry/internal";
import { boxSize, paddedBox } from "../mesh/plane.js";
import type { Mesh } from "../mesh/subdivision.js";
import { triangleOf } from "../mesh/triangulation.js";
import { NavMesh } from "../search/nav-mesh.js";
import { Borders } from "../search/steiner-points.js";
import { FACE_SQUARE, type Face } from "./face.js";
import type { BorderPoint } from "./globe-graph.js";

/** Radians from a face's centre. It ends at 55°, and its chart is infinite at 90°. */
const MAX_CHART_ANGLE = 85 * RADIANS;
const FACE_RADIUS = 55 * RADIANS;

export class FaceBorders {
  /** The longer side of the borders' box, in metres at the face's centre. */
  readonly size: number;
  private readonly borders: Borders;
  /** The half-edge of the globe's mesh on the cheaper side of each border. */
  private readonly edges: number[];

  /** `places` gives each triangle's place in the globe's mesh. */
  constructor(
    private readonly face: Face,
    mesh: Mesh,
    places: Int32Array,
  ) {
    const navMesh = new NavMesh(mesh, face.land.surface);
    this.borders = new Borders(navMesh);
    this.edges = navMesh.borderEdges.map((edge) => 3 * places[triangleOf(edge)] + (edge % 3));
    const { ends } = this.borders.index;
    this.size = ends.length > 0 ? EARTH_RADIUS * boxSize(boxOf([ends])) : 0;
  }

  /** Points at most `spacing` metres apart, within about `radius` of some centres or else everywhere. */
  points(spacing: number, centres?: readonly Vector[], radius = 0): BorderPoint[] {
    const boxes = centres?.flatMap((centre) => this.boxesAround(centre, radius)) ?? [FACE_SQUARE];
    return this.borders.pointsIn(boxes, spacing / EARTH_RADIUS).map(({ border, position }) => ({
      edge: this.edges[border],
      position: this.face.vectorAt(position),
    }));
  }

  private boxesAround(centre: Vector, radius: number): Box[] {
    const { face } = this;
    const angle = Math.acos(Math.min(1, dot(centre, face.centre)));
    if (angle - radius / EARTH_RADIUS > FACE_RADIUS) return [];
    if (angle + radius / EARTH_RADIUS > MAX_CHART_ANGLE) return [FACE_SQUARE];
    const [x, y] = face.positionOf(centre);
    return [paddedBox([x, y, x, y], face.land.surface.reach(x, y, radius))];
  }
}
