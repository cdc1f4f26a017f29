export type { CorridorsResult } from "./corridors.js";
export type { CorridorsOptions } from "./options.js";
