// Reads the layers of weighted regions.
import type { Space } from "@trajkit/geometry";
import { checkPositive } from "@trajkit/geometry/internal";
import type { Chain } from "../mesh/plane.js";
import type { MapOptions, RegionLayer } from "../types.js";
import { type Polygon, readShapes } from "./shapes.js";

export interface Regions {
  readonly areas: { readonly polygon: Polygon; readonly cost: number }[];
  readonly lanes: { readonly line: Chain; readonly cost: number; readonly width: number }[];
}

export function layersOf(regions: MapOptions["regions"] = []): readonly RegionLayer[] {
  const layers: readonly RegionLayer[] = Array.isArray(regions) ? regions : [{ shapes: regions }];
  if (layers.every((layer) => layer?.shapes)) return layers;
  throw new TypeError("regions is GeoJSON, or a list of layers: { shapes, cost, width }.");
}

export function readRegions(layers: readonly RegionLayer[], space: Space): Regions {
  const regions: Regions = { areas: [], lanes: [] };
  layers.forEach((layer, place) => {
    const title = layer.name ?? `layer ${place + 1}`;
    for (const key of ["cost", "width"] as const) {
      if (layer[key] !== undefined) checkPositive(`The ${key} of ${title}`, layer[key]);
    }
    for (const { name, polygons, lines, properties } of readShapes(
      layer.shapes,
      space,
      `${title}, feature`,
    )) {
      if (polygons.length + lines.length === 0) continue;
      const figure = (key: "cost" | "width"): number => {
        const value = property(properties, key) ?? layer[key];
        if (value !== undefined) return checkPositive(`The ${key} of ${name}`, value);
        throw new TypeError(
          `${name} has no ${key}: give it a "${key}" property, or its layer a ${key}.`,
        );
      };
      const cost = figure("cost");
      for (const polygon of polygons) regions.areas.push({ polygon, cost });
      for (const line of lines) regions.lanes.push({ line, cost, width: figure("width") });
    }
  });
  return regions;
}

/** GIS programs save names in capitals, and numbers as text. */
function property(properties: unknown, key: string): unknown {
  const value = Object.entries(properties ?? {}).find(([name]) => name.toLowerCase() === key)?.[1];
  if (typeof value !== "string") return value;
  if (value.trim() === "") return undefined;
  return Number.isNaN(Number(value)) ? value : Number(value);
}
