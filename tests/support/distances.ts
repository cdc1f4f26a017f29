import * as shape from "@trajkit/shape";
import * as warping from "@trajkit/warping";

/** Every distance that the packages export. */
export const DISTANCES = Object.values({ ...shape, ...warping }).filter((value) => value.kernel);

/**
 * Every distance with its required options, and again with each of its others, at values that suit
 * a setting of ./tracks.ts.
 */
export function distancesIn({ space, size, place }) {
  const VALUES = {
    length: 1.37 * size,
    point: place([[1, -2]])[0],
    boolean: true,
    integer: 2,
    number: 0.5,
    "duration-or-count": 3,
  };
  const valuesOf = (specs) =>
    Object.fromEntries(
      specs.map(([name, { kind, choices }]) => [name, choices?.at(-1) ?? VALUES[kind]]),
    );
  return DISTANCES.flatMap((distance) => {
    const specs = Object.entries(distance.kernel.options);
    const required = specs.filter(([, spec]) => spec.required);
    const modes = specs.filter(([, spec]) => !spec.required).map((spec) => [spec]);
    return [[], ...modes].map((mode) => ({
      name: [distance.name, ...mode.map(([name]) => name)].join(" with "),
      distance,
      options: { space, ...valuesOf([...required, ...mode]) },
      directed: distance.kernel.symmetricForm !== undefined,
    }));
  });
}
