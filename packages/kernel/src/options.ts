import type { DistanceKernel, OptionSpec, Point, Space } from "@trajkit/geometry";
import {
  checkChoice,
  checkInteger,
  checkNotNegative,
  checkPositive,
  checkValue,
  pointFault,
} from "@trajkit/geometry/internal";

/** The names of all the options that a distance takes. */
export function optionNames({ options }: Pick<DistanceKernel, "options">): string[] {
  return [...Object.keys(options), "space"];
}

/** Throws unless an option's value fits its description. Infinity passes as "no limit". */
export function checkBySpec(name: string, spec: OptionSpec, value: unknown, space: Space): void {
  if (value === undefined && !spec.required) return;
  if (spec.kind === "boolean") {
    checkValue(typeof value === "boolean", name, "true or false", value);
  } else if (spec.kind === "point") {
    const point = value as Point | undefined;
    const expected = space === "plane" ? "a point [x, y]" : "a point [lon, lat]";
    checkValue(!pointFault(point?.[0], point?.[1], space), name, expected, value);
  } else if (spec.kind === "integer") {
    if (value !== (spec.max ?? Infinity)) checkInteger(name, value, spec.min ?? 0, spec.max);
  } else if (spec.choices) {
    checkChoice(name, value, spec.choices);
  } else if (spec.positive) {
    checkPositive(name, value);
  } else {
    checkNotNegative(name, value);
  }
}
