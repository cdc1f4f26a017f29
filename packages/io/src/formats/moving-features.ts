// OGC Moving Features JSON (19-045r3). Its Trajectory form is GeoJSON: a line with a list of
// `datetimes`, and lists of values. Its Prism form is rewritten as that.
import type { Json } from "../json.js";
import { DateParser } from "../table/dates.js";
import { epochSeconds } from "../table/times.js";

const listOf = (value: unknown): Json[] =>
  Array.isArray(value) ? value.map((item) => item ?? {}) : [];

/** Whether an item is a Prism feature, or a bare moving point as MobilityDB writes it. */
export function isMoving(item: unknown): boolean {
  const { temporalGeometry, type } = (item ?? {}) as Json;
  return Boolean(temporalGeometry) || type === "MovingPoint";
}

export function trajectoryOf(feature: Json): Json {
  const moving = (feature.temporalGeometry ?? feature) as Json;
  const pieces = listOf(moving.prisms ?? moving.members ?? moving.sequences ?? [moving]);
  const isPoint = pieces.every(({ type = moving.type }) => type === "MovingPoint");
  const coordinates = pieces.flatMap((piece) => piece.coordinates ?? []);
  const datetimes = secondsOf(pieces.flatMap((piece) => piece.datetimes ?? []));
  const measured = listOf(feature.temporalProperties).flatMap(({ datetimes: own, ...series }) => {
    const times = secondsOf(Array.isArray(own) ? own : []);
    return Object.entries(series).map(([key, one]) => [
      key,
      resample(Object(one), times, datetimes),
    ]);
  });
  return {
    id: feature.id,
    // Moving lines and areas are no tracks.
    geometry: isPoint
      ? { type: "LineString", coordinates, crs: moving.crs ?? feature.crs }
      : { type: "GeometryCollection" },
    properties: { ...(feature.properties as Json), ...Object.fromEntries(measured), datetimes },
  };
}

function secondsOf(instants: readonly unknown[]): number[] {
  const parser = new DateParser();
  return instants.map((instant) => {
    if (typeof instant === "number") return epochSeconds(instant);
    return parser.parse(`${instant}`) ? parser.dayFirst : NaN;
  });
}

/** A property's values, which it has at its own `times`, at the times of the points. */
function resample(
  { values, interpolation }: Json,
  times: readonly number[],
  wanted: readonly number[],
): unknown[] {
  const known: unknown[] = Array.isArray(values) ? values : [];
  let at = -1;
  return wanted.map((time) => {
    while (times[at + 1] <= time) at++;
    const [value, next] = [known[at], known[at + 1]];
    if (times[at] === time) return value;
    if (at < 0 || at + 1 === times.length) return null;
    if (interpolation === "Step") return value;
    if (interpolation !== "Linear" || typeof value !== "number" || typeof next !== "number")
      return null;
    return value + ((next - value) * (time - times[at])) / (times[at + 1] - times[at]);
  });
}
