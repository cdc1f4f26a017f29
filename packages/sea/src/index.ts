export { findSeaRoute, PASSAGE_NAMES, prepareSea } from "./sea.js";
export type { Sea, SeaOptions, SeaRoute } from "./types.js";
