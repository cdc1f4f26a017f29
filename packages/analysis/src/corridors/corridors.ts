import type { SummaryHeader } from "../folder.js";
import type { Host } from "../host.js";
import type { Result } from "../result.js";
import type { TripInput } from "../trips/load.js";
import type { CorridorsOptions } from "./options.js";

/** The result of `corridors`. */
export interface CorridorsResult extends Result<SummaryHeader> {}

export async function corridors(
  _host: Host,
  _input: TripInput,
  _options: CorridorsOptions = {},
): Promise<CorridorsResult> {
  throw new Error("This analysis is not built yet.");
}
