import { trajectoryCount } from "@trajkit/geometry";
import { formatCount } from "@trajkit/geometry/internal";
import {
  checkMethod,
  clusterTrajectories,
  distanceNamed,
  estimateClustering,
  type MethodSettings,
} from "@trajkit/pipeline";
import {
  clusterRows,
  formatDistance,
  noiseClause,
  noiseCount,
  stageBars,
  tableLines,
  topOutliers,
} from "../cluster/describe.js";
import { checkFolder, writeResults } from "../cluster/folder.js";
import { costNotes, resultNotes, samplingNotes } from "../cluster/notes.js";
import { clusteringReport } from "../cluster/reports.js";
import type { ClusterFlags } from "../commands/cluster.js";
import { checkDistanceFlags, choiceOf, measureOf } from "../distance/settings.js";
import { describeInput, loadTrajectories } from "../input/index.js";
import { remoteRunner } from "../remote/distributed.js";
import { flagName } from "../shared/format.js";
import { note, printResult } from "../shared/terminal.js";
import { lengthValue } from "../shared/values.js";

/** Runs `trajkit cluster`. */
export async function run(inputs: string[], flags: ClusterFlags): Promise<void> {
  const { sample, exact, seed, threads, basemap } = flags;
  const method = checkMethod({ method: flags.method, ...methodSettings(flags, false) });
  checkDistanceFlags(flags);
  checkFolder(flags, inputs);
  const runner = await remoteRunner(flags);

  const notes: string[] = [];
  const tell = (lines: readonly string[]): void => {
    notes.push(...lines);
    for (const line of lines) note(line);
  };
  const {
    set,
    summary: input,
    planarDegrees,
  } = await loadTrajectories(inputs, flags, { collapseStops: true });
  checkFolder(
    flags,
    input.sources.map(({ name }) => name),
  );
  const measure = measureOf(flags, set, planarDegrees);
  const given = methodSettings(flags, planarDegrees);
  tell([...describeInput(input), ...measure.notes]);

  const count = trajectoryCount(set);
  if ((flags.clusters ?? 0) > count) {
    const origin = input.sources.length === 1 ? input.sources[0].name : "the input";
    const found = formatCount(count, "trajectory", "trajectories");
    throw new Error(`--clusters is ${flags.clusters}, but ${origin} has only ${found}.`);
  }
  const options = {
    ...measure.settings,
    ...given,
    distance: distanceNamed(measure.distance),
    method,
    seed,
  };
  const estimate = await estimateClustering(measure.set, { ...options, sample, exact });
  tell(samplingNotes(estimate, count, flags));
  for (const line of costNotes(estimate, count, threads)) note(line);

  const result = await clusterTrajectories(measure.set, {
    ...options,
    // What was announced holds, even if free memory has changed since.
    ...(estimate.matrixSize < count ? { sample: estimate.matrixSize } : { exact: true }),
    threads,
    runner,
    onProgress: stageBars(),
  });
  tell(resultNotes(result));

  const { model, scores, clusters } = result;
  const summary = {
    ...input,
    distance: choiceOf(model.distance),
    method,
    settings: { ...model.settings, ...given, ...result.chosen, seed },
    sample: result.sample?.length ?? null,
    clusters: clusters.length,
    noise: noiseCount(result),
    ...scores,
    perCluster: clusterRows(clusters, model),
    outliers: topOutliers(set, result),
    choice: result.choice,
  };
  await writeResults(flags.out, {
    set,
    assignment: result,
    summary,
    report: clusteringReport({ set, inputs, notes, basemap }, result),
    exemplars: clusters.map(({ exemplar }) => exemplar),
    model: { ...model, metadata: { space: flags.space, planarDegrees, prepare: input.prepare } },
  });
  const found = `${formatCount(clusters.length, "cluster")} of ${formatCount(count, "trajectory", "trajectories")}`;
  printResult(flags, summary, [
    `${found}${noiseClause(summary.noise)} (${summary.distance}, ${method}).`,
    ...tableLines(summary.perCluster, model),
    `Mean distance to exemplar: ${formatDistance(scores.meanDistanceToExemplar, model)}.`,
    `Wrote ${flags.out}. Open report.html there to see the map.`,
  ]);
}

function methodSettings(flags: ClusterFlags, planarDegrees: boolean): MethodSettings {
  const { distance, clusters, preference, minPoints, minClusterSize } = flags;
  const [height, radius] = (["height", "radius"] as const).map((name) => {
    if (flags[name]?.hasUnit && (distance === "lcss" || distance === "edr")) {
      throw new Error(
        `${flagName(name)} has a unit, but ${distance} is not a length. Give a bare number.`,
      );
    }
    return flags[name] && lengthValue(flagName(name), flags[name], planarDegrees);
  });
  return { clusters, height, preference, radius, minPoints, minClusterSize };
}
