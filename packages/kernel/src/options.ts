import type { DistanceKernel, OptionSpec, OptionSpecs, Point, Space } from "@trajkit/geometry";
import {
  checkChoice,
  checkInteger,
  checkNotNegative,
  checkOptions,
  checkPositive,
  checkValue,
  pointFault,
} from "@trajkit/geometry/internal";

/** The names of all the options that a distance takes. */
export function optionNames({ options }: Pick<DistanceKernel, "options">): string[] {
  return [...Object.keys(options), "space"];
}

/** Returns a check of options against their descriptions, in one pass: it runs for every pair. */
export function optionChecker(
  specs: OptionSpecs,
): (options: object, space: Space, strict?: boolean) => void {
  const entries = Object.entries(specs).map(([name, spec]) => ({
    name,
    required: !!spec.required,
    check: checkFor(spec),
  }));
  const required = entries.filter((entry) => entry.required);
  return (options, space, strict) => {
    let missing = required.length;
    for (const name in options) {
      const value = options[name as keyof object];
      if (name === "space" || value === undefined) continue;
      const entry = entries.find((known) => known.name === name);
      if (!entry && strict) checkOptions(options, optionNames({ options: specs }));
      entry?.check(name, value, space);
      if (entry?.required) missing--;
    }
    if (missing === 0) return;
    for (const { name, check } of required) check(name, options[name as keyof object], space);
  };
}

type Check = (name: string, value: unknown, space: Space) => unknown;

/** The check that an option's description stands for. Infinity passes as "no limit". */
function checkFor({ kind, choices, positive, min = 0, max = Infinity }: OptionSpec): Check {
  if (kind === "boolean")
    return (name, value) => checkValue(typeof value === "boolean", name, "true or false", value);
  if (kind === "integer")
    return (name, value) => value === max || checkInteger(name, value, min, max);
  if (kind === "point") return checkPoint;
  if (choices) return (name, value) => checkChoice(name, value, choices);
  return positive ? checkPositive : checkNotNegative;
}

function checkPoint(name: string, value: unknown, space: Space): void {
  const point = value as Point | undefined;
  const expected = space === "plane" ? "a point [x, y]" : "a point [lon, lat]";
  checkValue(!pointFault(point?.[0], point?.[1], space), name, expected, value);
}
