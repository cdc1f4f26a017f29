// Where the trips come from. The real ones may not be redistributed, so the default is simulated.
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import type { TrajectorySet } from "@trajkit/geometry";
import { type FilterOptions, prepare } from "@trajkit/io";
import { readTrajectoryFiles } from "@trajkit/io/node";
import { formatValue } from "@trajkit/report";
import { downloadOnce, isPinned, type PinnedFile } from "./download.js";
import { shareable } from "./messages.js";
import { STATION, simulateTrips } from "./simulation.js";

export interface Source {
  /** Names the trips in everything that is printed or drawn. */
  readonly name: string;
  readonly credit?: string;
  readonly set: TrajectorySet;
  /** What was left out, by reason. */
  readonly dropped: Readonly<Record<string, number>>;
  readonly notes: readonly string[];
  /** Each trip's true route, where it is known. */
  readonly routes?: Int32Array;
}

const AUTHORS_FILE: PinnedFile = {
  url:
    process.env.TRAJKIT_PAPER_URL ||
    "https://raw.githubusercontent.com/bguillouet/traj-dist/05893c52078fde5bd6ae9efd5e52178e5bd9a85c/data/benchmark_trajectories.pkl",
  sha256: "928801a6c2facdfb709a47bd9b79e4d9abee3c773e356555bcf932d846a84343",
};

const CABSPOTTING_CREDIT =
  "San Francisco taxi GPS: Piorkowski, Sarafijanovic-Djukic and Grossglauser, CRAWDAD epfl/mobility, doi:10.15783/C7J010.";

/** The hired trips that the paper's authors keep in their later work. */
const STATION_TRIPS: FilterOptions = {
  minPoints: 3,
  start: [STATION[0] - 0.001, STATION[1] - 0.0005, STATION[0] + 0.001, STATION[1] + 0.0005],
  maxStepSpeed: 25,
  within: [-122.45752, 37.74752, -122.37101, 37.8163],
};

/** The trips that `--data` names: none for the simulation, "paper", a file or a folder. */
export async function loadSource(data: string | undefined, seed: number): Promise<Source> {
  if (data === undefined) {
    return {
      ...simulateTrips({ seed }),
      name: `a simulated city (seed ${seed})`,
      dropped: {},
      notes: [],
    };
  }
  if (data !== "paper") return readSource(data);
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const path = join(cache, "trajkit", "benchmark_trajectories.pkl");
  await downloadOnce(AUTHORS_FILE, path);
  return readSource(path);
}

/** Sentences on what the reading left out or assumed. */
export function remarksOn({ dropped, notes }: Source): string[] {
  const counts = Object.entries(dropped).map(
    ([reason, count]) => `${reason}: ${formatValue(count)}`,
  );
  return [...(counts.length > 0 ? [`Dropped ${counts.join("; ")}.`] : []), ...notes];
}

async function readSource(path: string): Promise<Source> {
  const { set, sources, dropped, notes } = await readTrajectoryFiles(path);
  const source = { name: basename(resolve(path)), set, dropped, notes: shareable(notes, path) };
  if (sources.every(({ format }) => format === "cabspotting")) {
    const raw = await readTrajectoryFiles(path, { occupancy: true });
    const cut = prepare(raw.set, { splitOccupancy: true, filter: STATION_TRIPS });
    return {
      name: `the raw cab files in ${source.name}, cut at the Caltrain station`,
      credit: CABSPOTTING_CREDIT,
      set: cut.set,
      dropped: { ...raw.dropped, ...cut.dropped },
      notes: shareable(raw.notes, path),
    };
  }
  if (path === "-" || !statSync(path).isFile() || !(await isPinned(path, AUTHORS_FILE)))
    return source;
  const credit = `${CABSPOTTING_CREDIT} The trips were cut and published by the paper's authors, with traj-dist.`;
  return { ...source, name: "the authors' Caltrain data", credit };
}
