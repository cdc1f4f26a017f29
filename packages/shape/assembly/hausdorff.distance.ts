// Hausdorff distance: the farthest that one path strays from the other, at its vertices or anywhere.
// At worst O(nm) by vertices, and O(nm²) when continuous.
import { mark, release } from "../../kernel/assembly/heap";
import { greater, high, low } from "../../kernel/assembly/lanes";
import { lengthOf } from "../../kernel/assembly/space";
import { setNumber, trackAt } from "../../kernel/assembly/track";
import { squaredAt, traceEnvelope } from "./envelope";
import { farthestVertex } from "./farthest";
import { squaredToPath } from "./nearest";
import { comparePaths, Path } from "./path";
import { Feature, reserveFeatures, spanOf } from "./stretch";

export * from "../../kernel/assembly/exports";
export { prepare } from "./path";

let continuous = false;
let farthest: f64 = 0;

export function configure(everyPoint: f64): void {
  continuous = everyPoint != 0;
}

@unmanaged
class Peak {
  /** On the plane a piece is convex, so it peaks at an end. Great circles also bow apart. */
  @inline
  piece(feature: Feature, from: f64, to: f64): void {
    farthest = greater(farthest, greater(squaredAt(feature, from), squaredAt(feature, to)));
    if (!SPHERE) return;
    const apex = feature.far > 0 ? -feature.offset / feature.slope : feature.slope / feature.offset;
    if (from < apex && apex < to) farthest = greater(farthest, squaredAt(feature, apex));
  }
}

function searchSegments(from: Path, to: Path): void {
  const start = mark();
  reserveFeatures(to);
  for (let index = 0; index < from.segmentCount; index++) {
    const segment = from.segment(index);
    const span = spanOf(segment);
    // Between two ends, the distance cannot rise faster than one travels.
    const ends = f64x2.sqrt(squaredToPath(segment.start, segment.next.start, to, 0));
    const peak = (low(ends) + high(ends) + span) / 2;
    if (peak * peak * (1 + 1e-12) > farthest) traceEnvelope<Peak>(segment, span, to);
  }
  release(start);
}

export function measure(path: Path, others: usize, count: i32, results: usize): void {
  for (let index = 0; index < count; index++) {
    const other = trackAt<Path>(others, index);
    farthest = farthestVertex(path, other, 0);
    if (continuous && comparePaths(path, other) != 0) {
      searchSegments(path, other);
      searchSegments(other, path);
    }
    setNumber(results, index, lengthOf(farthest));
  }
}
