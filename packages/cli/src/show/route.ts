import type { RouteAnswer, RouteResult } from "@trajkit/analysis/node";
import type { Space } from "@trajkit/geometry";
import { formatCount, formatLength } from "@trajkit/geometry/internal";

const MAX_ROUTES = 10;

export function routes({ summary, routes }: RouteResult, out: string): string[] {
  const listed = routes
    .filter(({ found }) => !found || routes.length <= MAX_ROUTES)
    .slice(0, MAX_ROUTES);
  return [
    ...listed.map(
      (one) => `${routes.length > 1 ? `${one.id}: ` : ""}${describeRoute(one, summary.space)}`,
    ),
    `Wrote ${formatCount(summary.found, "route")} for ${formatCount(summary.queries, "query", "queries")} to ${out}`,
  ];
}

function describeRoute(route: RouteAnswer, space: Space): string {
  if (!route.found) return `No route. ${route.message}`;
  const moves = Object.entries(route.moved).filter(([, distance]) => distance > 0);
  return [
    `Length ${formatLength(route.length, space)}`,
    ...(route.cost === route.length ? [] : [`cost ${formatLength(route.cost, space)}`]),
    `sharpest turn ${route.sharpestTurn.toFixed(0)}°`,
    ...moves.map(([end, distance]) => `${end} moved by ${formatLength(distance, space)}`),
  ].join(", ");
}
