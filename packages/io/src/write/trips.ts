// Trips with their fields and times, as GeoJSON features.
import { type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import type { Feature, LineString, Position } from "geojson";
import { type Field, jsonValue } from "./fields.js";

/** Outside this range, times are a clock that starts with the recording, or in an unknown unit. */
const DATE_RANGE = [1e8, 1e11];

/** Whether a set's times are dates, and not seconds on a clock of its own. */
export function hasDates({ times }: Pick<TrajectorySet, "times">): boolean {
  const size = times?.reduce((max, time) => Math.max(max, Math.abs(time)), 0) ?? 0;
  return size >= DATE_RANGE[0] && size <= DATE_RANGE[1];
}

/**
 * One line feature a trip. Dates are each position's fourth number, after a height of 0, which is
 * where kepler.gl's trip layer looks. Other times are the property `times`.
 */
export function* tripFeatures(
  set: TrajectorySet,
  fields: readonly Field[],
): Generator<Feature<LineString>> {
  const { coordinates, offsets, times } = set;
  const dates = hasDates(set) ? times : undefined;
  for (let trip = 0; trip < trajectoryCount(set); trip++) {
    const [start, end] = [offsets[trip], offsets[trip + 1]];
    const positions: Position[] = [];
    for (let point = start; point < end; point++) {
      const [x, y] = [coordinates[2 * point], coordinates[2 * point + 1]];
      positions.push(dates ? [x, y, 0, dates[point]] : [x, y]);
    }
    const properties: Record<string, unknown> = {};
    for (const field of fields) properties[field.name] = jsonValue(field, trip);
    if (times && !dates) properties.times = Array.from(times.subarray(start, end));
    yield { type: "Feature", properties, geometry: { type: "LineString", coordinates: positions } };
  }
}
