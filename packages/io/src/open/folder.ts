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

/** Exports of many files, known by the names in `marks`, and the one that holds their data. */
const EXPORTS: readonly { marks: string[]; tracks: string; points?: string }[] = [
  // GTFS
  { marks: ["routes.txt", "trips.txt"], tracks: "shapes.txt", points: "stops.txt" },
  // Strava
  { marks: ["activities.csv", "activities"], tracks: "activities" },
  // Google Takeout, whose semantic history repeats its records.
  { marks: ["Records.json"], tracks: "Records.json" },
  { marks: ["Semantic Location History"], tracks: "Semantic Location History" },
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
  const only = dataOfExport(folder.name, present, content);
  const [read, unread]: string[][] = [[], []];
  for (const name of names.sort(new Intl.Collator("en", { numeric: true }).compare)) {
    const format = formatOfName(name);
    const isRead = format && !format.remedy && !format.namedOnly;
    const isFolder = !isRead && folder.isFolder(name);
    const unpacked = name.replace(/\.(gz|zst)$/i, "");
    if (only !== undefined && name !== only) drop(log, "other parts of an export");
    else if ((isFolder ? COMPANION_FOLDER : COMPANION).test(name)) drop(log, NOT_TRACKS);
    else if (unpacked !== name && present.has(unpacked)) drop(log, "files given twice");
    else if (isRead || isFolder) read.push(name);
    else if (format || unpacked !== name) unread.push(name);
    else drop(log, NOT_TRACKS);
  }
  return { read, unread };
}

function dataOfExport(folder: string, names: Set<string>, content: Content): string | undefined {
  const known = EXPORTS.find(({ marks }) => marks.every((mark) => names.has(mark)));
  const data = (content === "points" ? known?.points : undefined) ?? known?.tracks;
  if (data === undefined || names.has(data)) return data;
  throw new InputError("missing-data", `${folder} is a GTFS feed without ${data}.`);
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

/** Lists the files that were not read. Throws if `place`, a folder or an archive, gave no others. */
export function reportUnread(
  place: string,
  unread: readonly string[],
  isEmpty: boolean,
  log: Log,
): void {
  const advice = `Left out files that may hold tracks: ${listed(unread.toSorted())}. Give one as an input to see how it can be read.`;
  drop(log, "files in other formats", unread.length);
  if (unread.length > 0) note(log, advice);
  if (!isEmpty) return;
  throw new InputError(
    "missing-data",
    `${place} holds no files of tracks, such as .csv, .gpx or .geojson.${unread.length > 0 ? ` ${advice}` : ""}`,
  );
}
