// The same fixes in the formats that people download, through the command. It needs the programs
// that write them: gzip, zip, zstd and GDAL's ogr2ogr.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { writeFileAtomically } from "@trajkit/io/node";
import { runTrajkit, scratchPaths } from "../command.js";
import { FORMATS, fleetOf } from "../input/fleet.js";
import { duration, figure, table } from "../measure.js";
import { wanted } from "../settings.js";

const POINTS =
  "-oo X_POSSIBLE_NAMES=lon -oo Y_POSSIBLE_NAMES=lat -oo KEEP_GEOM_COLUMNS=NO -a_srs EPSG:4326";
const PACKED = {
  "a.csv": "true",
  "a.csv.gz": "gzip -1kf a.csv",
  "a.zip": "zip -1 a.zip a.csv",
  "a.csv.zst": "zstd -f a.csv",
};
const CONVERTED = {
  "a.csv": "true",
  "a.gpkg": `ogr2ogr a.gpkg a.csv ${POINTS}`,
  "a.shp": `ogr2ogr a.shp a.csv ${POINTS}`,
  "a.kml": `ogr2ogr -f KML a.kml a.csv ${POINTS}`,
  "a.xlsx": "ogr2ogr a.xlsx a.csv -oo AUTODETECT_TYPE=YES",
};

const scratch = scratchPaths();
const [asCsv] = Object.values(FORMATS);

async function measure(
  title: string,
  size: number,
  writers: Record<string, string>,
): Promise<void> {
  if (!wanted(title)) return;
  await writeFileAtomically(scratch("a.csv"), asCsv(fleetOf(size)));
  const row = table(`${title}: trajkit inspect on ${figure(size)} fixes`, [
    "file",
    "MB",
    "time",
    "peak MB",
  ]);
  for (const [name, command] of Object.entries(writers)) {
    execSync(command, { cwd: scratch(""), stdio: "pipe" });
    const { seconds, megabytes } = runTrajkit("inspect", scratch(name));
    row(name, figure(statSync(scratch(name)).size / 1e6), duration(seconds), figure(megabytes));
  }
}

await measure("Compressed", 20_000_000, PACKED);
await measure("Converted", 200_000, CONVERTED);
