import { sampleIndices, seededRandom } from "./random.js";
import { trajectoryCount } from "./set.js";
import { pointMetric } from "./space.js";
import { median } from "./statistics.js";
import type { TrajectorySet } from "./types.js";

const SAMPLE_SIZE = 5000;

/**
 * A length within which two points count as one place, to two digits; undefined when nothing moves.
 * Two recordings of one path have their fixes up to half a step apart, so it is half the median
 * step, or, for dense recordings, a tenth of the median greatest distance from a start.
 */
export function matchingLength(set: TrajectorySet): number | undefined {
  const { offsets } = set;
  const between = pointMetric(set);
  const steps: number[] = [];
  const reaches: number[] = [];
  for (const index of sampleIndices(trajectoryCount(set), SAMPLE_SIZE, seededRandom())) {
    let reach = 0;
    for (let point = offsets[index] + 1; point < offsets[index + 1]; point++) {
      steps.push(between(point - 1, point));
      reach = Math.max(reach, between(offsets[index], point));
    }
    reaches.push(reach);
  }
  const [step, reach] = [steps, reaches].map((all) => median(all.filter((length) => length > 0)));
  return Number(Math.max(step / 2, reach / 10).toPrecision(2)) || undefined;
}
