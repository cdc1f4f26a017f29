// Checks of an option's value. Each says what came and what was expected, and returns the value.
import { InputError } from "./errors.js";

/** Throws unless `holds`. `expected` describes the values that are allowed. */
export function checkValue(holds: boolean, name: string, expected: string, value: unknown): void {
  if (holds) return;
  // A phrase, such as "A size in shape", is no option's name.
  const subject = name.includes(" ") ? name : `\`${name}\``;
  if (value === undefined) {
    throw new InputError("missing-option", `${subject} is required: give ${expected}.`);
  }
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new InputError("invalid-option", `${subject} must be ${expected}, but is ${shown}.`);
}

/** Throws unless `value` is a finite number above zero. */
export function checkPositive(name: string, value: unknown): number {
  checkValue(Number.isFinite(value) && Number(value) > 0, name, "a positive number", value);
  return value as number;
}

/** Throws unless `value` is zero or more. Infinity passes, as "no limit". */
export function checkNotNegative(name: string, value: unknown): number {
  checkValue(typeof value === "number" && value >= 0, name, "a number of 0 or more", value);
  return value as number;
}

/** Throws unless `value` is a whole number from `min` to `max`. */
export function checkInteger(name: string, value: unknown, min: number, max = Infinity): number {
  if (Number.isInteger(value) && Number(value) >= min && Number(value) <= max)
    return value as number;
  const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
  checkValue(false, name, `a whole number ${range}`, value);
  return value as number;
}

/** Throws unless `value` is one of `choices`. */
export function checkChoice<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  // Single pairs come through here, so the message is made only when it is needed.
  if (!choices.includes(value as Choice))
    checkValue(false, name, `one of ${choices.join(", ")}`, value);
  return value as Choice;
}
