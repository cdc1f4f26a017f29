import type { ProgressOptions, SpaceOptions, TileRunner } from "@trajkit/geometry";

/** How to run a job. The distance's own options go in the same object. */
export interface PairwiseOptions extends SpaceOptions, ProgressOptions {
  /**
   * The most threads that compute at once; by default, one for each processor. Results do not
   * depend on it. Small jobs and your own functions run on the calling thread alone.
   */
  readonly threads?: number;
}

export interface MatrixOptions extends PairwiseOptions {
  /** Computes the tiles elsewhere, such as on other machines. For built-in distances only. */
  readonly runner?: TileRunner;
}

/** How many neighbours to find. With both set, both hold; with neither, the nearest one is found. */
export interface Limit {
  /** At most this many. */
  readonly k?: number;
  /** All at this distance or less. */
  readonly radius?: number;
}

export const RUN_OPTIONS = ["threads", "signal", "onProgress"];
export const LIMIT_OPTIONS = ["k", "radius"];
