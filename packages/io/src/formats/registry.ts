// Every format, once. Detection and the listing of folders derive from this list.
import { openDelimited } from "../table/delimited.js";
import { findLayout } from "../table/layout.js";
import type { Format } from "./format.js";
import { BARE_WKT, CABSPOTTING, GEOLIFE } from "./headerless.js";
import { HURDAT2 } from "./hurdat.js";
import { JSON_FORMAT } from "./json.js";
import { REFUSED_BINARY, REFUSED_TEXT, UNKNOWN_BINARY } from "./refused.js";

const GPS_XML: Pick<Format, "readTracks" | "openTable"> = {
  readTracks: async (...given) => (await import("./gpx-tracks.js")).readGpxTracks(...given),
  openTable: async (source, log) => (await import("./gpx-points.js")).openGpxPoints(source, log),
};

/** Tried in this order, the binary ones first. Libraries are loaded when a file needs them. */
export const FORMATS: readonly Format[] = [
  {
    name: "gzip",
    extensions: [],
    signature: /^1f8b/,
    decompress: async (source) => (await import("./gzip.js")).gunzip(source),
  },
  {
    name: "zstd",
    extensions: [],
    // A frame of data, or a skippable one.
    signature: /^(28b52ffd|5.2a4d18)/,
    decompress: async (source) => (await import("./zstd.js")).unzstd(source),
  },
  {
    name: "zip",
    extensions: ["zip", "kmz", "shz"],
    signature: /^504b(0304|0506|0708)/,
    listMembers: async (source) => (await import("./zip.js")).listZip(source),
  },
  {
    name: "Excel",
    extensions: ["xlsx", "xlsm"],
    member: /^xl\/workbook\.xml$/,
    openLayers: async (...given) => (await import("./xlsx.js")).openWorkbook(...given),
  },
  {
    name: "Parquet",
    extensions: ["parquet", "geoparquet", "pq"],
    signature: /^5041523115/,
    openTable: async (source) => (await import("./parquet.js")).openParquet(source),
  },
  {
    name: "GeoPackage",
    extensions: ["gpkg"],
    sidecars: ["gpkg-wal", "gpkg-shm"],
    signature: /^53514c69746520666f726d6174203300/,
    openLayers: async (source) => (await import("./geopackage.js")).openGeoPackage(source),
  },
  {
    name: "shapefile",
    extensions: ["shp"],
    sidecars: ["dbf", "prj", "cpg", "shx", "sbn", "sbx", "qix", "qpj", "qmd", "shp.xml"],
    signature: /^0000270a/,
    openTable: async (...given) => (await import("./shapefile.js")).openShapefile(...given),
  },
  {
    name: "FIT",
    extensions: ["fit"],
    signature: /^0[ce].{14}2e464954/,
    openTable: async (source) => (await import("./fit.js")).openFit(source),
  },
  {
    name: "pickle",
    extensions: ["pkl", "pickle"],
    namedOnly: true,
    signature: /^(800[2-5]|286c70(3\d)+0a)/,
    openTable: async (source) => (await import("./pickle.js")).openPickle(source),
  },
  ...REFUSED_BINARY,
  {
    name: "KML",
    extensions: ["kml"],
    start: /^(?=\s*<).*?<(\w+:)?kml\b/s,
    openTable: async (...given) => (await import("./kml.js")).openKml(...given),
  },
  {
    name: "TCX",
    extensions: ["tcx"],
    start: /^(?=\s*<).*?TrainingCenterDatabase[\s>]/s,
    ...GPS_XML,
  },
  ...REFUSED_TEXT,
  // Other XML comes here too, and is refused with the name of its root.
  {
    name: "GPX",
    extensions: ["gpx"],
    start: /^(?=\s*<[?!a-z]).*?(<\?xml|<!|xmlns|<gpx|<html)/is,
    ...GPS_XML,
  },
  {
    name: "Google location history",
    extensions: ["json"],
    // Takeout and Android name their lists. iOS has a bare list of segments.
    start:
      /^\s*(\{\s*"(locations"\s*:\s*\[[^\]]*"latitudeE7|timelineObjects|semanticSegments|rawSignals|userLocationProfile)"|\[\s*\{(?=.*"startTime").*"(point|start|placeLocation)"\s*:\s*"geo:)/s,
    openTable: async (source) => (await import("./google.js")).openLocationHistory(source),
  },
  JSON_FORMAT,
  UNKNOWN_BINARY,
  HURDAT2,
  GEOLIFE,
  BARE_WKT,
  CABSPOTTING,
  {
    name: "delimited text",
    extensions: ["csv", "tsv", "tab", "txt", "dat"],
    start: /^/,
    openTable: (source, log, { isHeader }) =>
      openDelimited(source, (text) => findLayout(text, isHeader), log),
  },
];

/** The format that a file's name suggests, under any ending of compression. */
export function formatOfName(name: string): Format | undefined {
  const extension = /\.(\w+?)(\.(gz|zst))?$/i.exec(name)?.[1].toLowerCase() ?? "";
  return FORMATS.find(({ extensions }) => extensions.includes(extension));
}
