// Assigns trips to the clusters of an earlier result, read and prepared as that result's were.
import { InputError } from "@trajkit/geometry";
import {
  assignTrajectories,
  type ClusterModel,
  distanceNamed,
  modelFromLines,
} from "@trajkit/pipeline";
import { DISTANCE_OPTIONS, distanceName, unitOf, withElapsedTimes } from "../distance.js";
import { reportFrame, summaryHeader } from "../folder.js";
import type { Host } from "../host.js";
import { ASSIGNMENT } from "../kinds.js";
import { checkExclusive } from "../options/resolve.js";
import { noteList } from "../result.js";
import { checkComparable, loadTrips, type TripInput } from "../trips/load.js";
import { describeInput } from "../trips/summary.js";
import { type ClusterOptions, METHOD_OPTIONS, SAMPLE_OPTIONS } from "./options.js";
import { assignmentReport } from "./reports.js";
import { type ClusterResult, clusterResult, countClusters, type Provenance } from "./result.js";

/** What an earlier result has settled. */
const SETTLED = Object.keys({ ...DISTANCE_OPTIONS, ...METHOD_OPTIONS, ...SAMPLE_OPTIONS });

export async function assign(
  host: Host,
  input: TripInput,
  earlier: NonNullable<ClusterOptions["assignTo"]>,
  options: ClusterOptions,
): Promise<ClusterResult> {
  checkExclusive(options, "assignTo", [...SETTLED, "runner"]);
  const assignedTo = typeof earlier === "string" ? host.nameOf(earlier) : "an earlier result";
  const model = typeof earlier === "string" ? await readModel(host, earlier) : earlier.model;
  const { references, settings } = model;
  const stored = model.metadata as Provenance | undefined;
  const {
    set,
    summary: read,
    inputs,
  } = await loadTrips(host, input, options, {
    steps: stored?.prepare ?? {},
    expected: stored?.read,
    // A planar model holds its file's own numbers, so a declared projection is not converted.
    space: references.space === "plane" ? "plane" : stored?.space,
  });
  const degrees = stored?.planarDegrees ?? set.degrees;
  checkComparable(
    `The clusters of ${assignedTo} were made from`,
    { space: references.space, degrees },
    set,
  );
  const { notes, tell } = noteList(options);
  tell(...describeInput(read));

  const { threads, signal, onProgress, basemap } = options;
  const timed = references.times !== undefined && settings.timeWindow !== undefined;
  const assignment = await assignTrajectories(withElapsedTimes(set, timed), model, {
    threads,
    signal,
    onProgress,
  });
  const distance =
    typeof model.distance === "string" ? distanceNamed(model.distance) : model.distance;
  const summary = {
    ...summaryHeader("assignment", ASSIGNMENT.files),
    ...read,
    assignedTo,
    distance: distanceName(distance),
    unit: unitOf(distance, set),
    settings,
    ...countClusters(set, assignment, model),
  };
  const parts = { summary, notes, set, model };
  const frame = reportFrame(inputs.map(host.nameOf), basemap);
  return clusterResult(
    parts,
    assignment,
    () => assignmentReport(parts, assignment.labels, frame),
    options,
  );
}

async function readModel(host: Host, result: string): Promise<ClusterModel> {
  return modelFromLines(host.readModel(result)).catch((cause) => {
    const message = `Cannot use the model of ${host.nameOf(result)}. ${cause.message}`;
    throw new InputError(cause.syscall ? "file-access" : cause.code, message, {
      cause,
    });
  });
}
