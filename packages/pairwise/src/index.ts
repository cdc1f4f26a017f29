export { type CrossDistances, crossDistances } from "./cross-distances.js";
export { distanceMatrix } from "./distance-matrix.js";
export { localRunner } from "./local-runner.js";
export { createSearch, type NearestOptions, nearest } from "./nearest.js";
export type { MatrixOptions, RunOptions } from "./options.js";
export type { Limit, Neighbour } from "./search.js";
export { type StreamOptions, streamMatrix } from "./stream-matrix.js";
