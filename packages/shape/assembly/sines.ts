// Distances on the sphere as squared sines. They take two thirds of the steps that chords do, but
// serve only well within 90°, which is where most pairs of trips lie. The error is a nanometre.
import { add, greatest, horner, least, mul, splat } from "../../kernel/assembly/lanes";
import {
  chordsOfSines,
  lengths,
  NEARBY,
  ROUNDING,
  squaredBetween,
} from "../../kernel/assembly/space";
import { Path } from "./path";
import { dotWith, Segment } from "./segment";

/** The squared chord of 20°. */
const MAX_SPAN: f64 = 0.12;

/** Whether no point of one path is more than 60° from a point of the other. @inline */
export function suitSines(a: Path, b: Path): bool {
  return (
    SPHERE &&
    a.span < MAX_SPAN &&
    b.span < MAX_SPAN &&
    squaredBetween(a.point(0), b.point(0)) < MAX_SPAN
  );
}

/** From two points to an arc, ends included: the sine across it, and that beyond an end. @inline */
export function sinesToSegment(x: v128, y: v128, z: v128, arc: Segment): v128 {
  const across = dotWith(x, y, z, arc.normal);
  const beforeStart = least(dotWith(x, y, z, arc.direction), splat(0));
  const beyond = greatest(dotWith(x, y, z, arc.endDirection), beforeStart);
  return add(mul(across, across), mul(beyond, beyond));
}

/** Puts a point of the path, such as one of its own vertices, at exactly 0. @inline */
export function withoutRounding(sines: v128): v128 {
  return v128.and(sines, f64x2.gt(sines, splat(ROUNDING * ROUNDING)));
}

/** Squared sines as angles. @inline */
export function anglesOf(squared: v128): v128 {
  const sines = withoutRounding(squared);
  if (v128.any_true(f64x2.gt(squared, splat(NEARBY)))) return lengths(chordsOfSines(sines));
  const higher = horner(sines, 1.0 / 6, horner(sines, 3.0 / 40, splat(5.0 / 112)));
  return mul(f64x2.sqrt(sines), horner(sines, 1, higher));
}
