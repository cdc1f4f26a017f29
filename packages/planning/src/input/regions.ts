// Reads the layers of weighted regions.
import { type ErrorCode, InputError, type Space } from "@trajkit/geometry";
import { checkOptions } from "@trajkit/geometry/internal";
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
  throw new InputError(
    "invalid-option",
    "`regions` is GeoJSON, or a list of layers: { shapes, cost, width }.",
  );
}

export function readRegions(layers: readonly RegionLayer[], space: Space): Regions {
  const regions: Regions = { areas: [], lanes: [] };
  layers.forEach((layer, place) => {
    checkOptions(layer, ["shapes", "name", "cost", "width"]);
    const title = layer.name ?? `layer ${place + 1}`;
    for (const key of ["cost", "width"] as const) {
      if (layer[key] !== undefined) positive(key, title, layer[key], "invalid-option");
    }
    const shapes = readShapes(layer.shapes, space, `${title}, feature`);
    for (const { name, polygons, lines, properties } of shapes) {
      const numberOf = (key: "cost" | "width"): number => {
        const value = property(properties, key) ?? layer[key];
        if (value !== undefined) return positive(key, name, value, "invalid-data");
        throw new InputError(
          "missing-data",
          `${name} has no ${key}. Give it a "${key}" property, or its layer a \`${key}\`.`,
        );
      };
      for (const polygon of polygons) regions.areas.push({ polygon, cost: numberOf("cost") });
      for (const line of lines)
        regions.lanes.push({ line, cost: numberOf("cost"), width: numberOf("width") });
    }
  });
  return regions;
}

function positive(key: string, owner: string, value: unknown, code: ErrorCode): number {
  if (typeof value === "number" && value > 0 && value < Infinity) return value;
  const shown = typeof value === "string" ? `"${value}"` : value;
  throw new InputError(code, `The ${key} of ${owner} must be a positive number, but is ${shown}.`);
}

/** GIS programs save names in capitals, and numbers as text. */
function property(properties: unknown, key: string): unknown {
  const value = Object.entries(properties ?? {}).find(([name]) => name.toLowerCase() === key)?.[1];
  if (typeof value !== "string") return value;
  if (value.trim() === "") return undefined;
  return Number.isNaN(Number(value)) ? value : Number(value);
}
