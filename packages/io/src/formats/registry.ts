// Every format, once. Detection and the listing of folders derive from this list.
import { openDelimited } from "../table/delimited.js";
import { findLayout } from "../table/layout.js";
import type { Format } from "./format.js";
import { BARE_WKT, CABSPOTTING, GEOLIFE } from "./headerless.js";
import { HURDAT2 } from "./hurdat.js";
import { JSON_FORMAT } from "./json.js";

const readXml: Format["readTracks"] = async (...given) =>
  (await import("./xml-tracks.js")).readXmlTracks(...given);
const UNZIP = "Save the sheet as CSV, or unpack the archive";
const TO_GEOJSON = "Convert it with ogr2ogr -f GeoJSON";

/** A binary format that cannot be read. */
function refused(name: string, extensions: string[], signature: RegExp, remedy: string): Format {
  return { name, extensions, signature, remedy };
}

/** Tried in this order, the binary ones first. Libraries are loaded when a file needs them. */
export const FORMATS: readonly Format[] = [
  {
    name: "Parquet",
    extensions: ["parquet", "geoparquet", "pq"],
    signature: /^5041523115/,
    openTable: async (source) => (await import("./parquet.js")).openParquet(source),
  },
  {
    name: "pickle",
    extensions: ["pkl", "pickle"],
    namedOnly: true,
    signature: /^(800[2-5]|286c70(3\d)+0a)/,
    openTable: async (source) => (await import("./pickle.js")).openPickle(source),
  },
  refused("a workbook or a zip archive", ["xlsx", "ods", "zip", "kmz"], /^504b0304/, UNZIP),
  refused("an Excel workbook", ["xls"], /^d0cf11e0/, "Save the sheet as CSV"),
  refused("compressed with gzip", [], /^1f8b/, "Pipe it through a DecompressionStream"),
  refused("compressed with zstd", ["zst"], /^28b52ffd/, "Unpack it with zstd -d"),
  refused("an archive", ["bz2", "xz", "7z"], /^(425a683\d3141|fd377a58|377abcaf)/, "Unpack it"),
  refused("a shapefile", ["shp"], /^0000270a/, TO_GEOJSON),
  refused("a GeoPackage or a database", ["gpkg"], /^53514c697465/, TO_GEOJSON),
  refused("FlatGeobuf", ["fgb"], /^66676203/, TO_GEOJSON),
  refused("an Arrow file", ["arrow", "feather"], /^4152524f5731/, "Save it as Parquet"),
  refused("a FIT file", ["fit"], /^.{16}2e464954/, "Convert it to GPX or TCX"),
  { name: "KML", extensions: ["kml"], start: /^(?=\s*<).*?<(\w+:)?kml\b/s, remedy: TO_GEOJSON },
  {
    name: "TCX",
    extensions: ["tcx"],
    start: /^(?=\s*<).*?TrainingCenterDatabase[\s>]/s,
    readTracks: readXml,
  },
  // Other XML comes here too, and is refused with the name of its root.
  {
    name: "GPX",
    extensions: ["gpx"],
    start: /^(?=\s*<[?!a-z]).*?(<\?xml|<!|xmlns|<gpx|<html)/is,
    readTracks: readXml,
  },
  {
    name: "a receiver's raw log",
    extensions: ["nmea", "igc"],
    start: /^\$G[A-Z]{4},|^A\w{3}.*\nHFDTE/,
    remedy: "Convert it to GPX",
  },
  JSON_FORMAT,
  { name: "binary", extensions: [], start: /^.*\0/, remedy: "Save it as CSV, Parquet or GeoJSON" },
  HURDAT2,
  GEOLIFE,
  BARE_WKT,
  CABSPOTTING,
  {
    name: "delimited text",
    extensions: ["csv", "tsv", "tab", "txt", "dat"],
    start: /^/,
    openTable: (source, log, isHeader) =>
      openDelimited(source, (text) => findLayout(text, isHeader), log),
  },
];
