// The same trips, written by other programs in each format that they can, give the same labels.
import { readFileSync } from "node:fs";
import { trajkit } from "@support/command";
import { fanOfTrips, partitionOf } from "@support/trips";
import { cluster } from "@trajkit/analysis/node";
import { pointsOf } from "@trajkit/geometry";
import { readPointFile, readTrajectoryFiles } from "@trajkit/io/node";
import { beforeAll, expect, test } from "vitest";
import { workFolder } from "./programs.js";

const ROUTES = 4;
const TRIPS = fanOfTrips(40, ROUTES);
const IDS = TRIPS.map((_, trip) => `t${trip}`);
const KINDS = TRIPS.map((_, trip) => ["Fähre", "bus"][trip % 2]);
const timeOf = (trip, fix) => Date.UTC(2024, 0, 1, trip, fix, 7) / 1000;
const TIMES = TRIPS.flatMap((points, trip) => points.map((_, fix) => timeOf(trip, fix)));
/** About a metre. Datum shifts and FIT's integers round, and so does GPSBabel. */
const TOLERANCE = 2e-5;

const { run, at, write, python } = workFolder();

const GEOPANDAS = `
import geopandas as gp, pandas as pd, shapely
table = pd.read_csv("fixes.csv", parse_dates=["time"])
fixes = gp.GeoDataFrame(table[["trip_id", "time", "kind"]], geometry=gp.points_from_xy(table.lon, table.lat), crs=4326)
groups = fixes.groupby("trip_id", sort=False)
lines = gp.GeoDataFrame(groups.kind.first(), geometry=groups.geometry.agg(lambda g: shapely.LineString(list(g))), crs=4326).reset_index()
for name, frame in [("fixes", fixes), ("lines", lines)]:
    frame.to_crs(3035).to_file(f"gp-{name}.gpkg")
    frame.to_file(f"gp-{name}.geojson")
    frame.to_crs(25832).to_parquet(f"gp-{name}-wkb.parquet")
    frame.to_parquet(f"gp-{name}-geoarrow.parquet", geometry_encoding="geoarrow")
    ewkb = shapely.to_wkb(shapely.set_srid(frame.to_crs(32632).geometry.values, 32632), include_srid=True)
    plain = pd.DataFrame(frame.drop(columns="geometry"))
    plain.assign(geom=ewkb).to_parquet(f"gp-{name}-ewkb.parquet")
    plain.assign(geom=[each.hex() for each in ewkb]).to_csv(f"gp-{name}-ewkb.csv.zip", index=False)
fixes.assign(time=fixes.time.astype(str)).to_file("gp-fixes.shp")
lines.to_crs(3857).to_file("gp-lines.shp.zip", driver="ESRI Shapefile")
`;

/** A sheet as LibreOffice's flat XML, with a title, typed dates and clocks, and a sheet of notes. */
function spreadsheet(firstDay) {
  const cell = (type, attribute, value, style = "") =>
    `<table:table-cell ${style && `table:style-name="${style}"`} office:value-type="${type}" office:${attribute}="${value}"/>`;
  const text = (value) =>
    `<table:table-cell office:value-type="string"><text:p>${value}</text:p></table:table-cell>`;
  const row = (cells) => `<table:table-row>${cells.join("")}</table:table-row>`;
  const fixes = TRIPS.flatMap((points, trip) =>
    points.map((point, fix) => {
      const [day, clock] = new Date(1000 * timeOf(trip, fix)).toISOString().split(/[T.]/);
      const duration = clock.replace(/(..):(..):(..)/, "PT$1H$2M$3S");
      const when = [
        cell("date", "date-value", day, "day"),
        cell("time", "time-value", duration, "clock"),
      ];
      return row([
        text(IDS[trip]),
        ...when,
        ...point.map((value) => cell("float", "value", value)),
        text(KINDS[trip]),
      ]);
    }),
  );
  const names = {
    office: "office",
    table: "table",
    text: "text",
    style: "style",
    number: "datastyle",
  };
  const spaces = Object.entries(names).map(
    ([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  const style = (name) =>
    `<style:style style:name="${name}" style:family="table-cell" style:data-style-name="${name}s"/>`;
  return `<?xml version="1.0"?><office:document ${spaces.join(" ")} office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
<office:automatic-styles><number:date-style style:name="days"><number:day/><number:text>/</number:text><number:month/></number:date-style>
<number:time-style style:name="clocks"><number:hours/><number:text>:</number:text><number:minutes/></number:time-style>
${style("day")}${style("clock")}</office:automatic-styles><office:body><office:spreadsheet>
<table:calculation-settings><table:null-date table:date-value="${firstDay}"/></table:calculation-settings>
<table:table table:name="Notes">${row([text("Exported by the portal")])}</table:table>
<table:table table:name="Fixes">${row([text("Fleet report")])}${row([text("")])}
${row(["Trip ID", "Date", "Time", "Longitude", "Latitude", "kind"].map(text))}${fixes.join("\n")}</table:table>
</office:spreadsheet></office:body></office:document>`;
}

beforeAll(() => {
  const rows = TRIPS.flatMap((points, trip) =>
    points.map((point, fix) => [
      IDS[trip],
      new Date(1000 * timeOf(trip, fix)).toISOString(),
      point,
      KINDS[trip],
    ]),
  );
  write("fixes.csv", `trip_id,time,lon,lat,kind\n${rows.join("\n")}\n`);
  write("local.csv", readFileSync(at("fixes.csv"), "utf8").replace(/T(\S{8})\.000Z/g, " $1"));
  const lines = TRIPS.map((points, trip) => {
    const positions = points.map((point, fix) => `${point.join(" ")} 80 ${timeOf(trip, fix)}`);
    return `${IDS[trip]},${KINDS[trip]},"LINESTRING ZM (${positions})"`;
  });
  write("lines.csv", `name,kind,WKT\n${lines.join("\n")}\n`);
  const csv = "-oo KEEP_GEOM_COLUMNS=NO -oo AUTODETECT_TYPE=YES -a_srs EPSG:4326";
  run(`ogr2ogr fixes.gpkg fixes.csv -oo X_POSSIBLE_NAMES=lon -oo Y_POSSIBLE_NAMES=lat ${csv}`);
  run(`ogr2ogr lines.gpkg lines.csv -nlt LINESTRINGZM ${csv}`);
  const asTrack = `SELECT geom, CAST(substr(trip_id, 2) AS INTEGER) AS track_fid, 0 AS track_seg_id, trip_id AS track_name, time FROM fixes`;
  run(`ogr2ogr tracks.gpx fixes.gpkg -nln track_points -sql "${asTrack}"`);
  python(GEOPANDAS);
  write("1900.fods", spreadsheet("1899-12-30"));
  write("1904.fods", spreadsheet("1904-01-01"));
  run("soffice --headless --convert-to xlsx 1900.fods 1904.fods");
  run("soffice --headless --infilter=CSV:44,34,76,1,,1033,false,true --convert-to xlsx local.csv");
});

const eachTrip = (format, ending) =>
  `mkdir ${ending} && for id in ${IDS.join(" ")}; do gpsbabel -i gpx -f tracks.gpx -x track,name=$id -o ${format} -F ${ending}/$id.${ending}; done`;
const AS_TEXT = "-fieldTypeToString DateTime";

/** The file, the command that writes it, and what it cannot hold. */
const FILES = [
  ["fixes.gpkg"],
  ["lines.gpkg"],
  ["tracks.gpx", "", "kinds"],
  ["utm.gpkg", "ogr2ogr utm.gpkg fixes.gpkg -t_srs EPSG:32632"],
  [
    "custom.gpkg",
    'ogr2ogr custom.gpkg fixes.gpkg -t_srs "+proj=aeqd +lat_0=50 +lon_0=9 +datum=WGS84"',
  ],
  ["two.gpkg/lines", "cp fixes.gpkg two.gpkg && ogr2ogr -update two.gpkg lines.gpkg"],
  ["fixes.shp", `ogr2ogr fixes.shp fixes.gpkg ${AS_TEXT}`],
  ["lines.shp", "ogr2ogr lines.shp lines.gpkg -lco ENCODING=UTF-8 -t_srs EPSG:25832"],
  ["m.shp", "ogr2ogr m.shp lines.gpkg -dim XYM -lco ENCODING=CP1252"],
  ["shapes.shp.zip", `ogr2ogr shapes.shp.zip fixes.gpkg ${AS_TEXT} -t_srs EPSG:3035`],
  ["fixes.geojsons", "ogr2ogr fixes.geojsons fixes.gpkg"],
  ["wkt.csv", "ogr2ogr wkt.csv lines.gpkg -lco GEOMETRY=AS_WKT"],
  ["fixes.kml", "ogr2ogr -f KML fixes.kml fixes.gpkg"],
  ["lines.kml", "ogr2ogr -f KML lines.kml lines.gpkg -dim XY", "times"],
  ["fixes.kmz", "ogr2ogr -f LIBKML fixes.kmz fixes.gpkg --config LIBKML_TIMESTAMP_FIELD time"],
  ["lines.kmz", "ogr2ogr -f LIBKML lines.kmz lines.gpkg -dim XY", "times"],
  ["gdal.xlsx", "ogr2ogr gdal.xlsx fixes.csv -oo AUTODETECT_TYPE=YES"],
  ["babel.gpx", "gpsbabel -i gpx -f tracks.gpx -o gpx,gpxver=1.1 -F babel.gpx", "kinds"],
  ["babel.kml", "gpsbabel -i gpx -f tracks.gpx -o kml -F babel.kml", "kinds"],
  ["track.kml", "gpsbabel -i gpx -f tracks.gpx -o kml,track=1,points=0 -F track.kml", "kinds"],
  ["babel.tcx", "gpsbabel -i gpx -f tracks.gpx -o gtrnctr -F babel.tcx", "kinds"],
  ["tcx", eachTrip("gtrnctr,course=0", "tcx"), "kinds"],
  ["fit", eachTrip("garmin_fit", "fit"), "kinds"],
  [
    "strava.zip",
    "mkdir activities && cp fit/* activities && gzip activities/* && echo Activity ID > activities.csv && zip -r strava.zip activities*",
    "kinds",
  ],
  ...["fixes", "lines"].flatMap((name) =>
    [
      ".gpkg",
      ".geojson",
      "-wkb.parquet",
      "-geoarrow.parquet",
      "-ewkb.parquet",
      "-ewkb.csv.zip",
    ].map((ending) => [`gp-${name}${ending}`, "", name === "lines" && "times"]),
  ),
  ["gp-fixes.shp"],
  ["gp-lines.shp.zip", "", "times"],
  ["1900.xlsx"],
  ["1904.xlsx"],
  ["local.xlsx"],
  ["zip64.zip", "zip -fz zip64.zip fixes.csv"],
  ["streamed.zip", "zip - fixes.csv | cat > streamed.zip"],
  [
    "frames.csv.zst",
    "(head -n 99 fixes.csv | zstd; tail -n +100 fixes.csv | zstd -19) > frames.csv.zst",
  ],
  ["long.csv.zst", "cat fixes.csv | zstd --long > long.csv.zst"],
  ["parallel.csv.zst", "pzstd -q fixes.csv -o parallel.csv.zst"],
  ["joined.csv.gz", "(head -n 99 fixes.csv | gzip; tail -n +100 fixes.csv | gzip) > joined.csv.gz"],
];

test.each(FILES)("%s has the trips, and gives their routes", async (name, command, lacks) => {
  if (command) run(command);
  const { set } = await readTrajectoryFiles(at(name), { attributes: true });
  expect(set.ids).toEqual(IDS);
  const errors = TRIPS.flatMap((points, trip) =>
    pointsOf(set, trip).map(([lon, lat], fix) =>
      Math.hypot(lon - points[fix][0], lat - points[fix][1]),
    ),
  );
  expect([errors.length, Math.max(...errors) < TOLERANCE]).toEqual([TIMES.length, true]);
  expect(set.times && [...set.times]).toEqual(lacks === "times" ? undefined : TIMES);
  if (lacks !== "kinds") expect(set.tripColumns.kind).toEqual(KINDS);
  const { trips } = await cluster(at(name), { threads: 1 });
  expect(partitionOf(trips.map((trip) => trip.cluster))).toEqual(
    IDS.map((_, trip) => trip % ROUTES),
  );
});

test("LibreOffice's two workbooks count their days from different years", () => {
  const is1904 = (name) =>
    run(
      `"${process.env.TRAJKIT_PYTHON ?? "python3"}" -c "import zipfile; print(zipfile.ZipFile('${name}').read('xl/workbook.xml'))"`,
    ).includes('date1904="true"');
  expect(["1900.xlsx", "1904.xlsx"].map(is1904)).toEqual([false, true]);
});

test.each(["fixes.kmz", "fit", "1904.xlsx", "shapes.shp.zip", "utm.gpkg", "long.csv.zst"])(
  "the command clusters %s and labels its rows, in any time zone",
  (name) => {
    const out = at(`out-${name}`);
    const env = { ...process.env, TZ: "Pacific/Auckland" };
    expect(trajkit(["cluster", at(name), "--label-rows", "--out", out], { env }).status).toBe(0);
    expect(readFileSync(`${out}/trips.csv`, "utf8")).toContain("2024-01-01T00:00:07");
    const rows = readFileSync(`${out}/rows.csv`, "utf8").match(/^t\d+(?=,)/gm);
    expect(rows).toEqual(TRIPS.flatMap((points, trip) => points.map(() => IDS[trip])));
  },
);

test.each([
  [
    "waypoints.gpx",
    "gpsbabel -i gpx -f tracks.gpx -x transform,wpt=trk,del -o gpx -F waypoints.gpx",
  ],
  ["waypoints.kml", "gpsbabel -i gpx -f waypoints.gpx -o kml -F waypoints.kml"],
  ...["two.gpkg", "shapes.shp.zip", "fixes.kmz", "1904.xlsx", "babel.tcx"].map((name) => [name]),
])("%s has the fixes as points", async (name, command) => {
  if (command) run(command);
  const { coordinates } = await readPointFile(at(name));
  expect([...coordinates]).toEqual(TRIPS.flat(2).map((value) => expect.closeTo(value, 5)));
});

test.each([
  ["log.nmea", "gpsbabel -i gpx -f tracks.gpx -o nmea -F log.nmea", /NMEA log/],
  ["log.igc", "gpsbabel -i gpx -f tracks.gpx -o igc -F log.igc", /IGC flight log/],
  ["local.xls", "soffice --headless --convert-to xls local.xlsx", /Save it as .xlsx/],
  ["fixes.ods", "ogr2ogr fixes.ods fixes.csv", /OpenDocument/],
  ["fixes.fgb", "ogr2ogr fixes.fgb fixes.gpkg", /FlatGeobuf/],
  ["fixes.sqlite", "ogr2ogr fixes.sqlite fixes.gpkg", /no GeoPackage/],
  ["fixes.tgz", "tar czf fixes.tgz fixes.csv", /tar archive/],
  ["fixes.dbf", "true", /Give the .shp file/],
  ["secret.zip", "zip -P secret secret.zip fixes.csv", /is encrypted/],
  ["huge.csv.zst", "cat fixes.csv | zstd --long=31 > huge.csv.zst", /window over 128 MB/],
  ["two.gpkg", "true", /several layers.*"fixes", "lines".*`layer`/],
])("%s is named for what it is", async (name, command, message) => {
  run(command);
  await expect(readTrajectoryFiles(at(name))).rejects.toThrow(message);
});
