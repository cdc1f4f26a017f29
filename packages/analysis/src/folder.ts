// What the results that are folders have in common.
import { InputError, type TrajectorySet } from "@trajkit/geometry";
import { formatCount } from "@trajkit/geometry/internal";
import type { Input } from "@trajkit/io";
import { type Block, checkBasemap, loadAtlas, type Report, renderReport } from "@trajkit/report";
import { version } from "../package.json";
import type { Host } from "./host.js";
import type { ReportOptions } from "./options/common.js";
import { readOverlay } from "./overlay.js";
import type { FileContent } from "./result.js";

/** How every summary.json starts. */
export interface SummaryHeader {
  /** The kind of result, and the version of its format. */
  readonly format: string;
  readonly version: number;
  /** The version of trajkit that made it. */
  readonly trajkit: string;
  /** The names of the result's files. */
  readonly files: readonly string[];
}

const FORMAT_VERSION = 1;
const MAX_INPUTS_NAMED = 3;

export function summaryHeader(kind: string, files: readonly string[]): SummaryHeader {
  return { format: `trajkit-${kind}`, version: FORMAT_VERSION, trajkit: version, files };
}

export type ReportFrame = Pick<Report, "subtitle" | "basemap" | "overlays" | "atlas">;

/**
 * What every report has around its result: the names of the inputs, and the background of its maps,
 * which show `data`. It checks the options, so call it before the long part of a job.
 */
export async function readFrame(
  host: Host,
  inputs: readonly Input[],
  data: Pick<TrajectorySet, "space" | "coordinates">,
  { basemap, basemapCredit: credit, overlay }: ReportOptions,
): Promise<ReportFrame> {
  if (credit !== undefined && basemap === undefined)
    throw new InputError("missing-option", "`basemapCredit` needs `basemap`.");
  const names = inputs.map(host.nameOf);
  return {
    subtitle:
      names.length > MAX_INPUTS_NAMED ? formatCount(names.length, "input") : names.join(", "),
    basemap: basemap === undefined ? undefined : { url: checkBasemap(basemap), credit },
    overlays: overlay === undefined ? undefined : await readOverlay(host, overlay, data.space),
    atlas: await loadAtlas(data),
  };
}

/** The notes for a report. Its readers did not run the analysis, so advice on options is left out. */
export function reportNotes(notes: readonly string[]): string[] {
  const namesOption = /`[a-z]\w*(: [^`]*)?`/;
  return notes
    .map((note) =>
      note
        .split(/(?<=\.) /)
        .filter((sentence) => !namesOption.test(sentence))
        .join(" "),
    )
    .filter(Boolean);
}

/** How a report ends: with its settings, and its notes. */
export function closingBlocks(settings: readonly Block[], notes: readonly string[]): Block[] {
  const texts = reportNotes(notes).map((text): Block => ({ type: "text", text }));
  return [{ type: "heading", text: "Settings and notes" }, ...settings, ...texts];
}

/** The days that the trips span, as a headline figure. */
export function dateFacts(period: readonly string[] | null): Record<string, string> {
  return period
    ? { "Dates (UTC)": [...new Set(period.map((time) => time.split("T")[0]))].join(" to ") }
    : {};
}

/** A report as a file. It is drawn only when it is read. */
export function* reportFile(report: () => Report): Generator<string> {
  yield renderReport(report());
}

/** report.html and summary.json. */
export function commonFiles(
  report: () => Report,
  summary: SummaryHeader,
): Record<string, FileContent> {
  return {
    "report.html": reportFile(report),
    "summary.json": [`${JSON.stringify(summary, null, 2)}\n`],
  };
}
