import type { RunOptions, Stage } from "@trajkit/analysis/node";
import { formatDuration } from "@trajkit/geometry/internal";
import { clearStatus, showStatus } from "./terminal.js";

const BAR_WIDTH = 24;
const REDRAW_MILLISECONDS = 100;
const LABELS: Record<Stage, string> = {
  distances: "Distances",
  assignment: "Assigning",
  routes: "Routes",
  places: "Places",
  corridors: "Corridors",
  checking: "Checking",
  writing: "Writing",
};

/** An `onProgress` that draws a bar with the time left. It draws nothing unless on a terminal. */
export function progressBar(): NonNullable<RunOptions["onProgress"]> {
  let first: { stage: Stage; time: number; done: number } | undefined;
  let drawnAt = performance.now();
  return (done, total, stage) => {
    if (!process.stderr.isTTY) return;
    if (done >= total) return clearStatus();
    const time = performance.now();
    if (first?.stage !== stage) first = { stage, time, done };
    if (time - drawnAt < REDRAW_MILLISECONDS || done === first.done) return;
    drawnAt = time;
    const bar = "█".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
    const secondsLeft = (((time - first.time) / 1000) * (total - done)) / (done - first.done);
    showStatus(
      `${LABELS[stage]} ${bar} ${Math.floor((100 * done) / total)}%, ${formatDuration(secondsLeft)} left`,
    );
  };
}
