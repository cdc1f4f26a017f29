import { existsSync, realpathSync } from "node:fs";
import { trajectoryCount } from "@trajkit/geometry";
import { formatCount } from "@trajkit/geometry/internal";
import { assignTrajectories, clusterExtents } from "@trajkit/pipeline";
import {
  clusterRows,
  noiseClause,
  noiseCount,
  stageBars,
  tableLines,
  topOutliers,
} from "../cluster/describe.js";
import { checkFolder, readModel, writeResults } from "../cluster/folder.js";
import { assignmentReport } from "../cluster/reports.js";
import type { ClusterFlags } from "../commands/cluster.js";
import { choiceOf, withClock } from "../distance/settings.js";
import { describeInput, kindOf, loadTrajectories } from "../input/index.js";
import { note, printResult } from "../shared/terminal.js";

/** Runs `trajkit cluster --assign-to`. */
export async function run(inputs: string[], flags: ClusterFlags, earlier: string): Promise<void> {
  const model = await readModel(earlier);
  if (existsSync(flags.out) && realpathSync(flags.out) === realpathSync(earlier)) {
    throw new Error(
      "--out is the folder of --assign-to, and would replace that result. Choose another.",
    );
  }
  checkFolder(flags, inputs);
  const { references, metadata } = model;
  const {
    set,
    summary: input,
    planarDegrees,
  } = await loadTrajectories(
    inputs,
    { ...flags, space: flags.space ?? metadata?.space },
    { settings: metadata?.prepare },
  );
  checkFolder(
    flags,
    input.sources.map(({ name }) => name),
  );
  const kinds = [
    kindOf(references, metadata?.planarDegrees ?? planarDegrees),
    kindOf(set, planarDegrees),
  ];
  if (kinds[0] !== kinds[1])
    throw new Error(`${earlier} was made from ${kinds[0]}, but the input has ${kinds[1]}.`);
  const notes = describeInput(input);
  for (const line of notes) note(line);

  const timed = references.times !== undefined && model.settings.timeWindow !== undefined;
  const assignment = await assignTrajectories(withClock(set, timed), model, {
    threads: flags.threads,
    onProgress: stageBars(),
  });
  const summary = {
    ...input,
    assignedTo: earlier,
    distance: choiceOf(model.distance),
    settings: model.settings,
    clusters: model.exemplars.length,
    noise: noiseCount(assignment),
    perCluster: clusterRows(clusterExtents(assignment, model.exemplars.length), model),
    outliers: topOutliers(set, assignment),
  };
  const count = trajectoryCount(set);
  const report = assignmentReport(
    { set, inputs, notes, basemap: flags.basemap },
    assignment,
    model,
    summary,
  );
  await writeResults(flags.out, { set, assignment, summary, report });

  printResult(flags, summary, [
    `Assigned ${formatCount(count, "trajectory", "trajectories")} to the clusters of ${earlier}${noiseClause(summary.noise)}.`,
    ...tableLines(summary.perCluster, model),
    `Wrote ${flags.out}. The distance in labels.csv is the outlier score.`,
  ]);
}
