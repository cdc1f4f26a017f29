export {
  type ForecastError,
  type ForecastErrorOptions,
  forecastErrors,
  tripStarts,
} from "./forecast-errors.js";
export { createForecaster } from "./forecaster.js";
export { learnForecastParameters } from "./parameters.js";
export type {
  Alternative,
  Arrival,
  Forecast,
  Forecaster,
  ForecasterOptions,
  ForecastParameters,
  LearningOptions,
  PathPoint,
  PredictOptions,
} from "./types.js";
