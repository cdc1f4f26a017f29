// One call for one pair, from short trips to very long tracks, and what reshapes a track.
import {
  type Distance,
  pathLength,
  pointsOf,
  removeRepeats,
  resample,
  type Space,
  simplify,
} from "@trajkit/geometry";
import * as shape from "@trajkit/shape";
import * as warping from "@trajkit/warping";
import { CASES, optionsFor } from "../distances/cases.js";
import { shortTrips, windingTrack } from "../distances/trips.js";
import { bestSeconds, duration, table } from "../measure.js";
import { wanted } from "../settings.js";

type Call = (a: number[][], b: number[][]) => unknown;

const set = await shortTrips();
const trips = Array.from({ length: 2000 }, (_, index) => pointsOf(set, index));

async function timeCalls(title: string, sizes: number[], calls: [string, Call][]): Promise<void> {
  const row = table(title, [
    "function",
    "short trips",
    ...sizes.map((size) => `${size.toLocaleString("en-US")} points`),
  ]);
  const pairs = sizes.map((size) => [windingTrack(size, 1), windingTrack(size, 2)]);
  for (const [name, call] of calls.filter(([name]) => wanted(name))) {
    const onTrips = (): unknown =>
      trips.map((trip, index) => call(trip, trips[trips.length - 1 - index]));
    const seconds = [(await bestSeconds(onTrips, 15, 0.2)) / trips.length];
    for (const [a, b] of pairs) seconds.push(await bestSeconds(() => call(a, b), 9, 0.3));
    row(name, ...seconds.map(duration));
  }
}

const inSpace = (space: Space): [string, Call][] =>
  CASES.map((measured) => {
    const options = optionsFor(measured, space);
    return [`${measured.name}, ${space}`, (a, b) => measured.distance(a, b, options)];
  });
await timeCalls("One pair", [1000, 20_000], [...inSpace("plane"), ...inSpace("sphere")]);

const exported: Record<string, unknown> = { ...shape, ...warping };
const alignments = CASES.flatMap((measured): [string, Call][] => {
  const name = `${measured.distance.name}Alignment`;
  const align = exported[name] as Distance | undefined;
  const options = optionsFor(measured, "sphere");
  return align ? [[name, (a, b) => align(a, b, options)]] : [];
});
await timeCalls("One alignment on the sphere", [300, 3000], alignments);

const options = { space: "sphere" } as const;
await timeCalls(
  "One track on the sphere",
  [100_000, 1_000_000],
  [
    ["pathLength", (a) => pathLength(a, options)],
    ["removeRepeats", (a) => removeRepeats(a, options)],
    ["resample", (a) => resample(a, { ...options, count: a.length + 1 })],
    ["simplify", (a) => simplify(a, { ...options, tolerance: 5 })],
  ],
);
