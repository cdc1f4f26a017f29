// Dates and hours as the people in a time zone see them.
import { InputError } from "@trajkit/geometry";
import { checkValue } from "@trajkit/geometry/internal";

export const DAY = 86_400;
/** Zones change their offsets only at whole quarters of an hour. */
const QUARTER_HOUR = 900;

/** An ISO 8601 date, date and time, or time of day; a `Date`; or seconds as the tracks count them. */
export type Moment = string | number | Date;

/** Seconds since 1970 in UTC, since 1970 on the local clock, or since the local midnight. */
export interface ParsedMoment {
  readonly kind: "instant" | "local" | "daily";
  readonly seconds: number;
}

const MOMENT = /^(\d{4}-\d\d-\d\d)?[T ]?(\d\d?:\d\d(?::\d\d(?:\.\d+)?)?)?(Z|[+-]\d\d:\d\d)?$/;

/** The value of the option `name`. */
export function parseMoment(name: string, moment: Moment): ParsedMoment {
  const expected = "a date or a time, such as 2024-03-01, 2024-03-01T07:30 or 07:30";
  if (typeof moment !== "string") {
    const seconds = moment instanceof Date ? moment.getTime() / 1000 : moment;
    checkValue(Number.isFinite(seconds), name, expected, moment);
    return { kind: "instant", seconds };
  }
  const [, date, clock, zone] = MOMENT.exec(moment.trim()) ?? [];
  const day = date ?? "1970-01-01";
  const time = (clock ?? "00:00").replace(/^\d:/, "0$&");
  const seconds = Date.parse(`${day}T${time}${zone ?? "Z"}`) / 1000;
  // `Date` takes 30 February for a day in March.
  const exists = Number.isFinite(seconds) && new Date(day).toJSON().startsWith(day);
  checkValue(
    exists && (date !== undefined || (clock !== undefined && !zone)),
    name,
    expected,
    moment,
  );
  return { kind: zone ? "instant" : date ? "local" : "daily", seconds };
}

/** Turns seconds since 1970 into those that the clocks of an IANA zone show. */
export function localClock(timezone = "UTC"): (seconds: number) => number {
  // A formatter takes 20 ms to start.
  if (timezone === "UTC") return (seconds) => seconds;
  const format = offsetFormat(timezone);
  const offsets = new Map<number, number>();
  function offsetAt(seconds: number): number {
    const [, sign, hours = 0, minutes = 0] =
      /GMT([+-])(\d+):(\d+)/.exec(format.format(1000 * seconds)) ?? [];
    return (sign === "-" ? -60 : 60) * (60 * Number(hours) + Number(minutes));
  }
  return (seconds) => {
    const quarter = Math.floor(seconds / QUARTER_HOUR);
    const offset = offsets.get(quarter) ?? offsetAt(seconds);
    offsets.set(quarter, offset);
    return seconds + offset;
  };
}

function offsetFormat(timeZone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch (cause) {
    const message = `\`timezone\` must be an IANA name such as Europe/Lisbon, not ${JSON.stringify(timeZone)}.`;
    throw new InputError("invalid-option", message, { cause });
  }
}
