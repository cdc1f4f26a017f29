// Every analysis, for one host. Each loads its code when it is first called, so that a small job
// does not wait for the planner or the report.
import type { Input } from "@trajkit/io";
import type { CheckOptions, CheckResult } from "./check/types.js";
import type { ClusterOptions } from "./cluster/options.js";
import type { ClusterResult } from "./cluster/result.js";
import type { CorridorsOptions, CorridorsResult } from "./corridors/types.js";
import type { FlowsOptions, FlowsResult } from "./flows/types.js";
import type { Host } from "./host.js";
import type { Inspection } from "./inspect.js";
import type { Layer } from "./layer.js";
import type { MatrixOptions, MatrixResult } from "./matrix/matrix.js";
import type { TripsOptions, TripsResult } from "./outputs/trips.js";
import type { PointsOptions, PointsResult } from "./points/points.js";
import type { PredictOptions, PredictResult } from "./predict/types.js";
import type { RunOptions } from "./result.js";
import type { RouteOptions } from "./route/options.js";
import type { RouteResult } from "./route/route.js";
import type { SimilarOptions, SimilarResult } from "./similar/types.js";
import type { TripInput, Trips } from "./trips/load.js";
import type { TripOptions } from "./trips/options.js";

export interface Analyses {
  /** Reads tracks, and prepares them into trips. Limits that the options leave open are derived. */
  readTrips(input: TripInput, options?: TripOptions & RunOptions): Promise<Trips>;
  /** Says what the input holds, and what preparing it needs. */
  inspect(input: TripInput, options?: TripOptions & RunOptions): Promise<Inspection>;
  /** Cuts tracks into trips and stops, and lists them. */
  trips(input: TripInput, options?: TripsOptions): Promise<TripsResult>;
  /** Groups trips into routes, or assigns them to an earlier result's. */
  cluster(input: TripInput, options?: ClusterOptions): Promise<ClusterResult>;
  /** Finds the places where trips start, end and stop, and counts the trips between them. */
  flows(input: TripInput, options?: FlowsOptions): Promise<FlowsResult>;
  /** Finds the stretches that many trips share, as a network. */
  corridors(input: TripInput, options?: CorridorsOptions): Promise<CorridorsResult>;
  /** Says of each trip whether it is abnormal, why, and where. */
  check(input: TripInput, options?: CheckOptions): Promise<CheckResult>;
  /** The distances between all pairs of trips, with their points as given. */
  matrix(input: TripInput, options?: MatrixOptions): Promise<MatrixResult>;
  /** The trips that are most like a given one, nearest first, prepared as `cluster` prepares them. */
  similar(input: TripInput, options: SimilarOptions): Promise<SimilarResult>;
  /** Forecasts where unfinished trips are going, from finished ones. */
  predict(input: TripInput, options: PredictOptions): Promise<PredictResult>;
  /** Finds the hot spots among points, and outlines them. */
  points(input: Input, options?: PointsOptions): Promise<PointsResult>;
  /** Plans routes round obstacles and through weighted regions. With `sea`, they may be none. */
  route(obstacles: Layer | readonly Layer[], options: RouteOptions): Promise<RouteResult>;
}

export function analyses(host: Host): Analyses {
  return {
    readTrips: async (...call) => (await import("./trips/load.js")).readTrips(host, ...call),
    inspect: async (...call) => (await import("./inspect.js")).inspect(host, ...call),
    trips: async (...call) => (await import("./outputs/trips.js")).trips(host, ...call),
    cluster: async (...call) => (await import("./cluster/cluster.js")).cluster(host, ...call),
    flows: async (...call) => (await import("./flows/flows.js")).flows(host, ...call),
    corridors: async (...call) =>
      (await import("./corridors/corridors.js")).corridors(host, ...call),
    check: async (...call) => (await import("./check/check.js")).check(host, ...call),
    matrix: async (...call) => (await import("./matrix/matrix.js")).matrix(host, ...call),
    similar: async (...call) => (await import("./similar/similar.js")).similar(host, ...call),
    predict: async (...call) => (await import("./predict/predict.js")).predict(host, ...call),
    points: async (...call) => (await import("./points/points.js")).points(host, ...call),
    route: async (...call) => (await import("./route/route.js")).route(host, ...call),
  };
}
