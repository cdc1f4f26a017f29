// A job as plain data, and the code that does it: the same on the calling thread and in a worker.
import type { Tile, TrajectorySet } from "@trajkit/geometry";
import { KernelInstance } from "@trajkit/kernel";
import { Columns } from "./columns.js";
import { forEachRun, type Grid } from "./grid.js";
import { type Limit, Search, type Searching } from "./search.js";

/** A distance, ready to run against a set. */
export interface Measuring {
  readonly module: WebAssembly.Module;
  readonly parameters: readonly number[];
  readonly set: TrajectorySet;
}

export interface MatrixWork extends Measuring {
  readonly grid: Grid;
}

export interface SearchWork extends Searching {
  readonly limit: Required<Limit>;
}

export type Work = MatrixWork | SearchWork;

/** A tile of a matrix, or a run of queries. */
export interface Task extends Tile {
  /** The trajectories that the task starts from, unless they are in the work's own set. */
  readonly rows?: TrajectorySet;
}

/** Does a task. The result is valid until the next call. */
export type Solver = (task: Task) => Float64Array;

export function createSolver(work: Work): Solver {
  return "grid" in work ? matrixSolver(work) : searchSolver(work);
}

function matrixSolver({ module, parameters, set, grid }: MatrixWork): Solver {
  const instance = new KernelInstance(module).reset(parameters);
  const columns = new Columns(instance, set);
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
function searchSolver(work: SearchWork): Solver {
  const search = new Search(work, true);
  return ({ start, end, rows }) => {
    const flat: number[] = [];
    for (let query = 0; rows && query < end - start; query++) {
      const found = search.find(rows, query, work.limit);
      flat.push(found.length);
      for (const { index, distance } of found) flat.push(index, distance);
    }
    return Float64Array.from(flat);
  };
}
