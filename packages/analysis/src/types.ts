// What both entries export besides their functions.
export { type ErrorCode, InputError } from "@trajkit/geometry";
export type * from "./check/types.js";
export type { ClusterOptions } from "./cluster/options.js";
export type { ClusterResult, ClusterSummary, Route, TripLabel } from "./cluster/result.js";
export type * from "./corridors/types.js";
export type * from "./flows/types.js";
export type { Inspection } from "./inspect.js";
export type { MatrixInfo, MatrixOptions, MatrixResult } from "./matrix/matrix.js";
export type { TableRow, TripRow } from "./outputs/table.js";
export type { TripsOptions, TripsResult } from "./outputs/trips.js";
export type { PointsOptions, PointsResult } from "./points/points.js";
export type * from "./predict/types.js";
export type { Result, RunOptions, Stage } from "./result.js";
export type { RouteOptions } from "./route/options.js";
export type { RouteAnswer, RouteResult } from "./route/route.js";
export type * from "./similar/types.js";
export type { TripInput, Trips } from "./trips/load.js";
export type { TripOptions } from "./trips/options.js";
