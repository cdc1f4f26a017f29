// Which files of a folder are its data, on a disk or in an archive.
import { InputError } from "@trajkit/geometry";
import type { Content } from "../formats/format.js";
import { FORMATS, formatOfName } from "../formats/registry.js";
import { drop, type Log, note } from "../log.js";
import { listed } from "../quote.js";

export const NOT_TRACKS = "files that are not tracks";

// What data sets keep beside their tracks: Spark's and Iceberg's metadata, Office's lock files,
// notes, cabspotting's index, GeoLife's modes, and Movebank's list of animals.
const COMPANION =
  /^(_|~\$)|\.metadata\.json$|^(readme|licen[cs]e|citation|changelog)\b|^labels\.txt$|reference-data\.csv$/i;
const COMPANION_FOLDER = /^_[^=]*$/;

/** An export of many files, of which one holds the data. */
interface Export {
  readonly name: string;
  /** The names that it is known by. */
  readonly marks: readonly string[];
  readonly parts: RegExp;
  readonly data: string;
  /** The part with its points, if that is another. */
  readonly points?: string;
}

const EXPORTS: readonly Export[] = [
  {
    name: "GTFS feed",
    marks: ["routes.txt", "trips.txt"],
    parts: /\.txt$/,
    data: "shapes.txt",
    points: "stops.txt",
  },
  {
    name: "Strava export",
    marks: ["activities.csv", "activities"],
    parts: /^/,
    data: "activities",
  },
  // The semantic history repeats the records.
  {
    name: "Google Takeout",
    marks: ["Records.json"],
    parts: /^Semantic Location History$/,
    data: "Records.json",
  },
];

export interface Folder {
  readonly name: string;
  /** The names of its files and folders. */
  readonly names: readonly string[];
  isFolder(name: string): boolean;
}

/** The names to read, in natural order, and those of files that may hold data but are not read. */
export function selectNames(
  folder: Folder,
  content: Content,
  log: Log,
): { read: string[]; unread: string[] } {
  const names = withoutSidecars(folder.names.filter((name) => !/^(\.|__MACOSX$)/.test(name)));
  const present = new Set(names);
  const omitted = new Set(otherParts(folder, content));
  const [read, unread]: string[][] = [[], []];
  for (const name of names.sort(new Intl.Collator("en", { numeric: true }).compare)) {
    const format = formatOfName(name);
    const isRead = format && !format.remedy && !format.namedOnly;
    const isFolder = !isRead && folder.isFolder(name);
    const unpacked = name.replace(/\.(gz|zst)$/i, "");
    if (omitted.has(name)) drop(log, "other parts of an export");
    else if ((isFolder ? COMPANION_FOLDER : COMPANION).test(name)) drop(log, NOT_TRACKS);
    else if (unpacked !== name && present.has(unpacked)) drop(log, "files given twice");
    else if (isRead || isFolder) read.push(name);
    else if (format || unpacked !== name) unread.push(name);
    else drop(log, NOT_TRACKS);
  }
  return { read, unread };
}

/** The names that belong to an export in the folder, but do not hold its data. */
function otherParts(folder: Folder, content: Content): string[] {
  const known = EXPORTS.find(({ marks }) => marks.every((mark) => folder.names.includes(mark)));
  if (!known) return [];
  const data = (content === "points" ? known.points : undefined) ?? known.data;
  if (!folder.names.includes(data))
    throw new InputError("missing-data", `${folder.name} is a ${known.name} without ${data}.`);
  return folder.names.filter((name) => name !== data && known.parts.test(name));
}

/** Leaves out files such as a shapefile's .dbf, which are read with their main file. */
export function withoutSidecars(names: readonly string[]): string[] {
  const sidecars = new Set<string>();
  for (const { extensions, sidecars: endings } of FORMATS.filter((format) => format.sidecars)) {
    for (const name of names.filter((each) => each.toLowerCase().endsWith(`.${extensions[0]}`)))
      for (const ending of endings ?? []) sidecars.add(sidecarName(name, ending).toLowerCase());
  }
  return names.filter((name) => !sidecars.has(name.toLowerCase()));
}

export function sidecarName(name: string, ending: string): string {
  return `${name.replace(/\.\w+$/, "")}.${ending}`;
}

/** Lists the files that may hold data, but were not read. */
export function noteUnread(unread: readonly string[], log: Log): void {
  drop(log, "files in other formats", unread.length);
  if (unread.length > 0) note(log, unreadAdvice(unread));
}

/** The error for a folder or an archive that gave nothing to read. */
export function noFilesError(place: string, unread: readonly string[]): InputError {
  const fault = `${place} holds no files of tracks, such as .csv, .gpx or .geojson.`;
  return new InputError(
    "missing-data",
    unread.length > 0 ? `${fault} ${unreadAdvice(unread)}` : fault,
  );
}

function unreadAdvice(unread: readonly string[]): string {
  return `Left out files that may hold tracks: ${listed(unread.toSorted())}. Give one as an input to see how it can be read.`;
}
