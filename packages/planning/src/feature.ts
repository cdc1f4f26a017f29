import type { Line, NoRoute, Route } from "./types.js";

/** A route as a GeoJSON Feature. With no route, its geometry, length and cost are null. */
export interface RouteFeature {
  readonly type: "Feature";
  readonly properties: Readonly<Record<string, unknown>>;
  readonly geometry: { readonly type: "LineString"; readonly coordinates: Line } | null;
}

/** The answer to a query as a GeoJSON Feature, with any `properties` of your own. */
export function routeFeature(
  route: (Route & { readonly passages?: readonly string[] }) | NoRoute,
  properties: object = {},
): RouteFeature {
  const type = "Feature";
  if (!route.found) {
    return {
      type,
      properties: { ...properties, length: null, cost: null, ...route },
      geometry: null,
    };
  }
  const { found, length, cost, sharpestTurn, points, passages } = route;
  const { start: startMoved, goal: goalMoved } = route.moved;
  return {
    type,
    properties: {
      ...properties,
      length,
      cost,
      found,
      sharpestTurn,
      startMoved,
      goalMoved,
      ...(passages && { passages }),
    },
    geometry: { type: "LineString", coordinates: points },
  };
}
