import { checkValue } from "./check.js";
import { InputError } from "./errors.js";

/** A number in metres, seconds or metres a second, or a text with its unit, such as "200m". */
export type Quantity = number | string;

const KNOT = 1852 / 3600;
const KMH = 1 / 3.6;

// A length may be a bare number. A duration or a speed could be in any of its units, so it may not.
const DIMENSIONS = {
  length: {
    units: { "": 1, m: 1, km: 1000, cm: 0.01, ft: 0.3048, mi: 1609.344, nm: 1852, nmi: 1852 },
    expected: "a length of 0 or more, such as 200m or 2km (also cm, ft, mi, nmi)",
  },
  duration: {
    units: { s: 1, sec: 1, min: 60, h: 3600, hr: 3600, d: 86_400 },
    expected: "a duration with its unit, such as 45s, 30min, 2h or 1d",
  },
  speed: {
    units: {
      "m/s": 1,
      "km/h": KMH,
      kmh: KMH,
      kph: KMH,
      mph: 0.44704,
      kn: KNOT,
      kt: KNOT,
      knots: KNOT,
    },
    expected: "a speed with its unit, such as 120km/h, 25m/s, 30kn or 70mph",
  },
};

const QUANTITY = /^\s*((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*([a-z/]*)\s*$/;

/**
 * The number for the option `name`, in metres and seconds. Planar coordinates count as metres,
 * unless they are `degrees`, beside which a unit of length has no meaning.
 */
export function parseQuantity(
  name: string,
  quantity: Quantity,
  kind: keyof typeof DIMENSIONS,
  { degrees = false }: { readonly degrees?: boolean } = {},
): number {
  const { units, expected } = DIMENSIONS[kind];
  const [, amount, unit] = QUANTITY.exec(`${quantity}`.toLowerCase()) ?? [];
  const value =
    typeof quantity === "number" ? quantity : Number(amount) * units[unit as keyof typeof units];
  checkValue(value >= 0 && (value < Infinity || value === quantity), name, expected, quantity);
  if (degrees && unit && kind !== "duration") {
    const remedy = kind === "length" ? "Give a bare number of degrees, or leave" : "Leave";
    throw new InputError(
      "invalid-option",
      `\`${name}\` has a unit, but \`space: "plane"\` measures this data in degrees. ${remedy} out \`space\`.`,
    );
  }
  return value;
}
