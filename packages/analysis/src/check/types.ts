export type { CheckResult } from "./check.js";
export type { CheckRow } from "./fields.js";
export type { CheckOptions } from "./options.js";
export type { CheckSummary } from "./summary.js";
