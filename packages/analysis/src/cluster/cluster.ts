import { InputError, pairCount } from "@trajkit/geometry";
import {
  checkMethod,
  clusterTrajectories,
  estimateClustering,
  type MethodSettings,
} from "@trajkit/pipeline";
import { checkBasemap } from "@trajkit/report";
import { chooseDistance, distanceName, settleDistance, unitOf } from "../distance.js";
import { reportFrame, summaryHeader } from "../folder.js";
import type { Host } from "../host.js";
import { CLUSTERING, MODEL_FILE } from "../kinds.js";
import { DEFAULT_SEED } from "../options/common.js";
import { resolveOptions } from "../options/resolve.js";
import { noteList } from "../result.js";
import { loadTrips, type TripInput } from "../trips/load.js";
import { expectedOf } from "../trips/options.js";
import { describeInput, formatTrajectories, originName } from "../trips/summary.js";
import { assign } from "./assign.js";
import { costNotes, resultNotes, samplingNotes } from "./notes.js";
import { CLUSTER_OPTIONS, type ClusterOptions, METHOD_OPTIONS } from "./options.js";
import { clusteringReport } from "./reports.js";
import { type ClusterResult, clusterResult, countClusters, type Provenance } from "./result.js";

export async function cluster(
  host: Host,
  input: TripInput,
  options: ClusterOptions = {},
): Promise<ClusterResult> {
  const {
    assignTo,
    basemap,
    sample,
    exact,
    seed = DEFAULT_SEED,
    threads,
    signal,
    runner,
    onProgress,
  } = options;
  const distance = chooseDistance(CLUSTER_OPTIONS, options);
  if (basemap !== undefined) checkBasemap(basemap);
  if (assignTo !== undefined) return assign(host, input, assignTo, options);
  const method = checkMethod({ ...resolveOptions(METHOD_OPTIONS, options), sample, exact });

  const {
    set,
    summary: read,
    inputs,
    options: reading,
  } = await loadTrips(host, input, options, { forClustering: true });
  const settled = settleDistance(distance, options, set);
  const given: MethodSettings = resolveOptions(
    METHOD_OPTIONS,
    { ...options, method: undefined },
    settled.units,
  );
  const { notes, tell } = noteList(options);
  tell(...describeInput(read), ...settled.notes);
  const count = read.trajectories;
  if ((given.clusters ?? 0) > count) {
    throw new InputError(
      "invalid-option",
      `\`clusters\` is ${given.clusters}, but ${originName(read)} has only ${formatTrajectories(count)}.`,
    );
  }

  const job = { ...settled.settings, ...given, distance, method, seed, sample, exact, signal };
  const estimate = await estimateClustering(settled.set, job);
  tell(...samplingNotes(estimate, count, { sample, seed }));
  // The estimate differs from run to run, so it stays out of the result.
  for (const note of costNotes(estimate, count, threads)) options.onNote?.(note);
  onProgress?.(0, pairCount(estimate.matrixSize), "distances");
  const found = await clusterTrajectories(settled.set, { ...job, threads, runner, onProgress });
  const unit = unitOf(distance, set);
  tell(...resultNotes(found, unit));

  const metadata: Provenance = {
    space: reading.space,
    planarDegrees: set.degrees ?? false,
    prepare: read.prepare,
    read: expectedOf(reading, read.sources),
  };
  // Only a built-in distance has a name under which its model can be stored.
  const isStorable = typeof found.model.distance === "string";
  const summary = {
    ...summaryHeader(
      "cluster",
      CLUSTERING.files.filter((file) => isStorable || file !== MODEL_FILE),
    ),
    ...read,
    distance: distanceName(distance),
    unit,
    method,
    settings: { ...found.model.settings, ...given, ...found.chosen, seed },
    sample: found.sample?.length ?? null,
    ...found.scores,
    ...countClusters(set, found, found.model),
    choice: found.choice,
  };
  const parts = { summary, notes, set, model: { ...found.model, metadata } };
  const frame = reportFrame(inputs.map(host.nameOf), basemap);
  const exemplars = new Set(found.clusters.map(({ exemplar }) => exemplar));
  return clusterResult(
    parts,
    { ...found, exemplars },
    () => clusteringReport(parts, found, frame),
    options,
  );
}
