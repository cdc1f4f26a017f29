// The user's shapes, such as obstacles, zones and overlays.
import type { Input } from "@trajkit/io";
import type { GeoJson } from "@trajkit/planning";

/** A file of shapes, or GeoJSON. */
export type Layer = Input | GeoJson;

/** A layer as a reader takes it. Messages call GeoJSON by `name`. */
export function inputOfLayer(layer: Layer, name: string): Input {
  const isGeoJson = typeof layer === "object" && "type" in layer && !(layer instanceof Blob);
  return isGeoJson ? { name, data: JSON.stringify(layer) } : (layer as Input);
}
