export type { CheckResult } from "./check.js";
export type { CheckOptions } from "./options.js";
