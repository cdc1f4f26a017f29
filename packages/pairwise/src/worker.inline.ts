// The worker thread. It knows no distance: each job brings its compiled kernel.
import { createSolver, type Solver } from "./solver.js";
import type { Task, Work } from "./work.js";

/** New work, which is answered with null once it is loaded; a task; or the end of the work. */
export type Request = { work: Work } | { task: Task } | null;

declare const port: MessagePort;

let solve: Solver | undefined;

port.onmessage = ({ data }: MessageEvent<Request>) => {
  if (data === null) {
    solve = undefined;
  } else if ("work" in data) {
    solve = createSolver(data.work);
    port.postMessage(null);
  } else if (solve) {
    const values = solve(data.task).slice();
    port.postMessage(values, [values.buffer]);
  }
};
