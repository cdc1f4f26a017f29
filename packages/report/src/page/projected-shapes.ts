// Projects shapes once, so that drawing is only scaling and shifting.
import { type Box, boxOf, interpolate, wrapLongitude } from "@trajkit/geometry/internal";
import type { Shapes, WireLayer } from "../wire.js";
import type { Projection } from "./projection.js";

/** Projected shapes, with the bounding box of each item. */
export interface ProjectedShapes extends Shapes {
  readonly boxes: Float64Array;
  readonly box: Box;
}

/** A longer segment is divided, since it curves on the map plane. */
const MIN_STEP_DEGREES = 0.1;
const MAX_ADDED_POINTS = 300_000;
const POLE_STEPS = 8;

function degreesBetween(points: Float64Array, at: number): number {
  const east = wrapLongitude(points[at] - points[at - 2]);
  return Math.max(Math.abs(east), Math.abs(points[at + 1] - points[at - 1]));
}

function stepFor({ coordinates, runs }: Shapes): number {
  let degrees = 0;
  for (let run = 0; run + 1 < runs.length; run++) {
    for (let point = runs[run] + 1; point < runs[run + 1]; point++) {
      degrees += degreesBetween(coordinates, 2 * point);
    }
  }
  return Math.max(MIN_STEP_DEGREES, degrees / MAX_ADDED_POINTS);
}

/** Appends a run on the sphere, starting within 180° of `near`. Returns its middle longitude. */
function traceRun(
  points: Float64Array,
  near: number,
  ring: boolean,
  step: number,
  add: (lon: number, lat: number) => void,
): number {
  let lon = near + wrapLongitude(points[0] - near);
  const first = lon;
  let [west, east] = [lon, lon];
  const visit = (nextLon: number, lat: number): void => {
    lon += wrapLongitude(nextLon - lon);
    west = Math.min(west, lon);
    east = Math.max(east, lon);
    add(lon, lat);
  };
  visit(points[0], points[1]);
  for (let at = 2; at < points.length; at += 2) {
    const parts = Math.ceil(degreesBetween(points, at) / step);
    for (let part = 1; part < parts; part++) {
      const from = [points[at - 2], points[at - 1]];
      const to = [from[0] + wrapLongitude(points[at] - from[0]), points[at + 1]];
      visit(...interpolate(from, to, part / parts, ring ? "plane" : "sphere"));
    }
    visit(points[at], points[at + 1]);
  }
  if (ring && Math.abs(lon - first) > 180) {
    // A ring that goes once round the globe holds a pole.
    const [, south, , north] = boxOf([points]);
    const pole = north >= -south ? 90 : -90;
    // On a map of the other pole, this one is a circle round everything.
    for (let part = 0; part <= POLE_STEPS; part++)
      add(lon + ((first - lon) * part) / POLE_STEPS, pole);
  }
  return (west + east) / 2;
}

function projectSphere(shapes: Shapes, type: WireLayer["type"], projection: Projection): Shapes {
  const { coordinates, items } = shapes;
  const step = stepFor(shapes);
  const projected: number[] = [];
  const runs = new Uint32Array(shapes.runs.length);
  const add = (lon: number, lat: number): void => {
    const [x, y] = projection.forward(lon, lat);
    projected.push(x, y);
  };
  for (let item = 0; item + 1 < items.length; item++) {
    let near = projection.meridian;
    for (let run = items[item]; run < items[item + 1]; run++) {
      const points = coordinates.subarray(2 * shapes.runs[run], 2 * shapes.runs[run + 1]);
      const middle =
        points.length > 0 ? traceRun(points, near, type === "polygons", step, add) : near;
      // Holes must land in the same copy of the world as their outer ring.
      if (run === items[item]) near = middle;
      runs[run + 1] = projected.length / 2;
    }
  }
  return { coordinates: new Float64Array(projected), runs, items };
}

export function project(
  shapes: Shapes,
  type: WireLayer["type"],
  projection: Projection,
): ProjectedShapes {
  const { coordinates, runs, items } =
    projection.name === "plane" ? shapes : projectSphere(shapes, type, projection);
  const boxes = new Float64Array(4 * (items.length - 1));
  for (let item = 0; item + 1 < items.length; item++) {
    const points = coordinates.subarray(2 * runs[items[item]], 2 * runs[items[item + 1]]);
    boxes.set(boxOf([points]), 4 * item);
  }
  return { coordinates, runs, items, boxes, box: boxOf([coordinates]) };
}

/** The items whose boxes meet a box, each with the shift of its copy on a plane that repeats. */
export function* copiesIn(
  { boxes, box }: ProjectedShapes,
  [left, bottom, right, top]: readonly number[],
  period: number,
): Generator<[index: number, shift: number]> {
  const firstTurn = period && Math.ceil((left - box[2]) / period);
  const lastTurn = period && Math.floor((right - box[0]) / period);
  for (let turn = firstTurn; turn <= lastTurn; turn++) {
    const shift = turn * period;
    for (let at = 0; at < boxes.length; at += 4) {
      const across = boxes[at] + shift <= right && boxes[at + 2] + shift >= left;
      if (across && boxes[at + 1] <= top && boxes[at + 3] >= bottom) yield [at / 4, shift];
    }
  }
}
