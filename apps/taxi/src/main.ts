import { join } from "node:path";
import { parseArgs } from "node:util";
import { idOf } from "@trajkit/geometry";
import { checkInteger, checkPositive } from "@trajkit/geometry/internal";
import { csvChunks } from "@trajkit/io";
import { checkResultFolder, type ResultKind, writeFolderAtomically } from "@trajkit/io/node";
import { loadAtlas, renderReport } from "@trajkit/report";
import { judgeClaims } from "./claims/index.js";
import { runExperiment } from "./experiment.js";
import { withFlags } from "./messages.js";
import { experimentReport } from "./page/index.js";
import { PAPER_CLUSTERS } from "./paper.js";
import { settingsFor } from "./settings.js";
import { loadSource } from "./source.js";
import { summaryOf } from "./summary.js";

const HELP = `Repeats the taxi experiment of Besse, Guillouet, Loubes and Royer, and writes a report.

Usage: npm start -- [options]

  (no --data)      2,800 simulated trips, offline
  --data paper     the authors' 3,950 real trips, downloaded once
  --data FILE      your trips, in any format that trajkit reads, or the authors' pickle
  --data FOLDER    raw cabspotting files, from which the station's trips are cut
  --out DIR        where report.html, results.json and labels.csv go (default out/taxi)
  --clusters K     where Ward's tree is cut (default ${PAPER_CLUSTERS})
  --space SPACE    plane or sphere (default: the plane within one city, as in the paper)
  --epsilon E      the threshold of LCSS, in the unit of the space (default: from the trips)
  --seed N         of the simulation (default 1)`;

const RESULT: ResultKind = {
  name: "taxi experiment",
  files: ["report.html", "results.json", "labels.csv"],
  marker: ["results.json", /"claims":/],
};

/** Text that is no number stays text, so that a check can show it. */
function numeric(text: string): unknown {
  return text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text);
}

async function main(): Promise<void> {
  const { values: flags } = parseArgs({
    options: {
      data: { type: "string" },
      out: { type: "string", default: join("out", "taxi") },
      clusters: { type: "string", default: String(PAPER_CLUSTERS) },
      space: { type: "string" },
      epsilon: { type: "string" },
      seed: { type: "string", default: "1" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (flags.help) return console.log(HELP);
  const clusters = checkInteger("clusters", numeric(flags.clusters), 1);
  const seed = checkInteger("seed", numeric(flags.seed), 0, 2 ** 32 - 1);
  const epsilon =
    flags.epsilon === undefined ? undefined : checkPositive("epsilon", numeric(flags.epsilon));
  const checkOut = (): unknown =>
    checkResultFolder(flags.out, RESULT, flags.data ? [flags.data] : []);
  checkOut();

  const source = await loadSource(flags.data, seed);
  const settings = settingsFor(source, { clusters, epsilon, space: flags.space });
  console.error(`Trips from ${source.name}`);
  const results = await runExperiment(source, settings, (step) => console.error(`  ${step}`));
  const claims = judgeClaims(results);

  const { name, credit, dropped, notes, set } = source;
  const { labels } = results.distances.sspd.partitions.ward;
  const atlas = await loadAtlas(set);
  // The folder may have changed during the run.
  checkOut();
  await writeFolderAtomically(flags.out, {
    "report.html": renderReport({ ...experimentReport(source, results, claims), atlas }),
    "results.json": JSON.stringify(
      { source: { name, credit, dropped, notes }, ...results, claims },
      (_, value) => (value instanceof Int32Array ? [...value] : value),
    ),
    "labels.csv": csvChunks(
      ["id", "cluster"],
      Array.from(labels, (label, trip) => [idOf(set, trip), label]),
    ),
  });
  console.log(`\n${summaryOf(source, results, claims)}\n\nOpen ${join(flags.out, "report.html")}`);
}

main().catch((error: Error) => {
  console.error(process.env.TRAJKIT_DEBUG ? error : withFlags(error.message));
  process.exitCode = 1;
});
