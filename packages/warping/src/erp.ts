import type {
  Alignment,
  Distance,
  Point,
  Space,
  SpaceOptions,
  Trajectory,
} from "@trajkit/geometry";
import { pointFault } from "@trajkit/geometry/internal";
import { align, defineDistance } from "@trajkit/kernel";
import code from "./generated/erp.distance.js";
import { retraceEdits } from "./retrace.js";

export interface ErpOptions extends SpaceOptions {
  /** A point that is left out costs its distance to this one. The centre of the data suits. */
  readonly gap: Point;
}

function gapPoint({ gap }: ErpOptions, space: Space): number[] {
  if (gap === undefined) {
    throw new TypeError("gap is required: give a point [x, y], such as the centre of the data.");
  }
  const fault = pointFault(gap?.[0], gap?.[1], space);
  if (fault) throw new RangeError(`gap ${fault}.`);
  return [gap[0], gap[1]];
}

/** Edit distance with real penalty (Chen and Ng, 2004). It obeys the triangle inequality. */
export const erp: Distance<ErpOptions> = /* @__PURE__ */ defineDistance<ErpOptions>({
  name: "erp",
  code,
  parameters: gapPoint,
  bounds: (gap) => ({ gap }),
});

/** The pairs behind {@link erp}. Every other point was measured against the gap point. */
export function erpAlignment(a: Trajectory, b: Trajectory, options: ErpOptions): Alignment {
  return align(erp.kernel, retraceEdits(false), a, b, options);
}
