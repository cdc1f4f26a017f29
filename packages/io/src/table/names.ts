// The usual names of columns, best first, compared without case, punctuation or units.
import { InputError } from "@trajkit/geometry";
import { type Log, note } from "../log.js";
import { memoize } from "../memoize.js";
import { quote } from "../quote.js";
import type { Table } from "./table.js";

const names = (list: string): readonly string[] => list.trim().split(/\s+/);

export const NAMES = {
  lon: names(
    "lon longitude long lng locationlong decimallongitude longitud längengrad laengengrad",
  ),
  lat: names("lat latitude locationlat decimallatitude latitud breitengrad"),
  x: names("x easting utmeasting utmx posx xpos positionx xcoord coordx pointx localx xm"),
  y: names("y northing utmnorthing utmy posy ypos positiony ycoord coordy pointy localy ym"),
  geometry: names("geometry geom thegeom wkt wkb wkbgeometry polyline"),
  trip: names(`tripid trajectoryid trajid trackid journeyid voyageid flightid rideid shapeid stormid
    trip trajectory traj tripno tripnumber trackfid tid sid`),
  mover:
    names(`mmsi individuallocalidentifier individualid vehicleid vehicleref vehicle taxiid cabid
    animalid birdid vesselid shipid icao24 deviceid imei unitid assetid userid uid driverid
    taglocalidentifier tagid`),
  otherId: names(`individual animal bird vessel ship boat taxi cab device unit user driver plate
    licenseplate registration imo callsign vesselname shipname vehiclename storm identifier tag ptt collar ssvid
    truck bus car flight buoy person participant name route objectid sensorid`),
  time: names(`timestamp basedatetime datetime isotime time t utc epoch unixtime unixtimestamp ts
    gpstime fixtime recordedat recordedattime acquisitiontime zeitstempel uhrzeit hora heure`),
  elapsed: names("elapsed elapsedtime elapseds elapsedsec elapsedseconds seconds secs"),
  date: names("date day gpsdate fixdate datum fecha"),
  year: names("year yr yyyy yy"),
  month: names("month mon mo mm"),
  day: names("day dy dd"),
  hour: names("hour hr hh"),
  minute: names("minute minutes min mn mm"),
  second: names("second seconds sec ss"),
  sequence:
    names(`seq sequence seqno sequenceno sequencenumber shapeptsequence stopsequence pointorder
    pathorder pointindex pointno pointnumber vertexindex frame frameid timestep order`),
  occupancy: names("occupied occupancy hired isoccupied occupancystatus passenger passengers"),
  visible: names("visible"),
  label: names(
    "label labels class cluster category group target id index fid objectid row unnamed0 indexlevel0",
  ),
};

/** The words of a name, without a unit in brackets: "GPSLongitude (deg)" has gps and longitude. */
export const wordsOf = /* @__PURE__ */ memoize((name): readonly string[] =>
  name
    .slice(0, 200)
    .normalize("NFKC")
    .replace(/(?<=\S) ?[([].*/s, "")
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, "$1$3 $2$4")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean),
);

export const keyOf = /* @__PURE__ */ memoize((name) => wordsOf(name).join(""));

/** The columns that have one of the names, in the order of the names. */
export function columnsNamed(header: readonly string[], wanted: readonly string[]): number[] {
  const keys = header.map(keyOf);
  const columns = columnsWhere(keys, (key) => wanted.includes(key));
  return columns.sort((a, b) => wanted.indexOf(keys[a]) - wanted.indexOf(keys[b]));
}

export function columnsWhere(
  header: readonly string[],
  holds: (name: string, column: number) => boolean,
): number[] {
  return [...header.keys()].filter((column) => holds(header[column], column));
}

/** The columns that a user may mean by a name, or by a number from 1. */
export function columnsMeant(header: readonly string[], given: string | number): number[] {
  const text = `${given}`.trim();
  const exact = columnsWhere(header, (name) => name === text);
  if (exact.length > 0) return exact;
  if (!/^\d+$/.test(text)) return columnsNamed(header, [keyOf(text)]);
  return Number(text) >= 1 && Number(text) <= header.length ? [Number(text) - 1] : [];
}

/** The one column that a user means, or an error. `option` is where the user named it. */
export function givenColumn(table: Table, given: string | number, option?: string): number {
  const columns = columnsMeant(table.header, given);
  if (columns.length === 1) return columns[0];
  const wanted = `${quote(given)}${option ? ` for \`${option}\`` : ""}`;
  if (columns.length > 1) {
    const numbers = columns.map((column) => column + 1).join(" and ");
    throw new InputError(
      "ambiguous-data",
      `${table.name}: columns ${numbers} are both ${wanted}. Rename one${option ? ", or give its number" : ""}.`,
    );
  }
  const fault = `${table.name} has no column ${wanted}.`;
  throw new InputError("missing-data", `${fault} ${describeHeader(table)}`);
}

/** Says which column was taken for an option, where that is a guess, and which other might do. */
export function noteChoice(
  { header }: Table,
  log: Log,
  option: string,
  chosen: number,
  other?: number,
): void {
  const rival = other === undefined ? "" : `, and not from ${quote(header[other])}`;
  const finding = `Took the ${option} from column ${quote(header[chosen])}${rival}.`;
  note(log, `${finding} Name another with \`${option}\`.`);
}

const MAX_LISTED = 30;

/** Whether a table's columns go by their numbers. */
export function hasNoHeader({ header }: Table): boolean {
  return header.every((name, column) => name === `${column + 1}`);
}

/** A sentence that lists a table's columns. */
export function describeHeader(table: Table): string {
  const { header } = table;
  if (hasNoHeader(table)) {
    return `It has no header, so its columns go by number, from 1 to ${header.length}.`;
  }
  const more = header.length > MAX_LISTED ? ", …" : "";
  return `Its columns are ${header.slice(0, MAX_LISTED).map(quote).join(", ")}${more}.`;
}

/** The names of the columns that play each role, without the roles that none plays. */
export function namesByRole(
  { header }: Table,
  roles: Record<string, readonly (number | undefined)[]>,
): Record<string, string> {
  const played = Object.entries(roles).filter(([, columns]) => columns[0] !== undefined);
  return Object.fromEntries(
    played.map(([role, columns]) => [
      role,
      columns.map((column) => header[column as number]).join(" + "),
    ]),
  );
}

/** Whether a column of this name usually identifies a vehicle, a vessel, an animal or a person. */
export function isMoverName(name: string): boolean {
  return columnsNamed([name], NAMES.mover).length > 0;
}
