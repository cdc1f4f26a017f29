// Reads GeoJSON and bare polygons into checked chains.
import { InputError, type Point, type Space, type Trajectory } from "@trajkit/geometry";
import { pointFault, spaceOf } from "@trajkit/geometry/internal";
import type { Chain } from "../mesh/plane.js";
import type { GeoJson, Shapes } from "../types.js";
import { unwrappedLine, unwrappedRing } from "./longitudes.js";

/** An outline and then its holes, each closed. */
export type Polygon = readonly Chain[];

/** One feature. */
export interface Shape {
  /** What messages call it. */
  readonly name: string;
  readonly polygons: Polygon[];
  readonly lines: Chain[];
  readonly properties: unknown;
}

const invalid = (message: string): InputError => new InputError("invalid-data", message);

/** Throws, under `name`, unless `point` is a point of the space. */
export function checkPoint(name: string, point: Point, space: Space): void {
  const fault = pointFault(point?.[0], point?.[1], "plane");
  if (fault) throw invalid(`${name} ${fault}.`);
  // Reprojection leaves the poles a rounding error out of range.
  if (space === "plane" || (Math.abs(point[0]) <= 720 && Math.abs(point[1]) <= 90 + 1e-9)) return;
  throw invalid(
    `${name} is (${point[0]}, ${point[1]}), which is not [lon, lat] in degrees. Swap the two, or choose \`space: "plane"\`.`,
  );
}

/** The option, or else the sphere if any layer holds GeoJSON. */
export const spaceOfShapes = (layers: readonly Shapes[], space?: Space): Space =>
  spaceOf(layers.flat() as Trajectory[], space);

/** The features of a layer. Messages call each `noun` and its number, from 1. */
export function readShapes(input: Shapes, space: Space, noun: string): Shape[] {
  const items = (Array.isArray(input) ? input : [input]).flatMap((item: GeoJson) =>
    item?.type === "FeatureCollection" && Array.isArray(item.features) ? item.features : [item],
  );

  return items.map((item, index) => {
    const name = `${noun} ${index + 1}`;
    const shape: Shape = { name, polygons: [], lines: [], properties: item?.properties };
    const list = (value: unknown): readonly unknown[] => {
      if (Array.isArray(value)) return value;
      throw invalid(`The coordinates of ${name} are not nested as its type requires.`);
    };
    const pointName = `A point of ${name}`;
    const chainOf = (points: unknown): number[] => {
      const chain: number[] = [];
      for (const point of list(points) as Point[]) {
        checkPoint(pointName, point, space);
        if (point[0] !== chain.at(-2) || point[1] !== chain.at(-1)) chain.push(point[0], point[1]);
      }
      return chain;
    };
    const addLine = (points: unknown): void => {
      const chain = chainOf(points);
      if (chain.length >= 4) shape.lines.push(space === "sphere" ? unwrappedLine(chain) : chain);
    };
    const addPolygon = (rings: unknown): void => {
      const closed = list(rings).map((points) => {
        const ring = chainOf(points);
        if (ring[0] !== ring.at(-2) || ring[1] !== ring.at(-1)) ring.push(ring[0], ring[1]);
        return space === "sphere" ? unwrappedRing(ring) : ring;
      });
      if (closed[0]?.length > 0) shape.polygons.push(closed);
    };
    const add = (geometry: GeoJson | null | undefined): void => {
      const { type, coordinates } = geometry ?? {};
      if (geometry === null) return;
      if (type === "Feature") add(geometry?.geometry);
      else if (type === "Polygon") addPolygon(coordinates);
      else if (type === "MultiPolygon") list(coordinates).forEach(addPolygon);
      else if (type === "LineString") addLine(coordinates);
      else if (type === "MultiLineString") list(coordinates).forEach(addLine);
      else if (type === "GeometryCollection") {
        // Clipping leaves stray points beside a polygon.
        for (const part of list(geometry?.geometries) as GeoJson[]) {
          if (part?.type !== "Point") add(part);
        }
      } else {
        const what = typeof type === "string" ? `a ${type}` : "not GeoJSON or a list of points";
        throw invalid(`Cannot plan with ${name}: it is ${what}, and has no area.`);
      }
    };
    if (Array.isArray(item)) addPolygon(Array.isArray(item[0]?.[0]) ? item : [item]);
    else add(item);
    return shape;
  });
}

/** The polygons of a layer that may hold nothing else. */
export function readPolygons(input: Shapes, space: Space, noun: string): Polygon[] {
  return readShapes(input, space, noun).flatMap(({ name, polygons, lines }) => {
    if (polygons.length > 0 || lines.length === 0) return polygons;
    throw invalid(`Cannot plan with ${name}: it is a line, and a polygon is needed.`);
  });
}
