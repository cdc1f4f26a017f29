import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readTrajectoryFiles } from "@trajkit/io/node";
import { expect, test } from "vitest";
import { SAMPLES, TRACKS } from "./samples.js";
import { folderWith, tracksOf } from "./support.js";

const BUILT = new URL("../dist/node/index.js", import.meta.url).href;

const script = (body) => [
  "--input-type=module",
  "-e",
  `import * as io from ${JSON.stringify(BUILT)}; ${body}`,
];

test.each(["csv", "gpx", "parquet"])(
  "%s is read from a file, from gzip and from standard input",
  async (format) => {
    const folder = folderWith({ plain: SAMPLES[format], packed: gzipSync(SAMPLES[format]) });
    for (const name of ["plain", "packed"])
      expect(tracksOf((await readTrajectoryFiles(join(folder, name))).set)).toEqual(TRACKS);
    const piped = spawnSync(
      process.execPath,
      script('console.log((await io.readTrajectoryFiles("-")).set.ids.join())'),
      { input: gzipSync(SAMPLES[format]) },
    );
    expect(`${piped.stdout}`).toBe("a,b\n");
  },
);

test("a folder gives its tracks in natural order, without notes, results or loops", async () => {
  const track = "lon,lat\n1,2\n3,4";
  const folder = folderWith({
    ...{ "10.csv": track, "9.CSV": track, "deep/11.csv.gz": gzipSync(track), "empty.csv": "" },
    ...{
      "README.txt": "notes",
      ".hidden.csv": "?",
      "out/labels.csv": "id,cluster",
      "out/summary.json": JSON.stringify({ points: 2, space: "plane" }, null, 2),
    },
  });
  symlinkSync(folder, join(folder, "deep/loop"));
  const { set, dropped } = await readTrajectoryFiles([folder, join(folder, "9.CSV")]);
  expect(set.ids).toEqual(["9", "10", "11"]);
  expect(dropped).toEqual({
    "files that are not tracks": 3,
    "files given twice": 2,
    "files without a track": 1,
  });
});

test("a missing file, an empty folder and cut gzip are named", async () => {
  const rows = Array.from({ length: 50_000 }, (_, at) => `a,${at},1`);
  const folder = folderWith({ "cut.gz": gzipSync(`id,x,y\n${rows.join("\n")}`).subarray(0, -20) });
  await expect(readTrajectoryFiles(join(folder, "no.csv"))).rejects.toThrow(
    /no\.csv: no such file/,
  );
  await expect(readTrajectoryFiles(folder)).rejects.toThrow(/holds no files of tracks/);
  await expect(readTrajectoryFiles(join(folder, "cut.gz"))).rejects.toThrow(
    /cut\.gz is a damaged gzip/,
  );
});
