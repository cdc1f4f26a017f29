import type { Space } from "@trajkit/geometry";
import { formatCount } from "@trajkit/geometry/internal";
import { geoJsonChunks } from "@trajkit/io";
import { checkOutputs, writeFileAtomically } from "@trajkit/io/node";
import {
  findRoute,
  findVoronoiRoute,
  type Line,
  type NoRoute,
  prepareMap,
  prepareRoadmap,
  roadmapLines,
  routeFeature,
  type VoronoiRoute,
} from "@trajkit/planning";
import type { RouteFlags } from "../commands/route.js";
import { checkFlags, loadRouteInput, type Query, type RouteInput } from "../route/input.js";
import { formatMetres, formatNumber } from "../shared/format.js";
import { note, printResult, progressBar } from "../shared/terminal.js";

const MOST_LISTED = 10;

type Answer = VoronoiRoute | NoRoute;

interface Planner {
  readonly bounds: readonly number[];
  answer(query: Query): Answer;
  roads(): Line[];
}

/** `trajkit route` */
export async function run(flags: RouteFlags): Promise<void> {
  checkFlags(flags);
  if (flags.stages === flags.out) throw new Error("--stages and --out name the same file.");
  const inputs = [...flags.obstacles, ...(flags.regions ?? []), flags.queries ?? []].flat();
  checkOutputs([flags.out, flags.stages ?? []].flat(), inputs);
  const input = await loadRouteInput(flags);
  const { queries } = input;
  const { space, clearance } = input.options;
  const planner = plannerFor(input, flags);
  if (space === "sphere" && !flags.bounds && !input.obstacles.bbox) {
    note(
      `The obstacles have no bbox, so routes stay within ${planner.bounds.map((side) => Number(side.toFixed(4))).join(",")}. Change that with --bounds.`,
    );
  }

  const onProgress = progressBar("Routes");
  const answers = queries.map((query, done) => {
    onProgress(done, queries.length);
    return planner.answer(query);
  });
  const features = answers.map((answer, index) => routeFeature(answer, { id: queries[index].id }));
  if (flags.stages) {
    await writeFileAtomically(
      flags.stages,
      geoJsonChunks(stageFeatures(planner, queries, answers), { space }),
    );
  }
  await writeFileAtomically(flags.out, geoJsonChunks(features, { space }));

  const found = answers.filter((answer) => answer.found).length;
  const routes = features.map(({ properties }) => properties);
  const summary = {
    out: flags.out,
    space,
    bounds: planner.bounds,
    clearance,
    queries: queries.length,
    found,
    routes,
  };
  const lines = answers.flatMap((answer, index) => {
    if (answers.length === 1) return [describe(answer, space)];
    return answer.found && answers.length > MOST_LISTED
      ? []
      : [`${queries[index].id}: ${describe(answer, space)}`];
  });
  const mayHelp = answers.some((answer) => !answer.found && answer.reason !== "no-passage");
  if (mayHelp && !flags.snap) note("--snap moves an end point to the nearest allowed place.");
  printResult(flags, summary, [
    ...lines.slice(0, MOST_LISTED),
    `Wrote ${formatCount(found, "route")} for ${formatCount(queries.length, "query", "queries")} to ${flags.out}`,
  ]);
}

function plannerFor(
  { obstacles, options }: RouteInput,
  { planner, snap, effort }: RouteFlags,
): Planner {
  if (planner === "exact") {
    const map = prepareMap(obstacles, options);
    return {
      bounds: map.bounds,
      answer: ({ start, goal }) => findRoute(map, start, goal, { snap }),
      roads: () => [],
    };
  }
  const { space, bounds, places, clearance } = options;
  const roadmap = prepareRoadmap(obstacles, { space, bounds, places });
  return {
    bounds: roadmap.bounds,
    answer: ({ start, goal }) =>
      findVoronoiRoute(roadmap, start, goal, { clearance, effort, snap }),
    roads: () => roadmapLines(roadmap, { clearance }),
  };
}

function stageFeatures(
  planner: Planner,
  queries: readonly Query[],
  answers: readonly Answer[],
): Parameters<typeof geoJsonChunks>[0] {
  const stages = answers.flatMap((answer, index) =>
    Object.entries(answer.found ? { ...answer.stages, route: answer.points } : {}).map(
      ([stage, coordinates]) => ({
        type: "Feature" as const,
        properties: { id: queries[index].id, stage },
        geometry: { type: "LineString" as const, coordinates },
      }),
    ),
  );
  const geometry = { type: "MultiLineString" as const, coordinates: planner.roads() };
  return [{ type: "Feature", properties: { stage: "roads" }, geometry }, ...stages];
}

function describe(answer: Answer, space: Space): string {
  if (!answer.found) return `No route. ${answer.message}`;
  const measure = space === "sphere" ? formatMetres : formatNumber;
  const moves = Object.entries(answer.moved).filter(([, distance]) => distance > 0);
  return [
    `Length ${measure(answer.length)}`,
    ...(answer.cost === answer.length ? [] : [`cost ${measure(answer.cost)}`]),
    `sharpest turn ${answer.sharpestTurn.toFixed(0)}°`,
    ...moves.map(([end, distance]) => `${end} moved by ${measure(distance)}`),
  ].join(", ");
}
