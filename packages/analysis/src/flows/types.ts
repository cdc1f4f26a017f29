export type { FlowsResult } from "./flows.js";
export type { FlowsOptions } from "./options.js";
