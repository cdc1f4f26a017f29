// Point clustering: how well each method finds known clusters, and its time beside the triangulation.
import { readdirSync } from "node:fs";
import {
  autoclust,
  crystal,
  hdbscan,
  hotSpots,
  outlines,
  waveCluster,
} from "@trajkit/clustering/points";
import { adjustedRandIndex } from "@trajkit/evaluation";
import { csvChunks } from "@trajkit/io";
import { readTableFile, writeFileAtomically } from "@trajkit/io/node";
import Delaunator from "delaunator";
import { type LabelledPoints, PointSetBuilder } from "../../../tests/support/point-sets.js";
import { runTrajkit, scratchPaths } from "../command.js";
import { bestSeconds, duration, figure, table } from "../measure.js";
import { DEVELOPMENT, type Family, generate } from "../points/families.js";
import { HELD_OUT } from "../points/held-out.js";
import { dataPath, wanted } from "../settings.js";

type Method = (coordinates: Float64Array) => Int32Array;

const METHODS: Record<string, Method> = { hotSpots, crystal, autoclust, waveCluster };
const SCORED: Record<string, Method> = { ...METHODS, hdbscan };
/** The most that a method may take on a million points, in bare triangulations. */
const CEILINGS: Record<string, number> = { hotSpots: 6, crystal: 3 };
/** Seeds that were not used in development. */
const SEEDS = [101, 102, 103, 104, 105];

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** Prints the mean adjusted Rand index of each method on each group of sets, and over all. */
function score(title: string, groups: [name: string, sets: LabelledPoints[]][]): void {
  const row = table(`${title}: adjusted Rand index`, ["sets", ...Object.keys(SCORED)]);
  const scores = groups.map(([name, sets]) => {
    const own = Object.values(SCORED).map((method) =>
      mean(sets.map((set) => adjustedRandIndex(method(set.coordinates), set.labels))),
    );
    row(name, ...own.map((value) => value.toFixed(3)));
    return own;
  });
  row("mean", ...scores[0].map((_, method) => mean(scores.map((own) => own[method])).toFixed(3)));
}

function drawn(families: Record<string, Family>): [string, LabelledPoints[]][] {
  return Object.entries(families).map(([name, family]) => [
    name,
    SEEDS.map((seed) => generate(family, seed)),
  ]);
}

async function readSet(path: string): Promise<LabelledPoints> {
  const { x, y, label } = (await readTableFile(path, { numbers: ["x", "y", "label"] })).numbers;
  const coordinates = new Float64Array(2 * x.length).map((_, at) => (at & 1 ? y : x)[at >> 1]);
  return { coordinates, labels: Int32Array.from(label) };
}

/** Twenty-five blobs and discs, and 5% of noise. */
function town(count: number): Float64Array {
  const s = new PointSetBuilder(7);
  const shapes = Array.from({ length: 25 }, (_, k) =>
    k % 2
      ? s.gaussian(7 * (k % 5), 7 * Math.floor(k / 5), 1)
      : s.disc(7 * (k % 5), 7 * Math.floor(k / 5), 2),
  );
  const noise = s.box(-5, -5, 33, 33);
  const coordinates = new Float64Array(2 * count);
  for (let point = 0; point < count; point++) {
    coordinates.set((s.random() < 0.05 ? noise : shapes[Math.floor(25 * s.random())])(), 2 * point);
  }
  return coordinates;
}

const folder = dataPath("points");
if (folder && wanted("quality real")) {
  const sets = readdirSync(folder).map(
    async (file): Promise<[string, LabelledPoints[]]> => [
      file.replace(".csv", ""),
      [await readSet(`${folder}/${file}`)],
    ],
  );
  score("Public sets", await Promise.all(sets));
}
if (wanted("quality development")) score("Development families", drawn(DEVELOPMENT));
if (wanted("quality held-out")) score("Held-out families", drawn(HELD_OUT));

if (wanted("quality uniform")) {
  const row = table("Uniform points: hotSpots", ["points", "sets", "sets with one cluster"]);
  for (const [count, sets] of [
    [30, 200],
    [100, 200],
    [1000, 200],
    [10_000, 20],
  ]) {
    const found = Array.from({ length: sets }, (_, seed) =>
      hotSpots(generate((s) => s.add(count, s.box(0, 0, 1, 1)), 1000 + seed).coordinates),
    );
    row(count, sets, found.filter((labels) => !labels.includes(1)).length);
  }
}

const path = scratchPaths();
for (const count of [1000, 100_000, 1_000_000]) {
  if (!wanted(`speed ${count} `) && !wanted(`command ${count} `)) continue;
  const points = town(count);
  const row = table(`${count.toLocaleString("en-US")} points`, ["work", "time", "triangulations"]);
  if (wanted(`speed ${count} `)) {
    const bare = await bestSeconds(() => new Delaunator(points), 20, 1.5);
    row("bare triangulation", duration(bare), 1);
    let labels: Int32Array | undefined;
    const works = Object.entries(METHODS).map(([name, method]): [string, () => void] => [
      name,
      () => {
        const found = method(points);
        labels ??= found;
      },
    ]);
    works.push(["outlines", () => outlines(points, labels as Int32Array)]);
    for (const [name, work] of works) {
      const seconds = await bestSeconds(work, 20, 1);
      const ceiling = count === 1_000_000 && CEILINGS[name];
      const verdict = ceiling
        ? ` (at most ${ceiling}${seconds > ceiling * bare ? ", MISSED" : ""})`
        : "";
      row(name, duration(seconds), `${figure(seconds / bare)}${verdict}`);
    }
  }
  if (wanted(`command ${count} `)) {
    const rows = Array.from({ length: count }, (_, k) =>
      [103 + points[2 * k] / 100, 1 + points[2 * k + 1] / 100].map(
        (degrees) => +degrees.toFixed(6),
      ),
    );
    await writeFileAtomically(path("points.csv"), csvChunks(["lon", "lat"], rows));
    const { seconds, megabytes } = runTrajkit("points", path("points.csv"), "--out", path("out"));
    row("trajkit points, on lon/lat", `${duration(seconds)}, ${figure(megabytes)} MB`, "");
  }
}
