import type { Alignment, Distance, Point, SpaceOptions, Trajectory } from "@trajkit/geometry";
import { centreOf } from "@trajkit/geometry/internal";
import { align, defineDistance } from "@trajkit/kernel";
import { backtrackEdits } from "./backtrack.js";
import code from "./generated/erp.distance.js";

export interface ErpOptions extends SpaceOptions {
  /** A point that is left out costs its distance to this one. The centre of the data suits. */
  readonly gap: Point;
}

/** Edit distance with real penalty (Chen and Ng, 2004). It obeys the triangle inequality. */
export const erp: Distance<ErpOptions> = /* @__PURE__ */ defineDistance<ErpOptions>({
  name: "erp",
  code,
  unit: "length",
  options: {
    gap: {
      kind: "point",
      help: "the gap point (default: the data's centre)",
      required: true,
      // Rounded, so that the printed value gives the same result again.
      derive: ({ coordinates, space }) =>
        centreOf(coordinates, space).map((value) => Number(value.toPrecision(9))),
    },
  },
  parameters: ({ gap }) => [gap[0], gap[1]],
  bounds: (gap) => ({ gap }),
});

/** The pairs behind {@link erp}. Every other point was measured against the gap point. */
export function erpAlignment(a: Trajectory, b: Trajectory, options: ErpOptions): Alignment {
  return align(erp.kernel, backtrackEdits(false), a, b, options);
}
