// Assigns trips to the clusters of an earlier result, read and prepared as that result's were.
import { InputError } from "@trajkit/geometry";
import { assignTrajectories, type ClusterModel, modelFromLines } from "@trajkit/pipeline";
import type { Report } from "@trajkit/report";
import { describeDistance, withElapsedTimes } from "../distance.js";
import { reportFrame, summaryHeader } from "../folder.js";
import type { Host } from "../host.js";
import { assignment, MODEL_FILE } from "../kinds.js";
import { loadTable } from "../outputs/table.js";
import { noteList } from "../result.js";
import { checkComparable, type TripInput } from "../trips/load.js";
import { describeInput } from "../trips/summary.js";
import { movingTrips } from "./moving.js";
import { misfitNotes } from "./notes.js";
import type { ClusterOptions } from "./options.js";
import { assignmentReport } from "./reports.js";
import { type ClusterResult, clusterResult, type Provenance, summarize } from "./result.js";

export async function assign(
  host: Host,
  input: TripInput,
  earlier: NonNullable<ClusterOptions["assignTo"]>,
  options: ClusterOptions,
): Promise<ClusterResult> {
  const assignedTo = typeof earlier === "string" ? host.nameOf(earlier) : "an earlier result";
  const model = typeof earlier === "string" ? await readModel(host, earlier) : earlier?.model;
  if (!model) throw new InputError("invalid-option", "`assignTo` must be a result of cluster.");
  const { references, settings } = model;
  const stored = model.metadata as Provenance | undefined;
  const table = await loadTable(host, input, options, {
    steps: stored?.prepare ?? {},
    expected: stored?.read,
    // A planar model holds its file's own numbers, so a declared projection is not converted.
    space: references.space === "plane" ? "plane" : stored?.space,
  });
  const { set, summary: read, still, inputs } = table.loaded;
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
  const moving = movingTrips(withElapsedTimes(set, timed), still);
  const ofMoving = await assignTrajectories(moving.set, model, {
    allowNoise: stored?.allowNoise,
    threads,
    signal,
    onProgress,
  });
  tell(...misfitNotes(moving.set, ofMoving.labels, references));
  const found = moving.restore(ofMoving);
  const summary = {
    ...summaryHeader("assignment", assignment(options).files),
    ...read,
    assignedTo,
    ...describeDistance(model),
    settings,
    ...summarize(table, found, model),
  };
  const parts = { summary, notes, set, model };
  const frame = reportFrame(inputs.map(host.nameOf), basemap);
  const report = (): Report => assignmentReport(parts, found.labels, frame);
  return clusterResult(table, parts, found, report, options);
}

async function readModel(host: Host, result: string): Promise<ClusterModel> {
  return modelFromLines(host.readResult(result, MODEL_FILE)).catch((cause) => {
    const message = `Cannot use the model of ${host.nameOf(result)}. ${cause.message}`;
    throw new InputError(cause.code, message, { cause });
  });
}
