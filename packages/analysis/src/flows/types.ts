export type { FlowsResult, FlowsSummary } from "./flows.js";
export type { FlowsOptions } from "./options.js";
export type { FlowRow, PlaceRow } from "./tables.js";
