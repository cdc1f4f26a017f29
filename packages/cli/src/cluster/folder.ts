// The folder that `trajkit cluster` writes.
import { createReadStream, existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { idOf, type Space, type TrajectorySet } from "@trajkit/geometry";
import {
  type CsvValue,
  csvChunks,
  geoJsonChunks,
  type PrepareOptions,
  trajectoryFeatures,
} from "@trajkit/io";
import { checkResultFolder, writeFolderAtomically } from "@trajkit/io/node";
import {
  type Assignment,
  type ClusterModel,
  modelFromLines,
  modelToLines,
} from "@trajkit/pipeline";
import { checkBasemap, type Report, renderReport } from "@trajkit/report";
import type { ClusterFlags } from "../commands/cluster.js";
import { progressBar } from "../shared/terminal.js";

const MODEL = "model.jsonl";
const FILES = ["labels.csv", "clusters.geojson", "report.html", MODEL, "summary.json"] as const;

/** How a result's input was read, so that later input is treated alike. */
export interface Reading {
  /** The value of `--space`. */
  readonly space?: Space;
  readonly planarDegrees: boolean;
  readonly prepare: PrepareOptions;
}

/** A model as the command line stores it. */
export interface StoredModel extends ClusterModel {
  readonly metadata?: Reading;
}

/** All that goes into the folder. */
export interface Results {
  readonly set: TrajectorySet;
  readonly assignment: Assignment;
  readonly summary: object;
  readonly report: Report;
  /** The indices of the exemplars, and the model. An assignment to an earlier result has neither. */
  readonly exemplars?: readonly number[];
  readonly model?: StoredModel;
}

/**
 * Throws on what would fail, or replace an input, when the results are written. Call it before
 * reading, and again with the files that were found in input folders.
 */
export function checkFolder(
  { out, basemap, assignTo }: ClusterFlags,
  inputs: readonly string[],
): void {
  if (basemap !== undefined) checkBasemap(basemap);
  checkResultFolder(
    out,
    assignTo
      ? {
          name: "assignment",
          files: FILES.filter((file) => file !== MODEL),
          marker: ["summary.json", /^ {2}"assignedTo":/m],
        }
      : { name: "clustering", files: FILES, marker: ["summary.json", /^ {2}"silhouette":/m] },
    inputs,
  );
}

/** Writes every file of a result, or none. */
export async function writeResults(folder: string, results: Results): Promise<void> {
  const { set, assignment, summary, report, model } = results;
  const { labels, outlierScores } = assignment;
  const exemplars = new Set(results.exemplars);
  const showProgress = progressBar("Writing");
  const features = trajectoryFeatures(set, (index) => {
    showProgress(index + 1, labels.length);
    return {
      cluster: labels[index],
      exemplar: exemplars.has(index),
      outlierScore: outlierScores[index],
    };
  });
  function* rows(): Generator<CsvValue[]> {
    for (let index = 0; index < labels.length; index++) {
      const id = idOf(set, index);
      yield model ? [id, labels[index]] : [id, labels[index], outlierScores[index]];
    }
  }
  await writeFolderAtomically(folder, {
    "labels.csv": csvChunks(model ? ["id", "cluster"] : ["id", "cluster", "distance"], rows()),
    "clusters.geojson": geoJsonChunks(features, set),
    "report.html": renderReport(report),
    ...(model && { [MODEL]: modelToLines(model) }),
    "summary.json": `${JSON.stringify(summary, null, 2)}\n`,
  });
}

/** The model in the folder of an earlier result. */
export async function readModel(folder: string): Promise<StoredModel> {
  const path = join(folder, MODEL);
  if (!existsSync(path)) {
    throw new Error(
      `${path} does not exist. --assign-to takes the --out folder of an earlier trajkit cluster.`,
    );
  }
  try {
    return (await modelFromLines(
      createInterface({ input: createReadStream(path) }),
    )) as StoredModel;
  } catch (cause) {
    throw new Error(`Cannot use ${path}. ${(cause as Error).message}`, { cause });
  }
}
