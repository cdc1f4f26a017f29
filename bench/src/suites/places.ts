// How well `hotSpots` finds places and shapes at several sizes, beside scikit-learn's HDBSCAN.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { hotSpots } from "@trajkit/clustering/points";
import { adjustedRandIndex } from "@trajkit/evaluation";
import { sum } from "@trajkit/geometry/internal";
import { noiseAsSingletons } from "../../../tests/support/point-sets.js";
import { scratchPaths } from "../command.js";
import { table } from "../measure.js";
import { type Family, generate } from "../points/families.js";
import { HELD_OUT_PLACES, HELD_OUT_SIZED } from "../points/held-out.js";
import { PLACES } from "../points/places.js";
import { flags, wanted } from "../settings.js";

const PEER = fileURLToPath(new URL("../../peers/hdbscan-labels.py", import.meta.url));
const SIZES = [300, 3000, 20_000];
/** Seeds that were not used in development. */
const SEEDS = [101, 102, 103];

const path = scratchPaths();
const methods: Record<string, (points: Float64Array) => ArrayLike<number>> = { hotSpots };
const { python } = flags;
if (python) {
  methods["scikit-learn HDBSCAN"] = (points) => {
    writeFileSync(path("points"), points);
    return JSON.parse(execFileSync(python, [PEER, path("points")], { encoding: "utf8" }));
  };
}

const mean = (values: number[]): number => sum(values) / values.length;

function score(title: string, families: [name: string, family: Family][]): void {
  const row = table(`${title}: adjusted Rand index, with noise as clusters of one`, [
    "sets",
    ...Object.keys(methods),
  ]);
  const scores = families.map(([name, family]) => {
    const sets = SEEDS.map((seed) => generate(family, seed));
    const own = Object.values(methods).map((method) =>
      mean(
        sets.map(({ coordinates, labels }) =>
          adjustedRandIndex(noiseAsSingletons(method(coordinates)), noiseAsSingletons(labels)),
        ),
      ),
    );
    row(name, ...own.map((value) => value.toFixed(3)));
    return own;
  });
  row("mean", ...scores[0].map((_, method) => mean(scores.map((own) => own[method])).toFixed(3)));
}

function atEachSize(families: Record<string, (n: number) => Family>): [string, Family][] {
  return Object.entries(families).flatMap(([name, family]) =>
    SIZES.map((size): [string, Family] => [`${name}, ${size}`, family(size)]),
  );
}

if (wanted("development places")) score("Development places", Object.entries(PLACES));
if (wanted("held-out places")) score("Held-out places", atEachSize(HELD_OUT_PLACES));
if (wanted("held-out shapes")) score("Held-out shapes", atEachSize(HELD_OUT_SIZED));
