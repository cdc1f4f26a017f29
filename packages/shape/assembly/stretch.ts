// A stretch is a segment of one path, or on the sphere a short part of one. Its features are the
// vertices and segments of another path that can be nearest to it.
//
// A place on the stretch is `origin + x · direction`: on the sphere that is a gnomonic view, where
// x is the tangent of the angle travelled. In both spaces the squared distance to a vertex or to a
// segment's line is then a quadratic in x (on the sphere, its squared sine times 1 + x²).
import { allocate, elementAt } from "../../kernel/assembly/heap";
import { greatest, high, least, low, splat } from "../../kernel/assembly/lanes";
import { Point, squaredBetween } from "../../kernel/assembly/space";
import { query, squaredToPath } from "./nearest";
import { Path, Strip } from "./path";
import { acrossOf, alongOf, dotOf, Segment, setPoint, squaredToChord, zOrZero } from "./segment";

/** A vertex or a segment, where it is nearer than its neighbours on the path are. */
@unmanaged
export class Feature {
  from: f64;
  to: f64;
  /** Its quadratic is `(slope · x + offset)² + aside`, with `aside` times 1 + x² on the sphere. */
  slope: f64;
  offset: f64;
  aside: f64;
  /** 1 when more than 90° away, where a greater sine is a lesser distance. */
  far: f64;
}

const origin = changetype<Point>(memory.data(24, 8));
const direction = changetype<Point>(memory.data(24, 8));
const ending = changetype<Point>(memory.data(24, 8));
const endHeading = changetype<Point>(memory.data(24, 8));

export let features = changetype<Feature>(0);
/** The stretch runs from x = 0 to here. */
export let extent: f64 = 0;
let segment = changetype<Segment>(0);
let next = features;

// On the sphere, a stretch spans at most this angle: 127 km.
const MAX_STRETCH_ANGLE: f64 = 0.02;
// Replaces a divisor of zero, so that the quotient is huge and never NaN.
const TINY: f64 = 1e-200;

/** Makes room for the features of `path`. */
export function reserveFeatures(path: Path): void {
  features = changetype<Feature>(allocate(3 * (path.segmentCount + 1), offsetof<Feature>()));
}

/** The length of a segment; on the sphere, in radians. @inline */
export function spanOf(piece: Segment): f64 {
  return SPHERE ? Math.atan2(piece.length, piece.cosine) : piece.length;
}

/** @inline */
export function stretchCount(span: f64): i32 {
  return SPHERE ? i32(ceil(span / MAX_STRETCH_ANGLE)) : 1;
}

/** Takes stretch `index` of the `count` in a segment, and returns how many features it has. */
export function findFeatures(piece: Segment, span: f64, index: i32, count: i32, path: Path): i32 {
  segment = piece;
  extent = SPHERE ? Math.tan(span / f64(count)) : span;
  place(origin, direction, (span * f64(index)) / f64(count));
  next = features;
  if (path.root.childCount == 0) {
    addStrip(path.root);
  } else {
    const whole = index + 1 == count;
    if (!whole) place(ending, endHeading, (span * f64(index + 1)) / f64(count));
    const ends = f64x2.sqrt(squaredToPath(origin, whole ? piece.next.start : ending, path, 0));
    // Whatever is nearest to a place between the ends is within this sum of distances from them.
    addWithin(path.root, (low(ends) + high(ends) + 2 * extent) * (1 + 1e-14));
  }
  return i32((changetype<usize>(next) - changetype<usize>(features)) / offsetof<Feature>());
}

/** The point and the heading at `angle` along the segment. @inline */
function place(point: Point, heading: Point, angle: f64): void {
  const start = segment.start;
  const ahead = segment.direction;
  const cos = SPHERE && angle > 0 ? Math.cos(angle) : 1;
  const sin = SPHERE && angle > 0 ? Math.sin(angle) : 0;
  setPoint(
    point,
    cos * start.x + sin * ahead.x,
    cos * start.y + sin * ahead.y,
    cos * zOrZero(start) + sin * zOrZero(ahead),
  );
  setPoint(
    heading,
    cos * ahead.x - sin * start.x,
    cos * ahead.y - sin * start.y,
    cos * zOrZero(ahead) - sin * zOrZero(start),
  );
}

/** The latest query holds the stretch's two ends. */
function addWithin(strip: Strip, reach: f64): void {
  for (let index = 0; index < strip.childCount; index++) {
    const child = strip.child(index);
    const ends = f64x2.sqrt(squaredToChord(query.x, query.y, query.z, child.chord));
    if (low(ends) + high(ends) - 2 * child.radius > reach) continue;
    if (child.childCount > 0) addWithin(child, reach);
    else addStrip(child);
  }
}

// A range of x is held as (from, -to), so that `greatest` intersects two of them.

/** The side of `border` where a rising, or a falling, linear function is positive. @inline */
function positive(border: f64, rising: bool): v128 {
  const keep = v128.xor(i64x2(0, -1), i64x2.splat(-i64(rising)));
  return v128.bitselect(f64x2(border, -border), splat(-Infinity), keep);
}

function addStrip(strip: Strip): void {
  const whole = f64x2(0, -extent);
  // A vertex at either end of the strip counts over a wider range than it must, which does no harm.
  let pastLast = whole;
  let pastAny = true;
  const end = strip.to;
  for (let other = strip.from; other != end; other = other.next) {
    // How far past the segment's start and past its end a place is, as linear functions of x.
    const along = alongOf(origin, other);
    const speed = dotOf(direction, other.direction);
    const values = f64x2(
      along,
      SPHERE ? along * other.cosine - facingOf(other.start) * other.length : along - other.length,
    );
    const speeds = f64x2(
      speed,
      SPHERE ? speed * other.cosine - toward(other.start) * other.length : speed,
    );

    // Mostly the whole stretch lies past the segment, or before it.
    const atEnd = f64x2.add(values, f64x2.mul(speeds, splat(extent)));
    if (i64x2.bitmask(f64x2.gt(least(values, atEnd), splat(0))) == 3) {
      pastLast = whole;
      pastAny = true;
      continue;
    }
    if (i64x2.bitmask(f64x2.lt(greatest(values, atEnd), splat(0))) == 3) {
      if (pastAny) addVertex(pastLast, other.start);
      pastAny = false;
      continue;
    }

    const rates = v128.bitselect(splat(TINY), speeds, f64x2.eq(speeds, splat(0)));
    const borders = f64x2.div(f64x2.neg(values), rates);
    const entering = low(rates) > 0;
    const leaving = high(rates) > 0;
    if (pastAny) addVertex(greatest(pastLast, positive(low(borders), !entering)), other.start);
    const beside = greatest(positive(low(borders), entering), positive(high(borders), !leaving));
    const turn = SPHERE
      ? dotOf(direction, other.normal)
      : direction.x * other.direction.y - direction.y * other.direction.x;
    addFeature(greatest(whole, beside), turn, acrossOf(origin, other), 0, false);
    pastLast = greatest(whole, positive(high(borders), leaving));
    pastAny = true;
  }
  if (pastAny) addVertex(pastLast, end.start);
}

/** How far ahead of the origin a point lies. @inline */
function toward(point: Point): f64 {
  const flat = (point.x - origin.x) * direction.x + (point.y - origin.y) * direction.y;
  return SPHERE ? flat + (point.z - origin.z) * direction.z : flat;
}

/** The cosine of the angle from the origin to a point; 1 on the plane. @inline */
function facingOf(point: Point): f64 {
  return SPHERE ? 1 - squaredBetween(origin, point) / 2 : 1;
}

/** @inline */
function addVertex(range: v128, vertex: Point): void {
  const aside = acrossOf(vertex, segment);
  const facing = facingOf(vertex);
  const ahead = toward(vertex);
  if (!SPHERE || facing > 2 * MAX_STRETCH_ANGLE) {
    addFeature(range, facing, -ahead, aside * aside, false);
    return;
  }
  const border = -facing / (ahead == 0 ? TINY : ahead);
  addFeature(greatest(range, positive(border, ahead >= 0)), facing, -ahead, aside * aside, false);
  addFeature(greatest(range, positive(border, ahead < 0)), facing, -ahead, aside * aside, true);
}

/** Keeps a feature whose range is not empty, without a branch. @inline */
function addFeature(range: v128, slope: f64, constant: f64, aside: f64, far: bool): void {
  const feature = next;
  feature.from = low(range);
  feature.to = -high(range);
  feature.slope = slope;
  feature.offset = constant;
  feature.aside = aside;
  if (SPHERE) feature.far = f64(far);
  next = elementAt(feature, i32(low(range) < -high(range)));
}
