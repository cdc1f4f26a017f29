import { type MatrixJob, type Tile, trajectoryCount } from "@trajkit/geometry";
import { checkInteger } from "@trajkit/geometry/internal";
import { condensedGrid } from "./grid.js";
import { measuringOf } from "./inputs.js";
import { defaultThreads } from "./limits.js";
import type { RunOptions } from "./options.js";
import { borrowThread } from "./pool.js";
import { createSolver, type Solver, type Work } from "./work.js";
import type { Request } from "./worker.inline.js";

/** A set that stays prepared on worker threads, for tiles that are not known in advance. */
export interface TileSolver {
  /** The values of a tile of the condensed matrix. Calls may overlap. */
  solve(tile: Tile): Promise<Float64Array>;
  /** Stops the threads. Call it when no tile is open. */
  close(): void;
}

interface Lane {
  /** What waits for each answer of the thread, oldest first. It gets null if the thread fails. */
  readonly waiting: ((values: Float64Array | null) => void)[];
  ask(request: Request): Promise<Float64Array | null>;
  stop(): void;
}

/** Prepares a job on `threads` worker threads, which leaves the calling thread free to talk. */
export async function createTileSolver(
  job: MatrixJob,
  { threads }: Pick<RunOptions, "threads"> = {},
): Promise<TileSolver> {
  const work = { ...measuringOf(job), grid: condensedGrid(trajectoryCount(job.set)) };
  const length = checkInteger("threads", threads ?? defaultThreads(), 1);
  const lanes = await Promise.all(Array.from({ length }, () => openLane(work)));
  let solveHere: Solver | undefined;
  return {
    async solve(task) {
      const freest = lanes.reduce((a, b) => (b.waiting.length < a.waiting.length ? b : a));
      const values = await freest.ask({ task });
      if (values) return values;
      // This thread either succeeds where the other failed, or throws the reason.
      solveHere ??= createSolver(work);
      return solveHere(task).slice();
    },
    close() {
      for (const lane of lanes) lane.stop();
    },
  };
}

async function openLane(work: Work): Promise<Lane> {
  const thread = await borrowThread();
  const waiting: Lane["waiting"] = [];
  let failed = false;
  thread.listen(
    (values) => waiting.shift()?.(values as Float64Array | null),
    () => {
      failed = true;
      for (const answer of waiting.splice(0)) answer(null);
    },
  );
  const ask: Lane["ask"] = async (request) => {
    if (failed) return null;
    thread.send(request);
    return new Promise((answer) => waiting.push(answer));
  };
  await ask({ work });
  return { waiting, ask, stop: thread.stop };
}
