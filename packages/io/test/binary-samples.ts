// Small writers of the binary formats, after their specifications. Other programs write them in
// the formats suite.
import { gzipSync } from "node:zlib";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { FitBaseType, FitEncoder } from "fit-file-parser/encoder";
import initSqlJs from "sql.js";
import { SAMPLES, TRACKS } from "./samples.js";

export async function zipOf(files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, content] of Object.entries(files))
    await zip.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return zip.close();
}

/** Numbers as bytes, by a name of Buffer's such as "UInt32LE". */
function bytesOf(type, ...values) {
  const size = type.startsWith("Double") ? 8 : /\d+/.exec(type)[0] / 8;
  const bytes = Buffer.alloc(size * values.length);
  for (const [at, value] of values.entries()) bytes[`write${type}`](value, size * at);
  return bytes;
}

/** A frame with a window of 1 MB. A block is a text, or a character with a number of repeats. */
export function zstdOf(...blocks) {
  const parts = blocks.flatMap((block, at) => {
    const [type, content, size] = Array.isArray(block)
      ? [1, ...block]
      : [0, block, Buffer.byteLength(block)];
    const header = 8 * size + 2 * type + Number(at === blocks.length - 1);
    return [bytesOf("UInt32LE", header).subarray(0, 3), Buffer.from(content)];
  });
  return Buffer.concat([Buffer.from("28b52ffd0050", "hex"), ...parts]);
}

/** Sheets of rows. A cell is a text, a number, or `{ days }` for a date. */
export function workbookOf(sheets, date1904 = "0") {
  const cellOf = (cell, column, row) => {
    const start = `<c r="${cell.address ?? `${"ABCDEFGH"[column]}${row + 1}`}"`;
    if (typeof cell === "string") return `${start} t="inlineStr"><is><t>${cell}</t></is></c>`;
    return `${start} s="${Number(cell.days !== undefined)}"><v>${cell.days ?? cell.value ?? cell}</v></c>`;
  };
  const rowsOf = (rows) =>
    rows.map(
      (cells, row) =>
        `<row>${cells.map((cell, column) => cellOf(cell, column, row)).join("")}</row>`,
    );
  const names = Object.keys(sheets);
  const relation = (id, type, target) =>
    `<Relationship Id="${id}" Target="${target}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}"/>`;
  const listed = names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join("");
  const related = names.map((_, at) =>
    relation(`r${at}`, "worksheet", `worksheets/sheet${at}.xml`),
  );
  return zipOf({
    "xl/workbook.xml": `<workbook><workbookPr date1904="${date1904}"/><sheets>${listed}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${related.join("")}${relation("s", "styles", "styles.xml")}</Relationships>`,
    "xl/styles.xml":
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${rowsOf(sheets[name]).join("")}</sheetData></worksheet>`,
      ]),
    ),
  });
}

/** WKB for a position, a list of them, or a list of rings. */
export function wkbOf(coordinates) {
  const listOf = (items) =>
    typeof items[0] === "number"
      ? bytesOf("DoubleLE", ...items)
      : Buffer.concat([bytesOf("UInt32LE", items.length), ...items.map(listOf)]);
  const type = JSON.stringify(coordinates).search(/[^[]/);
  return Buffer.concat([Buffer.of(1), bytesOf("UInt32LE", type), listOf(coordinates)]);
}

/** Layers of features, each with a `geom` and the SQL of its other values. */
export async function geoPackageOf(layers, code = 4326) {
  const database = new (await initSqlJs()).Database();
  database.run(`CREATE TABLE gpkg_contents (table_name, data_type);
    CREATE TABLE gpkg_geometry_columns (table_name, column_name, srs_id);
    CREATE TABLE gpkg_spatial_ref_sys (srs_id, organization, organization_coordsys_id, definition);
    INSERT INTO gpkg_spatial_ref_sys VALUES (7, 'epsg', ${code}, 'undefined')`);
  for (const [name, features] of Object.entries(layers)) {
    const table = `"${name.replaceAll('"', '""')}"`;
    database.run("INSERT INTO gpkg_contents VALUES (?, 'features')", [name]);
    database.run("INSERT INTO gpkg_geometry_columns VALUES (?, 'geom', 7)", [name]);
    database.run(`CREATE TABLE ${table} (${Object.keys(features[0])})`);
    for (const { geom, ...values } of features) {
      const blob = Buffer.concat([Buffer.from("GP\0\x03"), Buffer.alloc(36), wkbOf(geom)]);
      database.run(`INSERT INTO ${table} VALUES (${["?", ...Object.values(values)]})`, [blob]);
    }
  }
  return database.export();
}

/** Shapes of type 3 or 5, each a list of parts. */
export function shpOf(type, shapes) {
  const records = shapes.map((parts, at) => {
    const starts = parts.map((_, part) => parts.slice(0, part).flat().length);
    const content = Buffer.concat([
      bytesOf("UInt32LE", type),
      Buffer.alloc(32),
      bytesOf("UInt32LE", parts.length, parts.flat().length, ...starts),
      bytesOf("DoubleLE", ...parts.flat(2)),
    ]);
    return Buffer.concat([bytesOf("UInt32BE", at + 1, content.length / 2), content]);
  });
  const words = 50 + Buffer.concat(records).length / 2;
  return Buffer.concat([
    bytesOf("UInt32BE", 9994, 0, 0, 0, 0, 0, words),
    Buffer.alloc(72),
    ...records,
  ]);
}

/** `fields` gives each name its type. A record starts with its mark of deletion. */
export function dbfOf(fields, records, encoding = "utf8") {
  const width = 20;
  const names = Object.keys(fields);
  const padded = (text, length, fill) =>
    Buffer.concat([Buffer.from(text, encoding), Buffer.alloc(length, fill)], length);
  return Buffer.concat([
    Buffer.of(3, 124, 1, 1),
    bytesOf("UInt32LE", records.length),
    bytesOf("UInt16LE", 33 + 32 * names.length, 1 + width * names.length),
    Buffer.alloc(20),
    ...names.flatMap((name) => [
      padded(name, 11, 0),
      padded(fields[name], 5, 0),
      Buffer.of(width),
      Buffer.alloc(15),
    ]),
    Buffer.of(13),
    ...records.flatMap(([mark, ...cells]) => [
      Buffer.from(mark),
      ...cells.map((cell) => padded(cell, width, " ")),
    ]),
  ]);
}

/** A ride with a record for each `[seconds since 1970, lon, lat, heart rate]`. */
export function fitOf(fixes) {
  const field = (number, type, size, value) => ({
    number,
    baseType: FitBaseType[type],
    size,
    value,
  });
  const timeOf = (seconds) => seconds - Date.UTC(1989, 11, 31) / 1000;
  const semicircles = (degrees) =>
    degrees === null ? 0x7fffffff : Math.round((degrees * 2 ** 31) / 180);
  const file = new FitEncoder();
  for (const [time, lon, lat, rate] of fixes) {
    file.writeMessage(20, [
      field(253, "Uint32", 4, timeOf(time)),
      field(0, "Sint32", 4, semicircles(lat)),
      field(1, "Sint32", 4, semicircles(lon)),
      field(3, "Uint8", 1, rate),
    ]);
  }
  return file
    .writeMessage(18, [field(2, "Uint32", 4, timeOf(fixes[0][0])), field(5, "Enum", 1, 2)])
    .close();
}

/** The tracks of the text samples, in each format whose reader is loaded on demand. */
export async function packedSamples() {
  const entries = Object.entries(TRACKS);
  const fixes = entries.flatMap(([id, points]) => points.map((point) => [id, ...point]));
  const placemarks = entries.map(
    ([, points]) =>
      `<Placemark><LineString><coordinates>${points.join(" ")}</coordinates></LineString></Placemark>`,
  );
  const records = fixes.map(([, lon, lat], at) => ({
    latitudeE7: 1e7 * lat,
    longitudeE7: 1e7 * lon,
    timestampMs: 1e12 + at,
  }));
  const system =
    'GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]';
  return {
    "a.csv.gz": gzipSync(SAMPLES.csv),
    "a.csv.zst": zstdOf(SAMPLES.csv),
    "a.xlsx": await workbookOf({ Fixes: [["id", "lon", "lat"], ...fixes] }),
    "a.gpkg": await geoPackageOf({ lines: entries.map(([, geom]) => ({ geom })) }),
    "a.kmz": await zipOf({ "doc.kml": `<kml>${placemarks.join("")}</kml>` }),
    "a.fit": fitOf(fixes.map(([, lon, lat], at) => [1e9 + at, lon, lat, 90])),
    "a.json": JSON.stringify({ locations: records }),
    "a.shp.zip": await zipOf({
      "a.shp": shpOf(
        3,
        entries.map(([, points]) => [points]),
      ),
      "a.dbf": dbfOf(
        { id: "C" },
        entries.map(([id]) => [" ", id]),
      ),
      "a.cpg": "1252",
      "a.prj": system,
    }),
  };
}
