import type { SummaryHeader } from "../folder.js";
import type { Host } from "../host.js";
import type { Result } from "../result.js";
import type { TripInput } from "../trips/load.js";
import type { CheckOptions } from "./options.js";

/** The result of `check`. */
export interface CheckResult extends Result<SummaryHeader> {}

export async function check(
  _host: Host,
  _input: TripInput,
  _options: CheckOptions = {},
): Promise<CheckResult> {
  throw new Error("This analysis is not built yet.");
}
