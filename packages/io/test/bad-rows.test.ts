import { seededRandom } from "@trajkit/geometry/internal";
import { readPoints, readRows } from "@trajkit/io";
import { expect, test } from "vitest";
import { SAMPLES, TRACKS } from "./samples.js";
import { read, tracksOf } from "./support.js";

const SKIP = { skipBadRows: true };
const withLine = (text, at, line) =>
  text
    .split("\n")
    .toSpliced(at - 1, 0, line)
    .join("\n");
const BAD_ROWS = [
  "a,2021-03-20T09:00:00Z,east,1",
  "a,noon,1,1",
  "a,2021-03-20T09:00:00Z,1,1,1",
  'a,"2021-03-20T09:00:00Z,1,1',
  'a,"2021"-03,1,1',
];

test.each([
  ...BAD_ROWS.map((row) => [row, SAMPLES.csv, 3]),
  ['c,"[[1,2],[3"', SAMPLES.polyline, 3],
  ['{"type":"Feat', SAMPLES.geojsonSequence.replace("\n", "\n\n"), 4],
  ['<trkpt lat="north" lon="1"/>', SAMPLES.gpx, 5],
])(
  "%s is an error that names `skipBadRows`, which drops and counts it",
  async (row, clean, line) => {
    const text = withLine(clean, line, row);
    await expect(read(text)).rejects.toThrow(new RegExp(`line ${line}\\b.* \`skipBadRows\` drops`));
    const { set, dropped } = await read(text, SKIP);
    expect([tracksOf(set), dropped]).toEqual([TRACKS, { "rows that are malformed": 1 }]);
  },
);

test("bad rows anywhere in a large table cost no good one, and keep their numbers", async () => {
  const random = seededRandom(1);
  const isBad = Array.from(
    { length: 5000 },
    (_, row) => row === 4999 || (row > 9 && random() < 0.01),
  );
  const rows = isBad.map((bad, row) =>
    bad
      ? BAD_ROWS[row % BAD_ROWS.length]
      : `a,${new Date(1e12 + 1000 * row).toISOString()},${row},1`,
  );
  const text = `id,time,x,y\n${rows.join("\n")}`;
  const good = [...isBad.keys()].filter((row) => !isBad[row]);
  const { set, dropped, notes } = await read(text, { ...SKIP, rows: true });
  expect([[...set.rows], [...set.coordinates]]).toEqual([good, good.flatMap((row) => [row, 1])]);
  expect(dropped).toEqual({ "rows that are malformed": 5000 - good.length });
  expect(notes).toEqual([`The first malformed row is at in.csv, line ${isBad.indexOf(true) + 2}.`]);
  const again = [];
  for await (const batch of (await readRows([text], SKIP)).batches) again.push(...batch);
  expect(good.map((row) => Number(again[row][2]))).toEqual(good);
});

test("points skip bad rows too, but a rounded id, which would lose whole tracks, is never skipped", async () => {
  expect([...(await readPoints("lon,lat\n1,2\nx,2\n3,4\n", SKIP)).rows]).toEqual([0, 2]);
  await expect(read("id,lon,lat\n1.37264E+18,1,2\n", SKIP)).rejects.toThrow(/has rounded/);
});

test("a table whose quotes are wrong throughout is refused without being read to its end", async () => {
  async function* endless() {
    yield "id,lon,lat\n";
    for (;;) yield '"a"b,1,2\n'.repeat(100);
  }
  await expect(read(endless(), SKIP)).rejects.toThrow(/line 2: a quoted cell/);
});
