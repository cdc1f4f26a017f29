// A job as plain data, which a thread can be sent.
import type { LowerBounds, MatrixJob, Tile, TrajectorySet } from "@trajkit/geometry";
import type { Grid } from "./grid.js";
import type { Limit } from "./options.js";

interface KernelWork {
  readonly module: WebAssembly.Module;
  readonly parameters: readonly number[];
  /** The columns of a matrix, or the candidates of a search. */
  readonly set: TrajectorySet;
}

export interface MatrixWork extends KernelWork {
  readonly grid: Grid;
}

export interface SearchWork extends KernelWork {
  readonly bounds: LowerBounds;
  readonly directed: boolean;
  /** Measure every candidate; bound each one first; or index them, which only many queries repay. */
  readonly strategy: "scan" | "bound" | "index";
}

export type Work = MatrixWork | (SearchWork & { readonly limit: Required<Limit> });

/** A tile of a matrix, or a run of queries. */
export interface Task extends Tile {
  /** The trajectories that the task starts from, unless they are in the work's own set. */
  readonly rows?: TrajectorySet;
}

export function matrixWork({ kernel, parameters, set }: MatrixJob, grid: Grid): MatrixWork {
  return { module: kernel.module(set.space), parameters, set, grid };
}

export function searchWork(
  { kernel, parameters, set }: MatrixJob,
  strategy: SearchWork["strategy"],
): SearchWork {
  const bounds = kernel.bounds(parameters, set.space);
  const directed = kernel.symmetricForm !== undefined;
  return { module: kernel.module(set.space), parameters, set, bounds, directed, strategy };
}
