import type { Distance, SpaceOptions } from "@trajkit/geometry";
import { matchingLength } from "@trajkit/geometry/internal";
import { defineDistance } from "@trajkit/kernel";
import code from "./generated/grid-owd.distance.js";

export interface GridOwdOptions extends SpaceOptions {
  /** The side of a cell: in metres on the sphere. */
  readonly cellSize: number;
}

/**
 * Symmetrized one-way distance between the grid cells that two paths cross, each at its centre and
 * weighing the length of path inside it. It tends to `sowd` as the cells shrink.
 */
export const gridOwd: Distance<GridOwdOptions> = /* @__PURE__ */ defineDistance<GridOwdOptions>({
  name: "gridOwd",
  code,
  unit: "length",
  options: {
    cellSize: {
      kind: "length",
      help: "the side of a cell (default: from the data)",
      positive: true,
      required: true,
      derive: matchingLength,
    },
  },
  parameters: ({ cellSize }) => [cellSize],
  // Each path moves by less than a cell's side.
  bounds: ([cellSize]) => ({ mean: "length", slack: 2 * cellSize }),
  worstCase: (n, m) => 100 * n * m,
});
