import type { MapOptions, Route, RouteMap, Shapes } from "@trajkit/planning";

export interface SeaOptions
  extends Pick<MapOptions, "clearance" | "regions" | "accuracy" | "bounds" | "signal"> {
  /** The passages to close, from `PASSAGE_NAMES`. */
  readonly avoid?: readonly string[];
  /** Opens the polar ice, and with it the routes through the Arctic. Default false. */
  readonly allowIce?: boolean;
  /** More polygons that are closed, in lon/lat. */
  readonly obstacles?: Shapes;
}

/** The world's seas, ready for queries. */
export type Sea = RouteMap;

/** A voyage that was found. */
export interface SeaRoute extends Route {
  /** The named canals, straits and rivers that it goes through, in order. */
  readonly passages: readonly string[];
}
