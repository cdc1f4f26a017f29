import { type MatrixJob, type Tile, trajectoryCount } from "@trajkit/geometry";
import type { Deliver } from "../grid.js";
import { Scheduler } from "../scheduler.js";

/** A set that stays prepared on worker threads, for tiles that are not known in advance. */
export interface TileSolver {
  /** The values of a tile of the condensed matrix. Calls may overlap. */
  solve(tile: Tile): Promise<Float64Array>;
  /** Stops the threads. A tile that is still open is never answered. */
  close(): void;
}

/** Prepares a job on `threads` worker threads, which leaves the calling thread free for I/O. */
export function createTileSolver(job: MatrixJob, threads: number): TileSolver {
  const open = new Map<Tile, (outcome: Float64Array | Promise<Float64Array>) => void>();
  const deliver: Deliver = (tile, values) => {
    open.get(tile)?.(values.slice());
    open.delete(tile);
  };
  const size = trajectoryCount(job.set);
  const goal = { grid: { rows: size, columns: size, condensed: true } };
  const closing = new AbortController();
  const { signal } = closing;
  const scheduler = new Scheduler({ job, goal, deliver }, "open-ended", { threads, signal });
  let failure: Promise<never> | undefined;
  const running = scheduler.run() as Promise<never>;
  running.catch(() => {
    if (signal.aborted) return;
    failure = running;
    for (const settle of open.values()) settle(failure);
  });
  return {
    solve: ({ start, end }) =>
      failure ??
      new Promise((settle) => {
        const tile = { start, end };
        open.set(tile, settle);
        scheduler.add(tile);
      }),
    close: () => closing.abort(),
  };
}
