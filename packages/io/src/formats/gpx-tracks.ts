// The tracks and routes of GPX and TCX. They and their points keep the order of the file.
import { drop, type Log } from "../log.js";
import { rejectRow } from "../read/bad-rows.js";
import type { ReadContext, Recorder } from "../read/options.js";
import { Part } from "../read/part.js";
import { PositionCheck } from "../read/position-check.js";
import { stemOf } from "../source.js";
import { tableOfBatches } from "../table/table.js";
import type { TextSource } from "../text.js";
import { type GpxPoint, type GpxTrack, scanGpx } from "./gpx.js";
import { XmlReader } from "./xml.js";

const NO_RECORD = 0;

export async function readGpxTracks(
  source: TextSource,
  log: Log,
  options: ReadContext,
): Promise<Part> {
  const { name } = source;
  const frame = { space: options.space ?? "sphere", degrees: true };
  const part = new Part(name, "GPX", frame, options.counter);
  const xml = new XmlReader(source);
  const check = new PositionCheck(xml.place, frame);
  const record = options.recorder && valueRecorder(name, options.recorder);
  if (options.time === "none") part.untimed = "The times are left out.";
  let start = 0;

  function point({ lon, lat, time, values, fault }: GpxPoint, { activity }: GpxTrack): void {
    if (options.counter) options.counter.rowCount++;
    const reason = fault ? rejectRow(fault, xml.place(), options, log) : check.accept(lon, lat);
    if (reason) {
      drop(log, reason.replace("rows without", "points without"));
      return;
    }
    if (part.pointCount === start) part.addTrack(stemOf(name));
    part.addPoint(check.position);
    part.addTimeInOrder(time, xml.place);
    if (activity) values.activity = activity;
    if (record) part.records.push(record(values, part.names.length));
  }

  function endTrack(track: GpxTrack): void {
    if (part.pointCount === start) drop(log, "tracks without a point");
    else if (track.name) part.names[part.names.length - 1] = track.name;
    start = part.pointCount;
  }

  part.format = await scanGpx(xml, name, {
    point,
    endTrack,
    waypoint: () => drop(log, "waypoints"),
  });
  check.finish();
  return part;
}

/** Records the values of points. XML has no header, so each new name begins a wider table. */
function valueRecorder(
  name: string,
  recorder: Recorder,
): (values: GpxPoint["values"], track: number) => number {
  const header: string[] = [];
  const about = { name, format: "GPX", header, sample: [] };
  return (values, track) => {
    const width = header.length;
    for (const key in values) if (!header.includes(key)) header.push(key);
    if (header.length > width)
      recorder.open(
        tableOfBatches(about, "point", () => []),
        [],
      );
    const row = header.map((key) => values[key]);
    return row.length > 0 ? recorder.add(row, track) : NO_RECORD;
  };
}
