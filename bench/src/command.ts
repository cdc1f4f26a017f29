// Runs the built command line as a user would, on files in a scratch folder.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { csvChunks } from "@trajkit/io";
import { writeFileAtomically } from "@trajkit/io/node";

/** The command line's script. */
export const TRAJKIT = createRequire(import.meta.url)
  .resolve("trajkit")
  .replace(/index\.js$/, "main.js");

// On Linux, maxRSS starts at the size of the parent process; VmHWM is the program's own.
const REPORT_PEAK = `data:text/javascript,import { readFileSync, writeSync } from "node:fs";
  const peak = () => process.platform !== "linux" ? process.resourceUsage().maxRSS
    : parseInt(readFileSync("/proc/self/status", "utf8").split("VmHWM:")[1]);
  process.on("exit", () => writeSync(3, peak() + " "));`.replaceAll("?", "%3F");

/** What one run took and printed. */
export interface Run {
  readonly seconds: number;
  /** Peak resident memory. */
  readonly megabytes: number;
  readonly stdout: string;
}

/** Runs `trajkit` to its end, and throws if it fails. */
export function runTrajkit(...args: string[]): Run {
  return runScript(TRAJKIT, ...args);
}

/** The same for any Node script. */
export function runScript(script: string, ...args: string[]): Run {
  const start = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ["--import", REPORT_PEAK, script, ...args],
    {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      maxBuffer: 2 ** 28,
    },
  );
  const seconds = (performance.now() - start) / 1000;
  const [, stdout, stderr, peaks] = output.map(String);
  if (status !== 0) throw new Error(`${script} ${args.join(" ")} failed: ${stderr}`);
  // Every thread reports, in kibibytes.
  return { seconds, stdout, megabytes: (Math.max(...peaks.split(" ").map(Number)) * 1024) / 1e6 };
}

/** A function that gives paths in a new folder, which is removed when the process ends. */
export function scratchPaths(): (name: string) => string {
  const folder = mkdtempSync(join(tmpdir(), "trajkit-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return (name) => join(folder, name);
}

/** Writes a set as `id,lon,lat` or `id,x,y`, and returns the path. */
export async function writeTrips(path: string, set: TrajectorySet): Promise<string> {
  function* rows(): Generator<number[]> {
    for (let trip = 0; trip < trajectoryCount(set); trip++) {
      for (let point = set.offsets[trip]; point < set.offsets[trip + 1]; point++) {
        yield [trip, set.coordinates[2 * point], set.coordinates[2 * point + 1]];
      }
    }
  }
  const header = set.space === "sphere" ? ["id", "lon", "lat"] : ["id", "x", "y"];
  await writeFileAtomically(path, csvChunks(header, rows()));
  return path;
}
