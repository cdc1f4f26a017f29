// Formats that may hold tracks but cannot be read, so that a message can name them and the remedy.
import type { Format } from "./format.js";

const UNPACK = "Unpack it, or pack it as zip, gzip or zstd";
const AS_XLSX = "Save it as .xlsx or CSV";
const AS_TABLE = "Save it as Parquet or CSV";
const AS_GEOPACKAGE = "Convert it with ogr2ogr -f GPKG";

/** A file is told by its first bytes, by a member of its zip archive, or by the start of its text. */
function refused(
  name: string,
  extensions: string,
  test: Pick<Format, "signature" | "member" | "start">,
  remedy: string,
): Format {
  return { name, extensions: extensions.match(/\w+/g) ?? [], ...test, remedy };
}

/** A log may start with other sentences or within one, and may put a time or tags before each. */
function sentences({ source }: RegExp): Pick<Format, "start"> {
  return {
    start: new RegExp(String.raw`^(.*\*[\dA-F]{2}\n){0,9}(\\.*\\|[\d\s:.TZ/-]{0,40})${source}`),
  };
}

export const REFUSED_BINARY: readonly Format[] = [
  refused("an old or encrypted Office file", "xls", { signature: /^d0cf11e0/ }, AS_XLSX),
  refused("a binary Excel workbook", "xlsb", { member: /^xl\/workbook\.bin$/ }, AS_XLSX),
  refused("an OpenDocument file", "ods", { member: /^META-INF\/manifest\.xml$/ }, AS_XLSX),
  refused("an Apple Numbers file", "numbers", { member: /^Index\/Document\.iwa$/ }, AS_XLSX),
  refused("a 7z archive", "7z", { signature: /^377abcaf/ }, UNPACK),
  refused("a RAR archive", "rar", { signature: /^526172211a07/ }, UNPACK),
  refused("compressed with bzip2", "bz2", { signature: /^425a683\d3141/ }, UNPACK),
  refused("compressed with xz", "xz", { signature: /^fd377a58/ }, UNPACK),
  refused("compressed with LZ4", "lz4", { signature: /^04224d18/ }, UNPACK),
  refused("FlatGeobuf", "fgb", { signature: /^66676203/ }, AS_GEOPACKAGE),
  refused(
    "an Esri geodatabase",
    "gdbtable",
    { member: /^[^/]*\/?a0{7}1\.gdbtable$/ },
    AS_GEOPACKAGE,
  ),
  refused("an Arrow file", "arrow feather", { signature: /^4152524f5731/ }, AS_TABLE),
  refused("NetCDF or HDF5", "nc h5 hdf5", { signature: /^(4344460[125]|89484446)/ }, AS_TABLE),
  refused("R data", "rds rda rdata", { signature: /^(5244583.0a|580a000000)/ }, AS_TABLE),
  refused("MATLAB data", "mat", { signature: /^4d41544c414220..2e/ }, AS_TABLE),
  refused(
    "a NumPy array",
    "npy npz",
    { signature: /^934e554d5059/, member: /^\w+\.npy$/ },
    AS_TABLE,
  ),
  refused("a dBASE table", "dbf", { signature: /^03..0[1-9a-c]/ }, "Give the .shp file beside it"),
];

export const REFUSED_TEXT: readonly Format[] = [
  refused("a tar archive", "tar tgz", { start: /^[^\0]{1,100}\0.{100,256}ustar/s }, UNPACK),
  refused(
    "an NMEA log",
    "nmea nma log",
    sentences(/\$G[A-Z]{4},/),
    "Convert it with gpsbabel -i nmea -o gpx",
  ),
  refused(
    "raw AIS in NMEA sentences",
    "ais",
    sentences(/![A-Z]{2}VD[MO],/),
    "Decode it to CSV or JSON, as gpsdecode does",
  ),
  refused(
    "GML",
    "gml",
    { start: /^\s*(<[?!][^>]*>\s*)*<(\w+:)?FeatureCollection\b/ },
    AS_GEOPACKAGE,
  ),
  refused(
    "an IGC flight log",
    "igc",
    { start: /^A\w{3}.*\n(H.*\n)*HFDTE/ },
    "Convert it with gpsbabel -i igc -o gpx",
  ),
];

export const UNKNOWN_BINARY = refused(
  "binary",
  "",
  { start: /^.*\0/ },
  "Save it as CSV, Parquet or GeoJSON",
);
