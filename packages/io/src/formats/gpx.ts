// GPX 1.0 and 1.1, and Garmin's TCX, as a stream of points in the order of the file.
import { InputError } from "@trajkit/geometry";
import { quote } from "../quote.js";
import { DateParser } from "../table/dates.js";
import { looseNumber } from "../table/numbers.js";
import { isMissing, RowError } from "../table/table.js";
import type { XmlReader } from "./xml.js";

/** What each element is, by the name of the root. GPX has its coordinates in attributes. */
const ROLES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  gpx: {
    ...{ trk: "track", rte: "track", name: "name", type: "activity", wpt: "waypoint" },
    ...{ trkpt: "point", rtept: "point", time: "time" },
    ...{ ele: "altitude", speed: "speed", hr: "heart_rate", cad: "cadence", power: "power" },
  },
  TrainingCenterDatabase: {
    ...{ Activity: "track", Course: "track", Name: "name", CoursePoint: "waypoint" },
    ...{ Trackpoint: "point", LongitudeDegrees: "lon", LatitudeDegrees: "lat", Time: "time" },
    ...{ AltitudeMeters: "altitude", Speed: "speed", Value: "heart_rate" },
    ...{ Cadence: "cadence", Watts: "power" },
  },
};

export interface GpxPoint {
  lon: number;
  lat: number;
  time: number;
  name?: string;
  /** What else was measured there, as it is written. */
  readonly values: Record<string, string>;
  /** Set if a coordinate is malformed. */
  fault?: RowError;
}

export interface GpxTrack {
  name: string;
  activity?: string;
}

interface GpxHandlers {
  point(point: GpxPoint, track: GpxTrack): void;
  waypoint(point: GpxPoint): void;
  endTrack?(track: GpxTrack): void;
}

/** Gives the name of the format. */
export async function scanGpx(xml: XmlReader, name: string, on: GpxHandlers): Promise<string> {
  const dates = new DateParser();
  let format = "GPX";
  let roles = new Map<string, string>();
  const path: (string | undefined)[] = [];
  let track: GpxTrack = { name: "" };
  let point: GpxPoint | undefined;

  function setCoordinate(own: GpxPoint, axis: "lon" | "lat", value: string | undefined): void {
    own[axis] = looseNumber(value);
    if (Number.isFinite(own[axis]) || isMissing(value)) return;
    own.fault ??= new RowError(
      `${xml.place()}: ${axis} is ${quote(value)}, which is not a number.`,
    );
  }

  function open(tag: string, attributes: Readonly<Record<string, string>>): void {
    if (path.length === 0) {
      roles = rolesOf(name, tag);
      if (tag !== "gpx") format = "TCX";
    }
    const role = roles.get(tag);
    path.push(role);
    if (role === "track") track = { name: "", activity: attributes.Sport };
    if (role !== "point" && role !== "waypoint") return;
    if (role === "point" && !path.includes("track"))
      throw new InputError(
        "invalid-data",
        `${xml.place()}: <${tag}> is outside any track or route.`,
      );
    point = { lon: NaN, lat: NaN, time: NaN, values: {} };
    setCoordinate(point, "lon", attributes.lon);
    setCoordinate(point, "lat", attributes.lat);
  }

  function close(text: string): void {
    const role = path.pop();
    if (role === undefined) return;
    if (point) closeInPoint(point, role, text);
    else if (role === "track") on.endTrack?.(track);
    else if ((role === "name" || role === "activity") && path.at(-1) === "track")
      track[role] = structuredClone(text.trim().normalize());
  }

  function closeInPoint(own: GpxPoint, role: string, text: string): void {
    const isChild = path.at(-1) === "point" || path.at(-1) === "waypoint";
    if (role === "point" || role === "waypoint") {
      point = undefined;
      on[role](own, track);
    } else if (role === "lon" || role === "lat") setCoordinate(own, role, text);
    else if (role === "time") {
      if (isChild) own.time = dates.parse(text) ? dates.dayFirst : NaN;
    } else if (role === "name") {
      if (isChild) own.name = text.trim();
    } else if (role !== "activity") own.values[role] = text;
  }

  await xml.read({ open, close });
  return format;
}

function rolesOf(name: string, root: string): Map<string, string> {
  if (Object.hasOwn(ROLES, root)) return new Map(Object.entries(ROLES[root]));
  throw new InputError(
    "unsupported-format",
    `${name} is XML with the root ${quote(root)}, not GPX, TCX or KML. Convert it to GPX, GeoJSON or CSV.`,
  );
}
