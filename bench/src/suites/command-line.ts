// The start-up time, `matrix` and `cluster` from a file, and the pipeline's functions.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import {
  assignTrajectories,
  clusterTrajectories,
  estimateClustering,
  modelFromLines,
  modelToLines,
} from "@trajkit/pipeline";
import { simulateTrips } from "trajkit-taxi";
import { type Run, runTrajkit, scratchPaths, TRAJKIT, writeTrips } from "../command.js";
import { bestSeconds, duration, figure, table } from "../measure.js";
import { dataPath, wanted } from "../settings.js";

const SIZES = [50, 500, 5000];
const COLUMNS = SIZES.map((size) => `${figure(size)} trips`);
const METHODS = [
  "routes",
  "ward",
  "average",
  "divisive",
  "k-medoids",
  "affinity-propagation",
  "dbscan",
  "hdbscan",
];

const scratch = scratchPaths();
const sets = SIZES.map((trips) => simulateTrips({ trips, seed: 2 }).set);
const cost = ({ seconds, megabytes }: Run): string =>
  `${duration(seconds)}, ${figure(megabytes)} MB`;

if (wanted("help")) {
  // Variables such as NODE_EXTRA_CA_CERTS slow every start alike, which would flatter the ratio.
  const start = (...args: string[]): Promise<number> =>
    bestSeconds(() => spawnSync(process.execPath, args, { env: {} }), 20);
  writeFileSync(scratch("empty.js"), "");
  const empty = await start(scratch("empty.js"));
  const help = await start(TRAJKIT, "--help");
  const row = table("Start-up", ["empty Node script", "trajkit --help", "ratio (at most 2)"]);
  row(duration(empty), duration(help), figure(help / empty));
}

const real = dataPath("caltrain/trips.csv");
if (real && wanted("caltrain")) {
  const row = table("trajkit cluster on the 3,950 Caltrain trips", [
    "flags",
    "time, peak memory (under 400 MB)",
  ]);
  for (const flags of [["--space", "plane", "--clusters", "20"], []]) {
    row(
      flags.join(" ") || "none",
      cost(runTrajkit("cluster", real, "--out", scratch("real"), ...flags)),
    );
  }
}

const commands: Record<string, string[]> = {
  "matrix, .npy": ["matrix", "--out", scratch("matrix.npy")],
  "matrix, .csv": ["matrix", "--out", scratch("matrix.csv")],
  ...Object.fromEntries(
    METHODS.map((method) => [
      `cluster --method ${method}`,
      ["cluster", "--method", method, "--out", scratch("result")],
    ]),
  ),
  "cluster --assign-to, 1,000 stored": [
    "cluster",
    "--assign-to",
    scratch("stored"),
    "--out",
    scratch("assigned"),
  ],
};
const chosen = Object.keys(commands).filter(wanted);
if (chosen.length > 0) {
  const files = await Promise.all(sets.map((set, i) => writeTrips(scratch(`${i}.csv`), set)));
  runTrajkit(
    "cluster",
    await writeTrips(scratch("old.csv"), simulateTrips({ trips: 1000 }).set),
    "--out",
    scratch("stored"),
  );
  const row = table("Commands on simulated trips: time, peak memory", ["trajkit", ...COLUMNS]);
  for (const name of chosen)
    row(name, ...files.map((file) => cost(runTrajkit(...commands[name], file))));
}

if (wanted("functions")) {
  const row = table("The pipeline's functions", [
    "trips",
    "estimateClustering",
    "clusterTrajectories",
    "assignTrajectories, as many again",
    "modelToLines",
    "modelFromLines",
  ]);
  for (const [i, set] of sets.entries()) {
    const start = performance.now();
    const { model } = await clusterTrajectories(set);
    const clustering = (performance.now() - start) / 1000;
    const others = simulateTrips({ trips: SIZES[i], seed: 3 }).set;
    const lines = [...modelToLines(model)];
    const times = [
      await bestSeconds(() => estimateClustering(set), 3),
      clustering,
      await bestSeconds(() => assignTrajectories(others, model), 3),
      await bestSeconds(() => [...modelToLines(model)], 3),
      await bestSeconds(() => modelFromLines(lines), 3),
    ];
    row(figure(SIZES[i]), ...times.map(duration));
  }
}
