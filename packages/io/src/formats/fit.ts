// Garmin's FIT, as a table of the fixes in its records. Garmin's own SDK may not be passed on.
import FitParser from "fit-file-parser";
import { damagedError, readBytes, type Source } from "../source.js";
import type { Table } from "../table/table.js";
import { TIMED, tableOfFeatures } from "./features.js";

/** A month of fixes, a second apart. */
const MAX_MEGABYTES = 100;

export async function openFit(source: Source): Promise<Table> {
  const bytes = await readBytes(source, MAX_MEGABYTES, "Convert it to GPX.");
  const files = await new FitParser({ force: false })
    .parseFilesAsync(bytes.buffer)
    .catch((error) => {
      throw damagedError(source.name, "FIT", error);
    });
  const fixes = files.flatMap(({ records = [], sessions = [] }) =>
    records.map((record) => {
      const time = secondsOf(record.timestamp);
      const session = sessions.findLast(({ start_time }) => secondsOf(start_time) <= time);
      return {
        time,
        lon: record.position_long ?? null,
        lat: record.position_lat ?? null,
        activity: (session ?? sessions[0])?.sport,
        altitude: record.enhanced_altitude ?? record.altitude,
        speed: record.enhanced_speed ?? record.speed,
        heart_rate: record.heart_rate,
        cadence: record.cadence,
        power: record.power,
      };
    }),
  );
  const about = { name: source.name, format: "FIT", unit: "record", declared: TIMED };
  return tableOfFeatures(about, [fixes].values());
}

function secondsOf(date: unknown): number {
  return date instanceof Date ? date.getTime() / 1000 : NaN;
}
