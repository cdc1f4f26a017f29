// What a line costs across weighted regions, whichever planner drew it.
import { sum } from "@trajkit/geometry/internal";
import type { RegionLayer, Route } from "@trajkit/planning";
import { checkAccuracy, globeParts, readScene, vectorOf } from "@trajkit/planning/internal";

/** Prepares the regions once, and gives a function that measures a route within `bounds`. */
export function costAcross(
  regions: readonly RegionLayer[],
  bounds: readonly number[],
): (route: Route) => number {
  const scene = readScene([], { space: "sphere", regions, bounds });
  const { land } = globeParts(scene, { clearance: 0, accuracy: checkAccuracy() });
  return ({ points, length }) => {
    const surcharges = land.stretchesOf(points.map(vectorOf)).map(({ face, line }) => {
      let surcharge = 0;
      for (let k = 1; k < line.length; k++) {
        face.field?.eachPart(line[k - 1], line[k], (metres, left, right) => {
          surcharge += metres * (Math.min(left, right) - 1);
        });
      }
      return surcharge;
    });
    return length + sum(surcharges);
  };
}
