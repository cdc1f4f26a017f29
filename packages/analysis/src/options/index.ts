// The options of every analysis, from which a front end makes its flags or its form.

export { CHECK_OPTIONS as check } from "../check/options.js";
export { CLUSTER_OPTIONS as cluster } from "../cluster/options.js";
export { CORRIDORS_OPTIONS as corridors } from "../corridors/options.js";
export { FLOWS_OPTIONS as flows } from "../flows/options.js";
export { MATRIX_OPTIONS as matrix } from "../matrix/matrix.js";
export { TRIPS_OPTIONS as trips } from "../outputs/trips.js";
export { POINTS_OPTIONS as points } from "../points/points.js";
export { PREDICT_OPTIONS as predict } from "../predict/options.js";
export { ROUTE_OPTIONS as route } from "../route/options.js";
export { SIMILAR_OPTIONS as similar } from "../similar/options.js";
export { TRIP_OPTIONS as inspect } from "../trips/options.js";
export { REDIS_OPTIONS as redis, WORKER_OPTIONS as worker } from "./redis.js";
export type { OptionGroups } from "./resolve.js";
