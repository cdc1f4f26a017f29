import type { Point, Space } from "@trajkit/geometry";

/** Any GeoJSON object: a collection, a feature or a geometry. */
export interface GeoJson {
  readonly type: string;
  readonly bbox?: readonly number[];
  readonly features?: readonly GeoJson[];
  readonly geometry?: GeoJson | null;
  readonly geometries?: readonly GeoJson[];
  readonly coordinates?: unknown;
  readonly properties?: unknown;
}

/** A polygon as one ring, or as its outline and then its holes. Rings need not be closed. */
export type BarePolygon = readonly Point[] | readonly (readonly Point[])[];

/** GeoJSON, which is lon/lat unless `space` says otherwise, or a list of shapes. Bare polygons are planar. */
export type Shapes = GeoJson | readonly (GeoJson | BarePolygon)[];

/** Polygons and lanes, with values for the features that lack their own. */
export interface RegionLayer {
  readonly shapes: Shapes;
  /** What error messages call the layer. */
  readonly name?: string;
  /** The cost of a metre, where a feature has no `cost` property. Open water costs 1. */
  readonly cost?: number;
  /** The whole width of a line, where a feature has no `width` property. */
  readonly width?: number;
}

interface AbortOptions {
  /** Checked between the phases of the work, which is synchronous. */
  readonly signal?: AbortSignal;
}

export interface BoundsOptions extends AbortOptions {
  /** Overrules the space that the obstacles carry. */
  readonly space?: Space;
  /**
   * `[west, south, east, north]`, which routes stay inside. West may be above east, across the
   * antimeridian. Default: the obstacles' `bbox`; else no limit on the plane, and on the sphere
   * the obstacles' extent, with a margin on the sides where no coast was cut.
   */
  readonly bounds?: readonly number[];
  /** End points that default bounds should take in. Without it, a far one costs a new preparation. */
  readonly places?: readonly Point[];
}

export interface MapOptions extends BoundsOptions {
  /** The least distance from a route to any obstacle: metres on the sphere. Default 0. */
  readonly clearance?: number;
  /** Areas and lanes with a cost. Where they overlap, the highest cost applies. */
  readonly regions?: GeoJson | readonly RegionLayer[];
  /** The relative error in cost that a weighted route aims at, from 1e-6 to 0.1. Default 0.001. */
  readonly accuracy?: number;
}

export interface RouteOptions extends AbortOptions {
  /** Moves an end point that is not allowed to the nearest place that is. Default false. */
  readonly snap?: boolean;
}

export interface VoronoiOptions extends RouteOptions {
  /** The least distance from the route to any obstacle. Default 0. */
  readonly clearance?: number;
  /** From 0 to 10: more takes longer and gives a shorter route. 0 cuts no corner. Default 5. */
  readonly effort?: number;
}

/** A line in the map's coordinates. Longitudes run on past ±180 and never jump. */
export type Line = [x: number, y: number][];

/** A route that was found. */
export interface Route {
  readonly found: true;
  /** On the sphere there are enough points for a map to join them with straight lines. */
  readonly points: Line;
  readonly length: number;
  /** The sum of length times cost. Without regions it is the length. */
  readonly cost: number;
  /** The greatest change of heading at one point, in degrees. */
  readonly sharpestTurn: number;
  /** How far `snap` moved each end. */
  readonly moved: { readonly start: number; readonly goal: number };
}

/** A route from the Voronoi planner. */
export interface VoronoiRoute extends Route {
  /** The route before its corners were cut. Absent if the exact planner had to find it. */
  readonly stages?: {
    /** The shortest path along the roadmap. */
    readonly roadmap: Line;
    /** The same without its redundant turns. */
    readonly straightened: Line;
  };
}

/** Why there is no route. */
export type NoRouteReason =
  `${"start" | "goal"}-${"on-obstacle" | "within-clearance" | "out-of-bounds"}` | "no-passage";

/** The answer when there is no route. */
export interface NoRoute {
  readonly found: false;
  readonly reason: NoRouteReason;
  /** The reason as a sentence. */
  readonly message: string;
}
