// Results as lines for a terminal.
export * from "./check.js";
export * from "./cluster.js";
export * from "./corridors.js";
export * from "./flows.js";
export * from "./inspect.js";
export * from "./matrix.js";
export * from "./points.js";
export * from "./predict.js";
export * from "./route.js";
export * from "./similar.js";
export * from "./trips.js";
