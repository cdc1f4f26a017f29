// One-way distance on a grid (Lin and Su, 2005), symmetrized: a path becomes the cells that it
// crosses, each at its centre and weighing the length inside it. The sphere is cut by a lattice of
// cubes, which has no seam and no pole, and each centre is brought to the surface. O(nm) at
// worst, for n and m cells.
import { allocate, create, Fault, fail } from "../../kernel/assembly/heap";
import { add, high, low, mul, splat } from "../../kernel/assembly/lanes";
import {
  AXES,
  copyPoint,
  lengths,
  POINT_BYTES,
  Point,
  SCALE,
  squaredBetween,
} from "../../kernel/assembly/space";
import { numberAt, setNumber, trackAt } from "../../kernel/assembly/track";
import { nearestFrom } from "./nearest";
import { addSegments, Path, prepare as preparePath } from "./path";
import { dotOf, Segment, setPoint } from "./segment";
import { spanOf } from "./stretch";

export * from "../../kernel/assembly/exports";

const MAX_CELLS: f64 = 1e7;
// A path that only touches a cell, to within this share of its side, does not cross it.
const TOUCH_TOLERANCE: f64 = 1e-9;

@unmanaged
class Cells extends Path {
  /** The length inside each cell, and then three zeroes for the unused lanes. */
  weights: usize;
  length: f64;
}

const from = changetype<Point>(memory.data(24, 8));
const to = changetype<Point>(memory.data(24, 8));
const borders = memory.data(24, 8);

let side: f64 = 1;

export function configure(cellSize: f64): void {
  side = cellSize / SCALE;
}

/** On the sphere, an arc is walked as chords that stay within a ten-thousandth of a cell of it. @inline */
function chordCount(span: f64): f64 {
  return SPHERE ? ceil(span / sqrt(8e-4 * side)) : 1;
}

export function prepare(coordinates: usize, count: i32): Cells {
  const path = preparePath(coordinates, count);
  let crossed: f64 = 0;
  let capacity: f64 = 1;
  for (let index = 0; index < path.segmentCount; index++) {
    const span = spanOf(path.segment(index));
    crossed += span / side;
    capacity += (sqrt(f64(AXES)) * span) / side + f64(AXES + 1) * chordCount(span);
  }
  if (crossed > MAX_CELLS) fail(Fault.TooManyCells);

  const cells = create<Cells>();
  cells.count = 0;
  cells.length = 0;
  cells.points = allocate(usize(capacity), POINT_BYTES);
  cells.weights = allocate(usize(capacity) + 3, 8);
  for (let index = 0; index < path.segmentCount; index++) addSegment(cells, path.segment(index));
  if (cells.count == 0) {
    copyPoint(from, path.point(0));
    addCell(cells, 0, 1);
  }
  memory.fill(cells.weights + 8 * usize(cells.count), 0, 24);
  addSegments(cells, false);
  return cells;
}

function addSegment(cells: Cells, segment: Segment): void {
  const span = spanOf(segment);
  const chords = chordCount(span);
  const start = segment.start;
  const ahead = segment.direction;
  copyPoint(to, start);
  for (let chord: f64 = 1; chord <= chords; chord++) {
    copyPoint(from, to);
    if (!SPHERE || chord == chords) {
      copyPoint(to, segment.next.start);
    } else {
      const cos = Math.cos((span * chord) / chords);
      const sin = Math.sin((span * chord) / chords);
      setPoint(
        to,
        cos * start.x + sin * ahead.x,
        cos * start.y + sin * ahead.y,
        cos * start.z + sin * ahead.z,
      );
    }
    addChord(cells, span / chords);
  }
}

/** @inline */
function axisOf(point: Point, axis: i32): f64 {
  return numberAt(changetype<usize>(point), axis);
}

/** Walks from `from` to `to`, from one grid line to the next (Amanatides and Woo, 1987). */
function addChord(cells: Cells, length: f64): void {
  for (let axis = 0; axis < AXES; axis++) {
    const rising = axisOf(to, axis) > axisOf(from, axis);
    setNumber(borders, axis, floor(axisOf(from, axis) / side) + f64(rising));
  }
  for (let reached: f64 = 0; reached < 1; ) {
    let share: f64 = 1;
    let crossing = 0;
    for (let axis = 0; axis < AXES; axis++) {
      const change = axisOf(to, axis) - axisOf(from, axis);
      const at = (numberAt(borders, axis) * side - axisOf(from, axis)) / change;
      if (change == 0 || at >= share) continue;
      share = at;
      crossing = axis;
    }
    const inside = (share - reached) * length;
    if (inside > TOUCH_TOLERANCE * min(side, length)) addCell(cells, (reached + share) / 2, inside);
    reached = max(reached, share);
    const step = copysign(1, axisOf(to, crossing) - axisOf(from, crossing));
    setNumber(borders, crossing, numberAt(borders, crossing) + step);
  }
}

/** Adds `weight` to the cell that holds the point at `share` of the chord. */
function addCell(cells: Cells, share: f64, weight: f64): void {
  const centre = cells.point(cells.count);
  for (let axis = 0; axis < AXES; axis++) {
    const value = axisOf(from, axis) + share * (axisOf(to, axis) - axisOf(from, axis));
    setNumber(changetype<usize>(centre), axis, (floor(value / side) + 0.5) * side);
  }
  if (SPHERE) {
    const norm = sqrt(dotOf(centre, centre));
    setPoint(centre, centre.x / norm, centre.y / norm, centre.z / norm);
  }
  cells.length += weight;
  const last = cells.count - 1;
  if (last >= 0 && squaredBetween(centre, cells.point(last)) == 0) {
    setNumber(cells.weights, last, numberAt(cells.weights, last) + weight);
  } else {
    setNumber(cells.weights, cells.count++, weight);
  }
}

function oneWay(cells: Cells, other: Cells): f64 {
  let sum = splat(0);
  for (let index = 0; index < cells.count; index += 4) {
    const minima = nearestFrom(cells, index, true, other);
    const weights = cells.weights + 8 * usize(index);
    sum = add(sum, mul(v128.load(weights), lengths(minima.best)));
    sum = add(sum, mul(v128.load(weights, 16), lengths(minima.laterBest)));
  }
  return (SCALE * (low(sum) + high(sum))) / cells.length;
}

export function measure(cells: Cells, others: usize, count: i32, results: usize): void {
  for (let index = 0; index < count; index++) {
    const other = trackAt<Cells>(others, index);
    setNumber(results, index, (oneWay(cells, other) + oneWay(other, cells)) / 2);
  }
}
