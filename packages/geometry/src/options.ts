// How distances, methods and readers describe their options. Flags, help and checks derive from it.
import { InputError } from "./errors.js";
import type { TrajectorySet } from "./types.js";

/** What an option's value is, which decides how it is parsed from text. */
export type OptionKind =
  /** Metres on the sphere, and the data's unit on the plane. */
  | "length"
  /** A value of the chosen distance: a length, unless that distance has no unit. */
  | "distance"
  /** Seconds. */
  | "duration"
  /** Seconds, or a number of points. */
  | "duration-or-count"
  /** Metres a second. */
  | "speed"
  | "number"
  | "integer"
  | "boolean"
  | "text"
  /** `[x, y]` */
  | "point"
  /** `[west, south, east, north]` */
  | "box"
  /** A box, or a circle as `[x, y, radius]`. */
  | "area"
  /** A column's name, or its number from 1. */
  | "column"
  /** One or more columns. */
  | "columns";

/** The description of one option. */
export interface OptionSpec {
  readonly kind: OptionKind;
  /** One line for help or a form: lower case, no full stop, and any default in brackets. */
  readonly help: string;
  /** For text: the values that are allowed. */
  readonly choices?: readonly string[];
  /** For an integer: its range, from 0 by default. */
  readonly min?: number;
  readonly max?: number;
  /** For a number or a quantity: whether it must be above 0. */
  readonly positive?: boolean;
  readonly required?: boolean;
  /** The value that suits a set, for when none is given. Undefined if the set suggests none. */
  derive?(set: TrajectorySet): unknown;
}

/** Descriptions by the option's name. */
export type OptionSpecs<Name extends PropertyKey = string> = { readonly [Key in Name]: OptionSpec };

const listed = (names: readonly string[]): string => names.map((name) => `\`${name}\``).join(", ");

/** Throws on an option that is not among `known`, so that a misspelt one is never ignored. */
export function checkOptions<Options extends object>(
  options: Options | undefined,
  known: readonly (keyof NoInfer<Options> | (string & {}))[],
): void {
  for (const name in options) {
    if (options[name] === undefined || known.includes(name)) continue;
    const others =
      known.length > 0 ? `The options are ${listed(known as string[])}` : "There are no options";
    throw new InputError("unknown-option", `Unknown option \`${name}\`. ${others}.`);
  }
}

/**
 * For an option such as `method` whose `choices` each have options of their own: throws on one that
 * only other choices take, and on a required one that is missing.
 */
export function checkApplies(
  option: string,
  chosen: string,
  choices: Readonly<Record<string, { readonly options: Partial<OptionSpecs> }>>,
  options: object,
): void {
  const given = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [name],
  );
  for (const name of given) {
    const takers = Object.keys(choices).filter((choice) => name in choices[choice].options);
    if (takers.length === 0 || takers.includes(chosen)) continue;
    const remedy = takers.map((choice) => `\`${option}: "${choice}"\``).join(" or ");
    throw new InputError(
      "invalid-option",
      `\`${name}\` does not apply to ${chosen}. It goes with ${remedy}.`,
    );
  }
  for (const [name, spec] of Object.entries(choices[chosen].options)) {
    if (spec?.required && !spec.derive && !given.includes(name)) {
      throw new InputError("missing-option", `${chosen} needs \`${name}\`.`);
    }
  }
}

/** The options among `names` that have a value. */
export function pickOptions<Options extends object, Name extends string>(
  options: Options,
  names: readonly Name[],
): Pick<Options, Name & keyof Options> {
  const entries = names.map((name) => [name, (options as Record<string, unknown>)[name]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
