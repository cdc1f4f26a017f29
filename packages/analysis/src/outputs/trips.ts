// The analysis `trips`: raw tracks as a table of trips and a table of stops.
import { trajectoryCount } from "@trajkit/geometry";
import { formatCount, formatDuration, formatLength, median } from "@trajkit/geometry/internal";
import { type Block, checkBasemap, type Report } from "@trajkit/report";
import {
  closingBlocks,
  commonFiles,
  dateFacts,
  type ReportFrame,
  reportFrame,
  type SummaryHeader,
  summaryHeader,
} from "../folder.js";
import type { Host } from "../host.js";
import { tripList } from "../kinds.js";
import { checkGroups, type OptionGroups } from "../options/resolve.js";
import { noteList, type Result, type RunOptions } from "../result.js";
import type { TripInput } from "../trips/load.js";
import { TRIP_OPTIONS, type TripOptions } from "../trips/options.js";
import { describeInput, type InputSummary } from "../trips/summary.js";
import { OUTPUT_OPTIONS, type OutputOptions } from "./options.js";
import { repeatSettings, type StoredSettings, settingsTable, storedSettings } from "./settings.js";
import { lazyTables, loadTable, type Tables, type TripTable, tableFiles } from "./table.js";

const LISTED_STOPS = 20;

export const TRIPS_OPTIONS: OptionGroups = { Options: OUTPUT_OPTIONS, ...TRIP_OPTIONS };

/** The options of `trips`. */
export interface TripsOptions extends TripOptions, OutputOptions, RunOptions {}

export interface TripsSummary extends SummaryHeader, InputSummary, StoredSettings {
  readonly period: TripTable["period"];
  /** How many stops there are, and how many of the trips stand still. */
  readonly stops: number;
  readonly still: number;
}

/** The result of `trips`. */
export interface TripsResult extends Result<TripsSummary>, Tables {}

export async function trips(
  host: Host,
  input: TripInput,
  given: TripsOptions = {},
): Promise<TripsResult> {
  const [options, defaults] = await repeatSettings(host, given, TRIPS_OPTIONS);
  checkGroups(TRIPS_OPTIONS, options);
  if (options.basemap !== undefined) checkBasemap(options.basemap);
  const table = await loadTable(host, input, options, defaults);
  const { loaded } = table;
  const { notes, tell } = noteList(options);
  tell(...describeInput(loaded.summary));
  const summary = {
    ...summaryHeader("trips", tripList(options).files),
    ...loaded.summary,
    ...storedSettings(loaded),
    period: table.period,
    stops: loaded.stops.length,
    still: loaded.still.reduce((count, isStill) => count + isStill, 0),
  };
  const frame = reportFrame(loaded.inputs.map(host.nameOf), options.basemap);
  return Object.assign(lazyTables(table, {}), {
    summary,
    notes,
    files: () => ({
      ...tableFiles(table, { name: "trips", paths: loaded.set }, options),
      ...commonFiles(() => tripsReport(table, summary, notes, frame), summary),
    }),
  });
}

function tripsReport(
  { loaded, lengths }: TripTable,
  summary: TripsSummary,
  notes: readonly string[],
  frame: ReportFrame,
): Report {
  const { set, trips, stops } = loaded;
  const { space, offsets, times } = trips;
  const durations =
    times && lengths.map((_, trip) => times[offsets[trip + 1] - 1] - times[offsets[trip]]);
  const stay = ({ start, end }: (typeof stops)[number]): number => end - start;
  const longest = stops.toSorted((a, b) => stay(b) - stay(a)).slice(0, LISTED_STOPS);
  const stopTable: Block = {
    type: "table",
    title: "The longest stops",
    columns: ["Track", summary.period ? "Start (UTC)" : "Start", "Duration", "Place"],
    rows: longest.map((stop) => [
      stop.source,
      summary.period
        ? new Date(1000 * stop.start).toISOString().slice(0, 16).replace("T", " ")
        : stop.start,
      formatDuration(stay(stop)),
      stop.position.map((value) => Number(value.toPrecision(7))).join(", "),
    ]),
  };
  const facts = {
    Trips: trajectoryCount(set),
    Stops: stops.length,
    "Median length": formatLength(median(lengths.slice()), space),
    ...(durations && { "Median duration": formatDuration(median(durations)) }),
    ...dateFacts(summary.period),
  };
  return {
    title: `${formatCount(facts.Trips, "trip")} and ${formatCount(stops.length, "stop")}`,
    ...frame,
    blocks: [
      { type: "facts", facts },
      {
        type: "map",
        space,
        layers: [
          { type: "lines", name: "Trips", data: set },
          ...(stops.length > 0
            ? [
                {
                  type: "points",
                  name: "Stops",
                  color: "#c2410c",
                  data: Float64Array.from(stops.flatMap(({ position }) => position)),
                  labels: stops.map((stop) => `${stop.source}, ${formatDuration(stay(stop))}`),
                } as const,
              ]
            : []),
        ],
      },
      ...(stops.length > 0 ? [stopTable] : []),
      ...closingBlocks(settingsTable(summary.prepare, space, summary.options), notes),
    ],
  };
}
