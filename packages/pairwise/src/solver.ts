// The code that does a task: the same on the calling thread and in a worker.
import { KernelInstance } from "@trajkit/kernel";
import { forEachRun, type Grid } from "./grid.js";
import type { Limit } from "./options.js";
import { PreparedColumns } from "./prepared-columns.js";
import { Search } from "./search.js";
import type { Task, Work } from "./work.js";

/** Does a task. The result is valid until the next call. */
export type Solver = (task: Task) => Float64Array;

export function createSolver(work: Work, instance = new KernelInstance(work.module)): Solver {
  return "grid" in work
    ? matrixSolver(work, instance)
    : searchSolver(new Search(work, instance), work.limit);
}

function matrixSolver(
  { parameters, set, grid }: Work<{ grid: Grid }>,
  instance: KernelInstance,
): Solver {
  const columns = new PreparedColumns(instance.reset(parameters), set);
  const loaded = instance.exports.mark();
  let buffer = new Float64Array(0);
  return (task) => {
    const length = task.end - task.start;
    if (buffer.length < length) buffer = new Float64Array(length);
    let nextRow = 0;
    forEachRun(grid, task, (row, from, to, at) => {
      const track = task.rows ? instance.load(task.rows, nextRow++) : columns.tracks[row];
      columns.measure(track, from, to, buffer, at);
      instance.exports.release(loaded);
    });
    return buffer.subarray(0, length);
  };
}

/** Each query gives its number of neighbours, and then the index and distance of each. */
function searchSolver(search: Search, limit: Required<Limit>): Solver {
  return ({ start, end, rows }) => {
    const flat: number[] = [];
    for (let query = 0; rows && query < end - start; query++) {
      const found = search.find(rows, query, limit);
      flat.push(found.length);
      for (const { index, distance } of found) flat.push(index, distance);
    }
    return Float64Array.from(flat);
  };
}
