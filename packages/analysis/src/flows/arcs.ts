// The curve that stands for a flow on a map.
import { EARTH_RADIUS, greatCircleDistance, type Point, type Space } from "@trajkit/geometry";
import { dot, lonLatOf, tangentFrame, unitVector, type Vector } from "@trajkit/geometry/internal";

const STEPS = 24;
/** How far the middle of an arc lies from the straight line, as a share of its length. */
const BEND = 0.12;

/** An arc that bends to its right, so that the way back is another. */
export function arcBetween(from: Point, to: Point, space: Space): Point[] {
  if (space === "plane")
    return arcTo(to[0] - from[0], to[1] - from[1]).map(([x, y]) => [from[0] + x, from[1] + y]);
  // On the azimuthal equidistant map round `from`, in radians.
  const { east, north, up } = tangentFrame(from[0], from[1]);
  const goal = unitVector(to[0], to[1]);
  const bearing = Math.atan2(dot(goal, east), dot(goal, north));
  const angle = greatCircleDistance(from[0], from[1], to[0], to[1]) / EARTH_RADIUS;
  return arcTo(angle * Math.sin(bearing), angle * Math.cos(bearing)).map(([x, y]) => {
    const reach = Math.hypot(x, y);
    const scale = reach && Math.sin(reach) / reach;
    const along = (axis: number): number =>
      Math.cos(reach) * up[axis] + scale * (x * east[axis] + y * north[axis]);
    return lonLatOf([0, 1, 2].map(along) as Vector);
  });
}

/** A parabola from the origin. */
function arcTo(x: number, y: number): Point[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const share = step / STEPS;
    const aside = 4 * BEND * share * (1 - share);
    return [share * x + aside * y, share * y - aside * x];
  });
}
