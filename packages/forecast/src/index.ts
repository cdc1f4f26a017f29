export {
  type ForecastError,
  type ForecastErrorOptions,
  forecastErrors,
  tripStarts,
} from "./forecast-errors.js";
export { createForecaster } from "./forecaster.js";
export type {
  Alternative,
  Forecast,
  Forecaster,
  ForecasterOptions,
  PredictOptions,
} from "./types.js";
