import { EARTH_RADIUS, type TrajectorySet } from "@trajkit/geometry";
import { pointMetric, RADIANS } from "@trajkit/geometry/internal";

/**
 * Tells whether two points of a set are at most `reach` apart. On the sphere, the degrees between
 * them nearly always settle it, which spares the trigonometry.
 */
export function proximityTest(
  set: TrajectorySet,
): (a: number, b: number, reach: number) => boolean {
  const { coordinates } = set;
  const between = pointMetric(set);
  if (set.space === "plane") return (a, b, reach) => between(a, b) <= reach;
  const degree = EARTH_RADIUS * RADIANS;
  return (a, b, reach) => {
    const north = degree * Math.abs(coordinates[2 * a + 1] - coordinates[2 * b + 1]);
    if (north > reach) return false;
    const east = degree * Math.abs(coordinates[2 * a] - coordinates[2 * b]);
    return north + east <= reach || between(a, b) <= reach;
  };
}
