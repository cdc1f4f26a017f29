// Projected shapes as OpenLayers geometries. They are made when needed: to keep one for each of
// 100,000 points would take longer than to draw them.
import LineString from "ol/geom/LineString.js";
import Point from "ol/geom/Point.js";
import Polygon from "ol/geom/Polygon.js";
import type { Shapes } from "../wire.js";
import type { Item } from "./scene.js";

function appendRun(
  flat: number[],
  { coordinates, runs }: Shapes,
  run: number,
  shift: number,
): number[] {
  for (let point = runs[run]; point < runs[run + 1]; point++)
    flat.push(coordinates[2 * point] + shift, coordinates[2 * point + 1]);
  return flat;
}

export function polygonOf(shapes: Shapes, index: number, shift: number): Polygon {
  const flat: number[] = [];
  const ends: number[] = [];
  for (let run = shapes.items[index]; run < shapes.items[index + 1]; run++) {
    const start = flat.length;
    appendRun(flat, shapes, run, shift);
    // OpenLayers needs closed rings, and one that was closed already is none the worse.
    if (flat.length > start) ends.push(flat.push(flat[start], flat[start + 1]));
  }
  return new Polygon(flat, "XY", ends);
}

export function geometryOf({ layer, index, shift }: Item): Point | LineString | Polygon {
  if (layer.type === "polygons") return polygonOf(layer.shapes, index, shift);
  const flat = appendRun([], layer.shapes, index, shift);
  return flat.length > 2 ? new LineString(flat, "XY") : new Point(flat);
}
