import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { seededRandom } from "@trajkit/geometry/internal";
import { readPoints, readRows } from "@trajkit/io";
import { readTrajectoryFiles } from "@trajkit/io/node";
import { expect, test } from "vitest";
import { fitOf, workbookOf, zipOf, zstdOf } from "./binary-samples.js";
import { SAMPLES, TRACKS } from "./samples.js";
import { chunked, folderWith, read, tracksIn, tracksOf } from "./support.js";

const TRACK = "lon,lat\n1,2\n3,4\n";
const idsIn = async (files, options) => (await read(await zipOf(files), options)).set.ids;

test.each([{}, { zip64: true }, { dataDescriptor: true, level: 0 }])(
  "a zip written with %j is read from bytes and from a stream",
  async (options) => {
    const zip = await zipOf({ data: SAMPLES.csv }, options);
    expect(await tracksIn(zip)).toEqual(TRACKS);
    expect(await tracksIn(chunked(zip, 7))).toEqual(TRACKS);
  },
);

test("a zip is a folder: in natural order, through subfolders and packed files, without the rest", async () => {
  const { set, dropped, notes } = await read(
    await zipOf({
      "all/10.csv": TRACK,
      "all/9.csv.gz": gzipSync(TRACK),
      "all/deep/11.csv.zst": zstdOf(TRACK),
      "all/inner.zip": await zipOf({ "12.csv": TRACK }),
      "all/vehicle_id=13/part.csv": TRACK,
      "__MACOSX/all/._10.csv": "\0\0",
      "all/README.txt": "Tracks",
      "all/stands.csv": "name,size\nPort,4\n",
      "all/boat.nmea": "",
      "all/boat.txt": "$GPRMC,1,2*00\n",
      "out/clusters.geojson": SAMPLES.geojson,
      "out/summary.json": JSON.stringify({ files: ["clusters.geojson", "summary.json"] }, null, 2),
    }),
  );
  expect(set.ids).toEqual(["9", "10", "11", "12", "13"]);
  expect(dropped).toEqual({
    "files in other formats": 2,
    "files that are not tracks": 3,
    "files without tracks": 1,
  });
  for (const name of ["boat.nmea", "boat.txt", "stands.csv"]) expect(notes.join()).toContain(name);
});

test("a table that lacks only its header or one coordinate is not passed over", async () => {
  await expect(idsIn({ "a.csv": TRACK, "b.csv": "5,6\n7,8\n" })).rejects.toThrow(
    /b\.csv has no col/,
  );
  await expect(idsIn({ "a.csv": TRACK, "b.csv": "lon,l\n7,8\n" })).rejects.toThrow(
    /b\.csv has no lat/,
  );
  await expect(idsIn({ "a.csv": "p,q\n1,2", "b.csv": "p,q\n7,8" })).rejects.toThrow(
    /a\.csv.*`lon`/,
  );
});

test("`layer`, or a path into a zip, chooses a file or a folder of it", async () => {
  const files = { "a.csv": TRACK, "2021/b.csv": TRACK, "2021/c.csv": TRACK };
  expect(await idsIn(files, { layer: "b" })).toEqual(["b"]);
  expect(await idsIn(files, { layer: "2021" })).toEqual(["b", "c"]);
  await expect(idsIn(files, { layer: "d" })).rejects.toThrow(/no file "d".*2021\/b\.csv/);
  await expect(readPoints(await zipOf(files))).rejects.toThrow(/several layers.*"a.csv"/);
  const folder = folderWith({ "all.zip": await zipOf(files) });
  expect((await readTrajectoryFiles(join(folder, "all.zip/2021/c.csv"))).set.ids).toEqual(["c"]);
});

test("a GTFS feed gives its shapes in the order of their sequence, and its stops as points", async () => {
  const others = {
    "routes.txt": "route_id\n1",
    "trips.txt": "trip_id\n1",
    "stops.txt": "stop_id,stop_lat,stop_lon\nx,8,9\n",
  };
  const shapes =
    "shape_id,shape_pt_lat,shape_pt_lon,shape_pt_sequence\ns,3,4,10\nt,5,6,1\ns,1,2,9\n";
  const feed = await zipOf({ ...others, "shapes.txt": shapes });
  expect(JSON.stringify(await tracksIn(feed))).toBe('{"s":[[2,1],[4,3]],"t":[[6,5]]}');
  expect([...(await readPoints(feed)).coordinates]).toEqual([9, 8]);
  await expect(idsIn(others)).rejects.toThrow(/GTFS feed without shapes\.txt/);
});

test("Strava's export gives its activities, and not its planned routes or privacy zones", async () => {
  const tcx = `   <?xml version="1.0"?><TrainingCenterDatabase><Activity Sport="Running"><Trackpoint>
    <Time>2021-01-01T00:00:00Z</Time><LatitudeDegrees>1</LatitudeDegrees><LongitudeDegrees>2</LongitudeDegrees>
    <HeartRateBpm><Value>99</Value></HeartRateBpm></Trackpoint></Activity></TrainingCenterDatabase>`;
  const zip = await zipOf({
    "activities.csv": "Activity ID,Filename\n1,activities/1.fit.gz",
    "activities/1.fit.gz": gzipSync(fitOf([[1.6e9, 45, 45, 120]])),
    "activities/2.tcx.gz": gzipSync(tcx),
    "activities/3.gpx": SAMPLES.gpx.replace("<trkseg>", "<type>hiking</type><trkseg>"),
    "activities/indoors.fit": fitOf([[1.6e9, null, null, 120]]),
    "routes/4.gpx": SAMPLES.gpx,
    "privacy_zones.csv": TRACK,
  });
  const { set } = await read(zip, { attributes: true });
  expect([set.ids, set.times.length]).toEqual([["1", "2", "a", "b"], 7]);
  expect(set.tripColumns.activity).toEqual(["cycling", "Running", "hiking", ""]);
  expect([...set.tripColumns.heart_rate]).toEqual([120, 99, NaN, NaN]);
});

test("a folder does not read twice what lies in it both packed and unpacked", async () => {
  const folder = folderWith({
    "a.csv": SAMPLES.csv,
    "a.csv.zst": zstdOf(SAMPLES.csv),
    "archive.zip": await zipOf({ "data/a.csv": SAMPLES.csv }),
    "photos.zip": await zipOf({ "a.jpg": "" }),
    "costs.xlsx": await workbookOf({ Costs: [["Fuel", 3]] }),
  });
  const { set, dropped } = await readTrajectoryFiles(folder);
  expect([tracksOf(set), dropped["files given twice"]]).toEqual([TRACKS, 2]);
});

test("members are never written out, wherever their names point", async () => {
  const zip = Buffer.from(await zipOf({ "xx/a.csv": TRACK, "xb.csv": TRACK })).toString("latin1");
  const hostile = Buffer.from(zip.replaceAll("xx/a", "../a").replaceAll("xb.", "/b."), "latin1");
  const folder = folderWith({ "in/all.zip": hostile });
  expect((await readTrajectoryFiles(folder)).set.ids).toEqual(["a", "b"]);
  expect(readdirSync(folder, { recursive: true })).toEqual(["in", join("in", "all.zip")]);
});

test("the rows of a zip's tables come again in the order of the set's `rows`", async () => {
  const zip = await zipOf({ "a.csv": TRACK, "b.csv": "name\nx\n", "c.csv": "lat,lon\n6,5\n" });
  const rows = [];
  for await (const batch of (await readRows([zip])).batches) rows.push(...batch);
  const { set } = await read(zip, { rows: true });
  expect([...set.rows].flatMap((row) => rows[row].map(Number))).toEqual([...set.coordinates]);
});

test("zstd may have several frames and skippable ones, and come in chunks of any size", async () => {
  const skippable = Buffer.from("502a4d1802000000ffff", "hex");
  const [start, rest] = [SAMPLES.csv.slice(0, 50), SAMPLES.csv.slice(50)];
  const file = Buffer.concat([
    skippable,
    zstdOf(start),
    skippable,
    zstdOf(""),
    zstdOf(rest, ["\n", 1e5]),
  ]);
  for (const size of [1, 5, 1000]) expect(await tracksIn(chunked(file, size))).toEqual(TRACKS);
});

test.each([
  ["gzip", async () => gzipSync(SAMPLES.csv)],
  ["zip", () => zipOf({ "a.csv": SAMPLES.csv })],
])("damaged %s gives the right tracks or a message", async (_, make) => {
  const [file, random] = [await make(), seededRandom(1)];
  let messages = 0;
  for (let run = 0; run < 60; run++) {
    const at = 4 + Math.floor(random() * (file.length - 4));
    const damaged = run % 4 === 0 ? file.slice(0, at) : file.with(at, file[at] ^ (1 << (run % 8)));
    // Node has a decoder of its own.
    const reading =
      run % 3 === 0 ? readTrajectoryFiles(join(folderWith({ damaged }), "damaged")) : read(damaged);
    const outcome = await reading.then(
      ({ set }) => tracksOf(set),
      (error) => error,
    );
    if (outcome.name === "InputError") messages++;
    else expect(outcome).toEqual(TRACKS);
  }
  expect(messages).toBeGreaterThan(30);
});

test("zstd that is cut short or corrupt gives a message", async () => {
  const file = zstdOf(SAMPLES.csv);
  await expect(read(file.subarray(0, -9))).rejects.toThrow(/damaged zstd/);
  await expect(read(file.with(6, file[6] | 6))).rejects.toThrow(/damaged zstd.*corrupt/);
});

/** A zip whose one member claims to expand to `size` bytes. */
async function claiming(size) {
  const zip = Buffer.from(await zipOf({ "a.csv": TRACK + "\n".repeat(1e6) }));
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

test("bombs end at the limits, however their sizes are declared or nested", async () => {
  await expect(read(await claiming(4e9))).rejects.toThrow(/300 times its size/);
  await expect(read(await zipOf({ "a.zip": await claiming(4e9) }))).rejects.toThrow(/300 times/);
  await expect(read(await claiming(100))).rejects.toThrow(/damaged zip/);
  const folder = folderWith({ "a.zip": await claiming(100) });
  await expect(readTrajectoryFiles(folder)).rejects.toThrow(/larger than it says/);
  const blank = Array(10_000).fill(["\n", 1 << 17]);
  await expect(read(zstdOf(TRACK, ...blank))).rejects.toThrow(/50 MB of blank text/);
  const nested = Array(10)
    .fill()
    .reduce((inner) => gzipSync(inner), TRACK);
  await expect(read(nested)).rejects.toThrow(/packed over 8 times/);
});
