export type { PredictOptions, PredictResult } from "./predict.js";
