import type { Distance, SpaceOptions } from "@trajkit/geometry";
import { defineDistance, quadraticWorstCase } from "@trajkit/kernel";
import code from "./generated/hausdorff.distance.js";
import { envelopeWorstCase } from "./owd.js";

export interface HausdorffOptions extends SpaceOptions {
  /** Measures from every point of the paths, not only their vertices. Only then is it a metric. */
  readonly continuous?: boolean;
}

/** Hausdorff distance: the largest distance from a vertex of either path to the other path. */
export const hausdorff: Distance<HausdorffOptions> =
  /* @__PURE__ */ defineDistance<HausdorffOptions>({
    name: "hausdorff",
    code,
    unit: "length",
    options: {
      continuous: {
        kind: "boolean",
        help: "measure from every point of the paths, not only from fixes",
      },
    },
    parameters: ({ continuous }) => [continuous ? 1 : 0],
    bounds: () => ({ farthest: true }),
    worstCase: (n, m, [continuous]) => (continuous ? envelopeWorstCase : quadraticWorstCase)(n, m),
  });
