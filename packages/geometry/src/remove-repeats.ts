import { checkOptions } from "./options.js";
import { type Reshaped, reshape } from "./reshape.js";
import { DROP, KEEP, keepPoints, trajectoryCount } from "./set.js";
import type { SpaceOptions, Trajectories, Trajectory } from "./types.js";

/** Keeps only the first of each run of fixes at one place. The path stays as it was. */
export function removeRepeats<Input extends Trajectory | Trajectories>(
  input: Input,
  options?: SpaceOptions,
): Reshaped<Input> {
  checkOptions(options, ["space"]);
  return reshape(input, options, (set) => {
    const { coordinates, offsets, space } = set;
    const kept = new Uint8Array(coordinates.length / 2).fill(KEEP);
    for (let index = 0; index < trajectoryCount(set); index++) {
      for (let point = offsets[index] + 1; point < offsets[index + 1]; point++) {
        const east = coordinates[2 * point] - coordinates[2 * point - 2];
        const y = coordinates[2 * point + 1];
        const sameX = space === "sphere" ? east % 360 === 0 || Math.abs(y) === 90 : east === 0;
        if (sameX && y === coordinates[2 * point - 1]) kept[point] = DROP;
      }
    }
    return keepPoints(set, kept);
  });
}
