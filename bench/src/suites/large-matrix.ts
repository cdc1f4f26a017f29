// `trajkit matrix` past 2³¹ entries, checked at sampled places. It needs 20 GB of scratch disk.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { pack } from "@trajkit/geometry";
import { randomNormal, seededRandom } from "@trajkit/geometry/internal";
import { runTrajkit, scratchPaths, writeTrips } from "../command.js";
import { duration, figure, table } from "../measure.js";

const SIZE = 70_000;
const ENTRIES = (SIZE * (SIZE - 1)) / 2;
const HEADER_BYTES = 128;
const RANDOM_PLACES = 20_000;

// Level lines over one span: the SSPD of two is the difference of their heights.
const random = seededRandom();
const heights = Array.from({ length: SIZE }, () => 1000 * randomNormal(random));
const scratch = scratchPaths();
const input = await writeTrips(
  scratch("lines.csv"),
  pack(
    heights.map((y) => [
      [0, y],
      [10, y],
    ]),
  ),
);
const { seconds, megabytes } = runTrajkit("matrix", input, "--out", scratch("matrix.npy"));

const places = [
  ...[0, 2 ** 28, 2 ** 29, 2 ** 31 - 1, 2 ** 31, ENTRIES - 1],
  ...Array.from({ length: RANDOM_PLACES }, () => Math.floor(random() * ENTRIES)),
].sort((a, b) => a - b);

const file = openSync(scratch("matrix.npy"), "r");
const value = new Float64Array(1);
const { size: bytes } = fstatSync(file);
let wrong = 0;
let [i, rowStart] = [0, 0];
for (const place of places) {
  while (place >= rowStart + SIZE - 1 - i) rowStart += SIZE - 1 - i++;
  const expected = Math.abs(heights[i] - heights[i + 1 + place - rowStart]);
  readSync(file, value, 0, 8, HEADER_BYTES + 8 * place);
  if (!(Math.abs(value[0] - expected) <= 1e-9 * expected)) wrong++;
}
closeSync(file);

const row = table(`A matrix of ${figure(SIZE)} items`, [
  "file",
  "time",
  "peak MB",
  "places checked",
  "wrong",
]);
row(`${figure(bytes / 1e9)} GB`, duration(seconds), figure(megabytes), places.length, wrong);
if (wrong > 0 || bytes !== HEADER_BYTES + 8 * ENTRIES) process.exitCode = 1;
