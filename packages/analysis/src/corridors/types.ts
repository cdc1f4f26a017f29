export type { CorridorsOptions } from "./options.js";
export type { CorridorsResult, CorridorsSummary } from "./result.js";
