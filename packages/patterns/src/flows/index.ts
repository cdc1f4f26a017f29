export { type FindFlowsOptions, type Flows, findFlows, type Place } from "./find-flows.js";
export type { TrackStop } from "./stays.js";
export type { Flow } from "./table.js";
export type { Zone } from "./zones.js";
