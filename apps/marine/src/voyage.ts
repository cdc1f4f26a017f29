// Incidents → CRYSTAL → fitted polygons → land, ice and lanes → the optimal route.
import {
  exposure,
  findRoute,
  findVoronoiRoute,
  type GeoJson,
  type Line,
  type NoRoute,
  prepareMap,
  prepareRoadmap,
  type Route,
  roadmapLines,
  type VoronoiRoute,
} from "@trajkit/planning";
import type { Flags } from "./flags.js";
import type { Layers } from "./layers.js";
import { findRisk, type Risk } from "./risk.js";

/** A route, with the metres of it that lie in each hazard. */
export interface RouteExposure<Kind extends Route = Route> {
  readonly name: string;
  readonly route: Kind;
  readonly inRisk: number;
  readonly inIce: number;
}

export interface Voyage extends Risk {
  readonly shortest: RouteExposure;
  readonly safest: RouteExposure;
  readonly voronoi: RouteExposure<VoronoiRoute>;
  readonly roadmap: Line[];
}

export function planVoyage(layers: Layers, flags: Flags): Voyage {
  const { from, to, land, sea, incidents, ice, lanes, sources } = layers;
  const { clearance, snap, threshold } = flags;
  const { bounds } = sea;
  const space = "sphere";
  const { labels, risk } = findRisk(incidents, threshold);

  const measured = <Kind extends Route>(
    name: string,
    route: Kind | NoRoute,
  ): RouteExposure<Kind> => {
    if (!route.found) {
      const advice =
        route.reason === "no-passage" ? "" : " --snap moves it to the nearest allowed place.";
      throw new Error(`No route. ${route.message}${advice}`);
    }
    const within = (areas: GeoJson | readonly GeoJson[]): number =>
      exposure(route.points, areas, { space });
    return { name, route, inRisk: within(risk), inIce: within(ice) };
  };
  const shortest = measured("Shortest", findRoute(sea, from, to, { snap }));
  const weighted = prepareMap(land, {
    bounds,
    clearance,
    regions: [
      { name: "the areas of risk", shapes: risk, cost: flags.riskCost },
      { name: `the ice (${sources.ice})`, shapes: ice, cost: flags.iceCost },
      {
        name: `the lanes (${sources.lanes})`,
        shapes: lanes,
        cost: flags.laneCost,
        width: flags.laneWidth,
      },
    ],
  });
  const roadmap = prepareRoadmap(land, { bounds });
  return {
    labels,
    risk,
    shortest,
    safest: measured("Safest", findRoute(weighted, from, to, { snap })),
    voronoi: measured("Voronoi", findVoronoiRoute(roadmap, from, to, { clearance, snap })),
    roadmap: roadmapLines(roadmap, { clearance }),
  };
}
