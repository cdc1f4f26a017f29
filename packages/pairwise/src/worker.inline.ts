// The worker thread. It knows no distance: each job brings its compiled kernel.
import { InputError } from "@trajkit/geometry";
import { createSolver, type Solver } from "./solver.js";
import type { Task, Work } from "./work.js";

/** New work, a task, or the end of the work. */
export type Request = { work: Work } | { task: Task } | null;

/** A task's values, null once new work is loaded, or a fault in the input. */
export type Reply = Float64Array | null | Pick<InputError, "code" | "message">;

declare const port: MessagePort;

let solve: Solver | undefined;

port.onmessage = ({ data }: MessageEvent<Request>) => {
  try {
    if (data === null) {
      solve = undefined;
    } else if ("work" in data) {
      solve = createSolver(data.work);
      port.postMessage(null);
    } else if (solve) {
      const values = solve(data.task).slice();
      port.postMessage(values, [values.buffer]);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    port.postMessage({ code: error.code, message: error.message } satisfies Reply);
  }
};
