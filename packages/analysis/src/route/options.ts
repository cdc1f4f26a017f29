import { InputError, type OptionSpecs, type Point, type Quantity } from "@trajkit/geometry";
import { pickOptions } from "@trajkit/geometry/internal";
import { type Input, READ_OPTIONS, type ReadOptions } from "@trajkit/io";
import type { Layer } from "../layer.js";
import { REPORT_OPTIONS, type ReportOptions } from "../options/common.js";
import {
  checkExclusive,
  checkGroups,
  type OptionGroups,
  type OptionsOf,
} from "../options/resolve.js";
import type { RunOptions } from "../result.js";

export const LAYER_SETTINGS = {
  cost: {
    kind: "number",
    positive: true,
    help: "cost of a metre in the regions, where a feature has none; open water costs 1",
  },
  width: {
    kind: "length",
    positive: true,
    help: "width of the lines in the regions, where a feature has none",
  },
} as const satisfies OptionSpecs;

export const MAP_SETTINGS = {
  bounds: { kind: "box", help: "the box that routes stay in (default: the file's bbox or extent)" },
  clearance: { kind: "length", help: "least distance from any obstacle, such as 2km (default: 0)" },
  accuracy: {
    kind: "number",
    help: "relative error in cost to aim at, with regions (default: 0.001)",
  },
} as const satisfies OptionSpecs;

const SETTINGS = {
  ...LAYER_SETTINGS,
  from: { kind: "point", help: "the start" },
  to: { kind: "point", help: "the goal" },
  queries: { kind: "text", help: "a file with the columns sx, sy, gx, gy and optionally id" },
  ...MAP_SETTINGS,
  snap: {
    kind: "boolean",
    help: "move an end point that is not allowed to the nearest place that is",
  },
  planner: { kind: "text", choices: ["exact", "voronoi"], help: "the planner (default: exact)" },
  effort: {
    kind: "integer",
    max: 10,
    help: "voronoi: from 0 to 10; more is slower and shorter (default: 5)",
  },
  ...pickOptions(READ_OPTIONS, ["space", "crs", "encoding", "layer"]),
} as const satisfies OptionSpecs;

const SEA_SETTINGS = {
  sea: {
    kind: "boolean",
    help: "plan on the world's seas, with a built-in coast, canals and straits; ends are moved to the water",
  },
  avoid: { kind: "text", help: "passages to close, such as suez,panama" },
  allowIce: { kind: "boolean", help: "open the polar ice" },
} as const satisfies OptionSpecs;

export const ROUTE_OPTIONS: OptionGroups = {
  Options: SETTINGS,
  "Sea routes": SEA_SETTINGS,
  Report: REPORT_OPTIONS,
};

/** Regions with a cost and a width of their own, in place of the options'. */
export interface RegionLayer {
  readonly layer: Layer;
  readonly cost?: number;
  readonly width?: Quantity;
}

export interface Query {
  readonly id: string | number;
  readonly start: Point;
  readonly goal: Point;
}

/** The options of `route`. Give `from` and `to`, or `queries`. */
export interface RouteOptions
  extends Omit<OptionsOf<typeof SETTINGS & typeof SEA_SETTINGS>, "queries" | "crs" | "avoid">,
    ReportOptions,
    Pick<ReadOptions, "crs">,
    RunOptions {
  /** Polygons and lanes with a cost. */
  readonly regions?: Layer | RegionLayer | readonly (Layer | RegionLayer)[];
  readonly queries?: Input | readonly Query[];
  /** With `sea`: the passages to close, as a list or parted by commas. */
  readonly avoid?: string | readonly string[];
}

/** Throws on options that are unknown, missing, or would do nothing. */
export function checkRouteOptions(options: RouteOptions): void {
  checkGroups(ROUTE_OPTIONS, options, ["regions"]);
  checkExclusive(options, "queries", ["from", "to"]);
  if (!options.queries && !(options.from && options.to)) {
    throw new InputError("missing-option", "Give `from` and `to`, or `queries`.");
  }
  const isVoronoi = options.planner === "voronoi";
  if (options.sea && (isVoronoi || options.space === "plane")) {
    const other = isVoronoi ? 'planner: "voronoi"' : 'space: "plane"';
    throw new InputError("invalid-option", `\`sea\` cannot be used with \`${other}\`.`);
  }
  if (isVoronoi && options.regions) {
    throw new InputError(
      "invalid-option",
      "The Voronoi planner takes no `regions`: leave out `planner`.",
    );
  }
  const needs = {
    "`regions`": options.regions ? [] : (["cost", "width", "accuracy"] as const),
    '`planner: "voronoi"`': isVoronoi ? [] : (["effort"] as const),
    "`sea`": options.sea ? [] : (["avoid", "allowIce"] as const),
  };
  for (const [needed, names] of Object.entries(needs)) {
    const idle = names.find((name) => options[name] !== undefined);
    if (idle) throw new InputError("invalid-option", `\`${idle}\` needs ${needed}.`);
  }
}
