import type { DistanceMatrix } from "@trajkit/geometry";
import { randomNormal, seededRandom } from "@trajkit/geometry/internal";
import { distanceMatrix } from "@trajkit/pairwise";
import { sspd } from "@trajkit/shape";
import { simulateTrips } from "trajkit-taxi";

/** SSPD between simulated taxi trips. */
export function simulatedMatrix(trips: number): Promise<DistanceMatrix> {
  return distanceMatrix(simulateTrips({ trips }).set, sspd);
}

/** Points in nine blobs of different widths, with a tenth as noise, all within about 600 units. */
export function blobPoints(count: number, dimensions = 2): Float64Array {
  const random = seededRandom();
  const centres = Array.from({ length: 9 * dimensions }, () => 600 * random());
  const points = new Float64Array(count * dimensions);
  for (let point = 0; point < count; point++) {
    const blob = Math.floor(10 * random());
    for (let axis = 0; axis < dimensions; axis++) {
      points[point * dimensions + axis] =
        blob === 9
          ? 600 * random()
          : centres[blob * dimensions + axis] + (8 + 2 * blob) * randomNormal(random);
    }
  }
  return points;
}
