// The obstacles and regions of a map that is too wide for one chart.
import { InputError, type Point } from "@trajkit/geometry";
import type { Box } from "@trajkit/geometry/internal";
import { dot, type Vector } from "@trajkit/geometry/internal";
import { nearLongitude } from "../input/longitudes.js";
import type { Scene } from "../map/bounds.js";
import { boundaryOf } from "../map/extent.js";
import { TOLERANCES_PER_MARGIN, type Violation } from "../map/land.js";
import { divided, PLANE, type Position, positionsOf } from "../map/surface.js";
import { overlayInWindow } from "../map/window.js";
import { outlines } from "../mesh/overlay.js";
import { boxHolds, type Chain } from "../mesh/plane.js";
import type { Mesh } from "../mesh/subdivision.js";
import { alongArc, cross, mix, poleOf, vectorOf } from "./arcs.js";
import { FACE_CENTRES, Face, OVERLAP } from "./face.js";

export const WORLD: Box = [-180, -90, 180, 90];

/** Metres. With more, what matters to a face would not fit on its chart. */
const MAX_CLEARANCE = 1_000_000;

/** A stretch of a line that lies on one face. */
export interface Stretch {
  readonly face: Face;
  readonly line: Position[];
}

export class GlobeLand {
  readonly space = "sphere";
  readonly bounds: Box;
  readonly margin: number;
  readonly faces: readonly Face[];

  /** A drawn line may be `tolerance` metres from its great circle. */
  constructor(
    private readonly scene: Scene,
    readonly maxClearance: number,
    readonly tolerance: number,
    signal?: AbortSignal,
  ) {
    if (maxClearance > MAX_CLEARANCE) {
      throw new InputError(
        "limit-exceeded",
        `On a map this wide, \`clearance\` may be ${MAX_CLEARANCE / 1000} km at most.`,
      );
    }
    this.bounds = scene.bounds ?? WORLD;
    this.margin = TOLERANCES_PER_MARGIN * tolerance;
    const { areas, lanes } = scene.regions;
    const shortened: Scene = {
      ...scene,
      obstacles: scene.obstacles.map((polygon) => polygon.map(withShortEdges)),
      regions: {
        areas: areas.map((area) => ({ ...area, polygon: area.polygon.map(withShortEdges) })),
        lanes: lanes.map((lane) => ({ ...lane, line: withShortEdges(lane.line) })),
      },
    };
    this.faces = FACE_CENTRES.map((centre) => {
      signal?.throwIfAborted();
      return new Face(centre, shortened, maxClearance, tolerance);
    });
  }

  /** Each face's triangles, with their costs. */
  meshes(signal?: AbortSignal): Mesh[] {
    const edges = boundaryOf(this.bounds, this.margin).map(withShortEdges);
    return this.faces.map((face) => {
      signal?.throwIfAborted();
      return face.mesh(edges, (point) => this.holds(point));
    });
  }

  /** The coast in lon/lat, with the land on its left. */
  rings(): Chain[] {
    const mesh = overlayInWindow(this.scene.obstacles, this.bounds, "sphere", 0, (covering) =>
      Math.min(1, covering.length),
    );
    return outlines(mesh).get(1) ?? [];
  }

  holds([lon, lat]: Point, bounds = this.bounds): boolean {
    return boxHolds(bounds, nearLongitude(lon, (bounds[0] + bounds[2]) / 2), lat);
  }

  violationAt(point: Point, clearance: number): Violation | undefined {
    if (!this.holds(point)) return "out-of-bounds";
    return this.faceAt(vectorOf(point)).land.violationAt(point, clearance);
  }

  faceAt(vector: Vector): Face {
    return this.faces.reduce((best, face) =>
      dot(face.centre, vector) > dot(best.centre, vector) ? face : best,
    );
  }

  /** A line, cut wherever it passes from one face to another. */
  stretchesOf(line: readonly Vector[]): Stretch[] {
    const stretches: Stretch[] = [];
    for (let k = 1; k < line.length; k++) {
      const stops = [line[k - 1], ...this.seamCrossings(line[k - 1], line[k]), line[k]];
      for (let stop = 1; stop < stops.length; stop++) {
        const face = this.faceAt(alongArc(stops[stop - 1], stops[stop], 0.5));
        if (stretches.at(-1)?.face !== face) {
          stretches.push({ face, line: [face.positionOf(stops[stop - 1])] });
        }
        stretches.at(-1)?.line.push(face.positionOf(stops[stop]));
      }
    }
    return stretches;
  }

  /** Where an arc crosses seams, in order. A seam is as far from one face's centre as from the next. */
  private seamCrossings(a: Vector, b: Vector): Vector[] {
    const { faces } = this;
    const crossings = faces.flatMap((one, index) =>
      faces.slice(0, index).flatMap((other) => {
        const normal = mix(1, one.centre, -1, other.centre);
        if (dot(normal, a) * dot(normal, b) >= 0) return [];
        const crossing = mix(Math.sign(dot(normal, a)), cross(poleOf(a, b), normal), 0, a);
        return [one, other].includes(this.faceAt(crossing)) ? [crossing] : [];
      }),
    );
    return crossings.sort((one, other) => dot(other, a) - dot(one, a));
  }
}

/** Two faces then cut an edge that they share into the same arcs, so that their meshes meet. */
function withShortEdges(chain: Chain): Chain {
  const partsOf = (a: Position, b: Position): number =>
    Math.ceil(PLANE.distance(a[0], a[1], b[0], b[1]) / (OVERLAP / 2));
  const short: number[] = [];
  for (const [lon, lat] of divided(positionsOf(chain), partsOf)) short.push(lon, lat);
  return short;
}
