export type { Anomaly } from "./anomaly.js";
export type { Reason } from "./explain.js";
export {
  type Anomalies,
  type AnomalyOptions,
  DEFAULT_FALSE_ALARMS,
  findAnomalies,
} from "./find-anomalies.js";
