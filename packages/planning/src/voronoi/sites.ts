// Points along the coast whose Voronoi diagram approximates the water's medial axis. They are closer
// where the water is narrow.
import { boxOf } from "@trajkit/geometry/internal";
import { divided, type Position, positionsOf } from "../map/surface.js";
import { Vertices } from "../mesh/noding.js";
import { boxSize, type Chain, resolutionOf } from "../mesh/plane.js";
import { FRAME_VERTICES, previousEdge, Triangulation } from "../mesh/triangulation.js";

/** No two neighbours are further apart than this share of the map. */
const MAX_GAP = 1 / 256;
/** A gap is halved when it subtends more than this angle at the opposite shore. */
const COSINE_OF_MAX_ANGLE = Math.cos(Math.PI / 9);
const ROUNDS = 4;
/** A site so few places along the same shore is not on an opposite shore. */
const SAME_SHORE = 4;

interface Sites {
  readonly triangulation: Triangulation;
  /** 1 for the half-edges that join neighbours along a shore. */
  readonly onShore: Uint8Array;
}

/** Triangulates sites along shores that have the water on their right. */
export function triangulateShores(shores: readonly Chain[]): Sites {
  const box = boxOf(shores);
  const widest = MAX_GAP * boxSize(box);
  let lines = shores.map((shore) =>
    divided(positionsOf(shore), (a, b) => Math.ceil(Math.hypot(b[0] - a[0], b[1] - a[1]) / widest)),
  );
  for (let round = 0; ; round++) {
    const vertices = new Vertices(resolutionOf(box));
    const ids = lines.map((line) => line.map(([x, y]) => FRAME_VERTICES + vertices.add(x, y)));
    const triangulation = new Triangulation(vertices.xy, box);
    const waterSides = ids.map((line) =>
      line.slice(1).map((id, k) => triangulation.edgeBetween(id, line[k])),
    );
    if (round === ROUNDS) {
      const onShore = new Uint8Array(triangulation.twins.length);
      for (const edges of waterSides) {
        for (const edge of edges)
          if (edge >= 0) onShore[edge] = onShore[triangulation.twins[edge]] = 1;
      }
      return { triangulation, onShore };
    }
    lines = lines.map((line, shore) =>
      divided(line, (a, b, k) => (isTooWide(triangulation, waterSides[shore][k], a, b) ? 2 : 1)),
    );
  }
}

function isTooWide(
  { xy, origins }: Triangulation,
  edge: number,
  a: Position,
  b: Position,
): boolean {
  if (edge < 0) return true;
  const apex = origins[previousEdge(edge)];
  if (Math.abs(apex - origins[edge]) <= SAME_SHORE) return false;
  const [ax, ay] = [a[0] - xy[2 * apex], a[1] - xy[2 * apex + 1]];
  const [bx, by] = [b[0] - xy[2 * apex], b[1] - xy[2 * apex + 1]];
  return (
    ax * bx + ay * by < COSINE_OF_MAX_ANGLE * Math.sqrt((ax * ax + ay * ay) * (bx * bx + by * by))
  );
}
