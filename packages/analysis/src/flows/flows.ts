import type { SummaryHeader } from "../folder.js";
import type { Host } from "../host.js";
import type { Result } from "../result.js";
import type { TripInput } from "../trips/load.js";
import type { FlowsOptions } from "./options.js";

/** The result of `flows`. */
export interface FlowsResult extends Result<SummaryHeader> {}

export async function flows(
  _host: Host,
  _input: TripInput,
  _options: FlowsOptions = {},
): Promise<FlowsResult> {
  throw new Error("This analysis is not built yet.");
}
