// What both planners share: reading a map, and widening default bounds for far end points.
import type { Point, Space } from "@trajkit/geometry";
import { layersOf, readRegions } from "./input/regions.js";
import { checkPoint, readPolygons, spaceOfShapes } from "./input/shapes.js";
import { readBounds, type Scene, sceneBounds } from "./map/bounds.js";
import type { Land } from "./map/land.js";
import type { GeoJson, MapOptions, Shapes } from "./types.js";

export function readScene(obstacles: Shapes, options: MapOptions): Scene {
  const layers = layersOf(options.regions);
  const space = spaceOfShapes([obstacles, ...layers.map(({ shapes }) => shapes)], options.space);
  const polygons = readPolygons(obstacles, space, "obstacle");
  const { places = [] } = options;
  places.forEach((place, index) => void checkPoint(`Place ${index}`, place, space));
  const given = options.bounds ?? (obstacles as GeoJson).bbox ?? undefined;
  const name = options.bounds ? "`bounds`" : "The obstacles' bbox";
  const bounds = given && readBounds(name, given, space);
  return { space, obstacles: polygons, regions: readRegions(layers, space), bounds, places };
}

type Extent = Pick<Land, "bounds" | "maxClearance" | "holds">;

/** Keeps what was prepared for a scene, and for the last query that fell outside its bounds. */
export class Prepared<Parts extends { readonly land: Extent }> {
  readonly parts: Parts;
  readonly space: Space;
  readonly bounds: readonly number[];
  private wider?: Parts;

  constructor(
    private readonly scene: Scene,
    private readonly prepare: (scene: Scene, signal?: AbortSignal) => Parts,
    signal?: AbortSignal,
  ) {
    signal?.throwIfAborted();
    this.parts = prepare(scene, signal);
    this.space = scene.space;
    this.bounds = this.parts.land.bounds;
  }

  /** The parts whose bounds take in both ends, unless a cut coast stops them. */
  partsFor(start: Point, goal: Point, signal?: AbortSignal): Parts {
    signal?.throwIfAborted();
    const { scene, parts } = this;
    checkPoint("The start", start, scene.space);
    checkPoint("The goal", goal, scene.space);
    const outside = ({ land }: Parts): Point[] => [start, goal].filter((end) => !land.holds(end));
    if (scene.bounds || outside(parts).length === 0) return parts;
    if (this.wider && outside(this.wider).length === 0) return this.wider;

    const grown = { ...scene, places: [...scene.places, start, goal] };
    const bounds = sceneBounds(grown, parts.land.maxClearance);
    if (!outside(parts).some((end) => parts.land.holds(end, bounds))) return parts;
    this.wider = this.prepare(grown, signal);
    return this.wider;
  }
}
