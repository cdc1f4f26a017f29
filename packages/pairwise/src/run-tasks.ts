import { checkInteger } from "@trajkit/geometry/internal";
import { Crew } from "./crew.js";
import { pause } from "./host.js";
import { defaultThreads } from "./limits.js";
import type { RunOptions } from "./options.js";
import { createSolver, type Task, type Work } from "./work.js";

// A thread takes about half this long to start.
const WORTH_THREADS_MILLISECONDS = 50;

/** Does `count` tasks on this thread and, once they prove long enough, on others. */
export async function runTasks(
  work: Work,
  count: number,
  taskAt: (index: number) => Task,
  deliver: (index: number, values: Float64Array) => void | Promise<void>,
  { threads, signal }: RunOptions,
): Promise<void> {
  if (threads !== undefined) checkInteger("threads", threads, 1);
  signal?.throwIfAborted();
  const solve = createSolver(work);
  const crew = new Crew(work, count, taskAt);
  const started = performance.now();
  let alone = true;
  signal?.addEventListener("abort", crew.interrupt);
  try {
    for (let delivered = 0; delivered < count; ) {
      signal?.throwIfAborted();
      crew.supply();
      const collected = crew.finished.shift();
      const index = collected?.[0] ?? crew.take();
      if (index === undefined) {
        await crew.news();
        continue;
      }
      await deliver(index, collected?.[1] ?? solve(taskAt(index)));
      delivered++;

      const left = ((performance.now() - started) / delivered) * crew.remaining;
      if (alone && left > WORTH_THREADS_MILLISECONDS) {
        alone = false;
        await crew.hire(Math.min(threads ?? defaultThreads(), crew.remaining) - 1);
      }
      if (!collected && delivered < count) await pause();
    }
    signal?.throwIfAborted();
  } finally {
    signal?.removeEventListener("abort", crew.interrupt);
    crew.dismiss();
  }
}
