// GPX 1.0 and 1.1, and Garmin's TCX, streamed. Tracks and their points keep the order of the file.
import { InputError } from "@trajkit/geometry";
import { SaxesParser } from "saxes";
import { drop, type Log } from "../log.js";
import { quote } from "../quote.js";
import type { ReadContext } from "../read/options.js";
import { Part } from "../read/part.js";
import { PositionCheck } from "../read/position-check.js";
import { stemOf } from "../source.js";
import { DateParser } from "../table/dates.js";
import { looseNumber } from "../table/numbers.js";
import { isMissing } from "../table/table.js";
import type { TextSource } from "../text.js";

type Role = "track" | "name" | "point" | "lon" | "lat" | "time" | "waypoint";

/** What each element is, by the name of the root. GPX has its coordinates in attributes. */
const ROLES: Readonly<Record<string, Readonly<Record<string, Role>>>> = {
  gpx: {
    ...{ trk: "track", rte: "track", name: "name", wpt: "waypoint" },
    ...{ trkpt: "point", rtept: "point", time: "time" },
  },
  TrainingCenterDatabase: {
    ...{ Activity: "track", Course: "track", Name: "name", CoursePoint: "waypoint" },
    ...{ Trackpoint: "point", LongitudeDegrees: "lon", LatitudeDegrees: "lat", Time: "time" },
  },
};
const MAX_DEPTH = 100;
const MAX_TEXT_LENGTH = 10_000_000;
/** Devices write "Park & Ride" without escaping it. In CDATA that is right as it is. */
const BARE_AMPERSAND = /(<!\[CDATA\[.*?(?:]]>|$))|&(?!#?\w*(?:;|$))/gs;

export async function readXmlTracks(
  source: TextSource,
  log: Log,
  options: ReadContext,
): Promise<Part> {
  const { name } = source;
  const frame = { space: options.space ?? "sphere", degrees: true };
  const part = new Part(name, "GPX", frame, options.counter);
  const xml = new SaxesParser();
  const place = (): string => `${name}, line ${xml.line}`;
  const check = new PositionCheck(place, frame);
  const dates = new DateParser();
  if (options.time === "none") part.untimed = "The times are left out.";

  let roles = new Map<string, Role>();
  const path: (Role | undefined)[] = [];
  let text = "";
  let lastTag = { position: 0, line: 1 };
  let track = { name: "", start: 0 };
  let point = { lon: NaN, lat: NaN, time: NaN };

  function coordinate(axis: string, value: string | undefined): number {
    const number = looseNumber(value);
    if (Number.isFinite(number) || isMissing(value)) return number;
    throw new InputError(
      "invalid-data",
      `${place()}: ${axis} is ${quote(value)}, which is not a number.`,
    );
  }

  function addPoint(): void {
    if (options.counter) options.counter.rowCount++;
    const fault = check.accept(point.lon, point.lat);
    if (fault) {
      drop(log, fault.replace("rows", "points"));
      return;
    }
    if (part.pointCount === track.start) part.addTrack(stemOf(name));
    part.addPoint(check.position);
    part.addTimeInOrder(point.time, place);
  }

  xml.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: /, "");
    throw new InputError("invalid-data", `${place()} is not valid XML: ${cause}`);
  });
  xml.on("opentag", ({ name: fullName, attributes }) => {
    const tag = fullName.slice(fullName.indexOf(":") + 1);
    if (path.length === 0) {
      if (!Object.hasOwn(ROLES, tag)) {
        throw new InputError(
          "unsupported-format",
          `${name} is XML with the root ${quote(tag)}, not GPX or TCX. Convert it to GPX, GeoJSON or CSV.`,
        );
      }
      roles = new Map(Object.entries(ROLES[tag]));
      if (tag !== "gpx") part.format = "TCX";
    }
    const role = roles.get(tag);
    if (path.push(role) > MAX_DEPTH)
      throw new InputError(
        "limit-exceeded",
        `${place()}: elements are nested over ${MAX_DEPTH} deep.`,
      );
    text = "";
    lastTag = { position: xml.position, line: xml.line };
    if (role === "track") track = { name: "", start: part.pointCount };
    if (role !== "point") return;
    if (!path.includes("track"))
      throw new InputError("invalid-data", `${place()}: <${tag}> is outside any track or route.`);
    point = {
      lon: coordinate("lon", attributes.lon),
      lat: coordinate("lat", attributes.lat),
      time: NaN,
    };
  });
  for (const event of ["text", "cdata"] as const) {
    xml.on(event, (piece) => {
      text += piece;
    });
  }
  xml.on("closetag", () => {
    const role = path.pop();
    const parent = path.at(-1);
    if (role === "point") addPoint();
    else if (role === "time" && parent === "point")
      point.time = dates.parse(text) ? dates.dayFirst : NaN;
    else if (role === "lon" || role === "lat") point[role] = coordinate(role, text);
    else if (role === "name" && parent === "track")
      track.name = structuredClone(text.trim().normalize());
    else if (role === "waypoint") drop(log, "waypoints");
    else if (role === "track") {
      if (part.pointCount === track.start) drop(log, "tracks without a point");
      else if (track.name) part.names[part.names.length - 1] = track.name;
    }
  });

  let written = 0;
  for await (const piece of source.pieces) {
    // XML forbids space before its declaration, but templates leave some.
    let escaped = written === 0 ? piece.trimStart() : piece;
    if (escaped.includes("&"))
      escaped = escaped.replace(BARE_AMPERSAND, (_, cdata) => cdata ?? "&amp;");
    xml.write(escaped);
    written += escaped.length;
    if (written - lastTag.position > MAX_TEXT_LENGTH)
      throw new InputError(
        "limit-exceeded",
        `${name}, line ${lastTag.line}: a value is over the limit of 10 MB.`,
      );
  }
  xml.close();
  check.finish();
  return part;
}
