// Checks options against their descriptions, and turns quantities such as "200m" into numbers.
import {
  InputError,
  type OptionSpec,
  type OptionSpecs,
  parseQuantity,
  type Quantity,
} from "@trajkit/geometry";
import {
  checkChoice,
  checkInteger,
  checkOptions,
  checkPositive,
  checkValue,
} from "@trajkit/geometry/internal";

/** An analysis's options, under the headings that help or a form gives them. */
export type OptionGroups = Readonly<Record<string, OptionSpecs>>;

interface ResolvedValues {
  length: number;
  distance: number;
  duration: number;
  "duration-or-count": number;
  speed: number;
  number: number;
  integer: number;
  boolean: boolean;
  text: string;
  point: readonly number[];
  box: readonly number[];
  area: readonly number[];
  column: string | number;
  columns: string | number | readonly (string | number)[];
}

type Values = Omit<ResolvedValues, "length" | "duration" | "speed" | "area"> &
  Record<"length" | "duration" | "speed", Quantity> & { area: readonly Quantity[] };

type ValuesFor<Specs extends OptionSpecs, Kinds extends Record<OptionSpec["kind"], unknown>> = {
  readonly [Name in keyof Specs]?: Specs[Name] extends { choices: readonly (infer Choice)[] }
    ? Choice
    : Kinds[Specs[Name]["kind"]];
};

/** The options that `Specs` describes, as a caller gives them. */
export type OptionsOf<Specs extends OptionSpecs> = ValuesFor<Specs, Values>;

/** Options of a lower layer, whose numbers may here also be texts with a unit. */
export type WithUnits<Options> = {
  readonly [Name in keyof Options]?: Options[Name] extends number | undefined
    ? Quantity
    : Options[Name];
};

/** What a quantity's unit must agree with. */
export interface Units {
  /** Whether the coordinates are degrees taken as planar. */
  readonly degrees?: boolean;
  /** The name of the chosen distance, if its values are not lengths. */
  readonly unitless?: string;
}

/** Whether a quantity was written with a unit. */
export function hasUnit(value: unknown): boolean {
  return typeof value === "string" && Number.isNaN(Number(value));
}

/** Throws on an unknown option or a bad value. `others` are the options that have no description. */
export function checkGroups(
  groups: OptionGroups,
  options: object,
  others: readonly string[] = [],
): void {
  const specs: OptionSpecs = Object.assign({}, ...Object.values(groups));
  checkOptions(options, [...Object.keys(specs), ...others, "signal", "onProgress", "onNote"]);
  resolveOptions(
    specs,
    Object.fromEntries(Object.entries(options).filter(([name]) => !others.includes(name))),
  );
}

/** The options that `specs` describes and that have a value, with quantities as numbers. */
export function resolveOptions<Specs extends OptionSpecs>(
  specs: Specs,
  options: object,
  units: Units = {},
): ValuesFor<Specs, ResolvedValues> {
  const entries = Object.entries(specs).flatMap(([name, spec]) => {
    const given = (options as Record<string, unknown>)[name];
    if (given === undefined) return [];
    const value = resolveValue(name, spec, given, units);
    return [[name, spec.positive ? checkPositive(name, value) : value]];
  });
  return Object.fromEntries(entries);
}

const SHAPES = {
  point: "a point as X,Y or LON,LAT, such as -122.4,37.78",
  box: "four numbers as WEST,SOUTH,EAST,NORTH",
  area: "a box as WEST,SOUTH,EAST,NORTH, or a circle as LON,LAT,RADIUS, such as -8.61,41.15,500m",
};

function resolveValue(name: string, spec: OptionSpec, value: unknown, units: Units): unknown {
  const { kind } = spec;
  const quantity = value as Quantity;
  switch (kind) {
    case "distance":
      if (units.unitless && hasUnit(value)) {
        throw new InputError(
          "invalid-option",
          `\`${name}\` has a unit, but ${units.unitless} is not a length. Give a bare number.`,
        );
      }
      return parseQuantity(name, quantity, "length", units);
    case "length":
    case "duration":
    case "speed":
      return parseQuantity(name, quantity, kind, units);
    case "duration-or-count":
      return hasUnit(value)
        ? parseQuantity(name, quantity, "duration")
        : checkInteger(name, Number(value), 0);
    case "integer":
      return checkInteger(name, value, spec.min ?? 0, spec.max);
    case "number":
      checkValue(Number.isFinite(value), name, "a number", value);
      return value;
    case "boolean":
      checkValue(typeof value === "boolean", name, "true or false", value);
      return value;
    case "point":
    case "box":
    case "area": {
      const list = [value].flat();
      const isCircle = kind === "area" && list.length === 3;
      if (isCircle) list[2] = parseQuantity(name, list[2] as Quantity, "length", units);
      const fits = isCircle || list.length === (kind === "point" ? 2 : 4);
      checkValue(fits && list.every(Number.isFinite), name, SHAPES[kind], value);
      return list;
    }
    default:
      return spec.choices ? checkChoice(name, value, spec.choices) : value;
  }
}

/** The options of all the choices of a distance or a method, each with the few that take it. */
export function mergeOptions(
  choices: Readonly<Record<string, { readonly options: Partial<OptionSpecs> }>>,
): OptionSpecs {
  const all = Object.entries(choices);
  const specs: Record<string, OptionSpec> = {};
  for (const [, { options }] of all)
    for (const name in options) specs[name] ??= options[name] as OptionSpec;
  const entries = Object.entries(specs).map(([name, { derive: _, required: __, ...spec }]) => {
    const takers = all.filter(([, { options }]) => name in options).map(([choice]) => choice);
    return [
      name,
      takers.length > all.length / 2
        ? spec
        : { ...spec, help: `${takers.join(", ")}: ${spec.help}` },
    ];
  });
  return Object.fromEntries(entries);
}

/** Throws if `name` is given with one of `others`. */
export function checkExclusive(options: object, name: string, others: readonly string[]): void {
  const isGiven = (key: string): boolean =>
    ((options as Record<string, unknown>)[key] ?? false) !== false;
  const other = isGiven(name) && others.find(isGiven);
  if (other)
    throw new InputError("invalid-option", `\`${name}\` cannot be used with \`${other}\`.`);
}
