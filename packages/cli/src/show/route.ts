import type { RouteAnswer, RouteResult } from "@trajkit/analysis/node";
import { parseQuantity, type Space } from "@trajkit/geometry";
import { formatCount, formatLength } from "@trajkit/geometry/internal";

const MAX_ROUTES = 10;
const NAUTICAL_MILE = parseQuantity("unit", "1nmi", "length");

export function routes({ summary, routes }: RouteResult, out?: string): string[] {
  const listed = routes
    .filter(({ found }) => !found || routes.length <= MAX_ROUTES)
    .slice(0, MAX_ROUTES);
  const count = `${formatCount(summary.found, "route")} for ${formatCount(summary.queries, "query", "queries")}`;
  return [
    ...listed.map(
      (one) => `${routes.length > 1 ? `${one.id}: ` : ""}${describeRoute(one, summary.space)}`,
    ),
    out === undefined ? `Found ${count}. Save with --out or --report.` : `Wrote ${count} to ${out}`,
  ];
}

function describeRoute(route: RouteAnswer, space: Space): string {
  if (!route.found) return `No route. ${route.message}`;
  const moves = Object.entries(route.moved).filter(([, distance]) => distance > 0);
  const { passages } = route;
  const miles = passages
    ? ` (${formatCount(Math.round(route.length / NAUTICAL_MILE), "nautical mile")})`
    : "";
  const figures = [
    `Length ${formatLength(route.length, space)}${miles}`,
    ...(route.cost === route.length ? [] : [`cost ${formatLength(route.cost, space)}`]),
    `sharpest turn ${route.sharpestTurn.toFixed(0)}°`,
    ...moves.map(([end, distance]) => `${end} moved by ${formatLength(distance, space)}`),
  ].join(", ");
  return passages?.length ? `${figures}; by ${passages.join(", ")}` : figures;
}
