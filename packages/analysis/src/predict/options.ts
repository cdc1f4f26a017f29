export { PREDICT_OPTIONS } from "./predict.js";
