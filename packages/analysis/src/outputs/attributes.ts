// The input's attributes, with one value a trip.
import { type Column, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { isMoverName } from "@trajkit/io";
import { isMissing } from "../columns.js";

type Value = string | number;

/**
 * The trips' own columns, and each column of their points that keeps one value along most trips, as
 * a vessel's draught does and its speed does not. The column `named` is kept in any case.
 */
export function tripAttributes(set: TrajectorySet, named?: string): Map<string, Column> {
  const attributes = new Map(Object.entries(set.tripColumns ?? {}));
  const { offsets } = set;
  const trips = Array.from({ length: trajectoryCount(set) }, (_, trip) => trip);
  for (const [name, values] of Object.entries(set.pointColumns ?? {})) {
    const varying = trips.filter((trip) => varies(values, offsets[trip], offsets[trip + 1]));
    if (name !== named && varying.length > trips.length / 2) continue;
    const modes = trips.map((trip) => modeOf(values, offsets[trip], offsets[trip + 1]));
    attributes.set(name, Array.isArray(values) ? (modes as string[]) : Float64Array.from(modes));
  }
  return attributes;
}

/** The attribute that says which vehicle, vessel or animal made each trip, if there is one. */
export function moversOf(attributes: ReadonlyMap<string, Column>): Column | undefined {
  return [...attributes].find(([name]) => isMoverName(name))?.[1];
}

function varies(values: Column, start: number, end: number): boolean {
  let first: Value | undefined;
  for (let point = start; point < end; point++) {
    if (isMissing(values[point])) continue;
    first ??= values[point];
    if (values[point] !== first) return true;
  }
  return false;
}

/** The commonest value that is not missing, if there is one. */
function modeOf(values: Column, start: number, end: number): Value {
  const counts = new Map<Value, number>();
  let [mode, best] = [values[start], 0];
  for (let point = start; point < end; point++) {
    const value = values[point];
    if (isMissing(value)) continue;
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > best) [mode, best] = [value, count];
  }
  return mode;
}
