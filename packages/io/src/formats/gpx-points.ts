// The waypoints of GPX as a table, or the points of its tracks if it has none. TCX likewise.
import { drop, type Log } from "../log.js";
import type { Table } from "../table/table.js";
import { limitLength, type TextSource } from "../text.js";
import { TIMED, tableOfFeatures } from "./features.js";
import { type GpxPoint, scanGpx } from "./gpx.js";
import { XmlReader } from "./xml.js";

export async function openGpxPoints(source: TextSource, log: Log): Promise<Table> {
  const [waypoints, trackPoints]: unknown[][] = [[], []];
  const recordOf = ({ name, lon, lat, time, values, fault }: GpxPoint): unknown =>
    fault ?? { id: name, lon, lat, time: time || undefined, ...values };
  const format = await scanGpx(new XmlReader(limitLength(source)), source.name, {
    waypoint: (point) => waypoints.push(recordOf(point)),
    point: (point) => trackPoints.push(recordOf(point)),
  });
  if (waypoints.length > 0) drop(log, "points of tracks, beside the waypoints", trackPoints.length);
  const about = { name: source.name, format, unit: "point", declared: TIMED };
  return tableOfFeatures(about, [waypoints.length > 0 ? waypoints : trackPoints].values());
}
