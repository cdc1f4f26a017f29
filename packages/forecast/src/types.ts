import type { Space, SpaceOptions, Trajectories, Trajectory } from "@trajkit/geometry";
import type { JobOptions } from "@trajkit/pipeline";

/** The options of `learnForecastParameters`. */
export interface LearningOptions extends SpaceOptions {
  /** How near to an alternative a trip must end to count as going there. By default, a tenth of the median trip's length. */
  readonly radius?: number;
  readonly seed?: number;
}

/** What is learnt from a history. It is plain JSON, to be stored as it is. */
export interface ForecastParameters {
  readonly version: number;
  /** The weights of the features in the vote on the destination, and in that on the arrival time. */
  readonly weights: readonly number[];
  readonly arrivalWeights: readonly number[];
  /** The radius of an alternative, and the factor from its votes to its probability. */
  readonly radius: number;
  readonly calibration: number;
  /** About what share of the path ahead a trip keeps its own velocity for. */
  readonly persistence: number;
  /** For each time of an arrival, the coefficients of its regression. */
  readonly arrival: Readonly<Record<keyof Arrival, readonly number[]>>;
}

/** The options of `createForecaster`. Threads and progress concern the clustering of the history. */
export interface ForecasterOptions extends LearningOptions, JobOptions {
  /** The route cluster of each past trip. Without it, `clusterTrajectories` finds them, which takes most of the time. */
  readonly labels?: ArrayLike<number>;
  /** The number of route clusters to find. By default the data decides. */
  readonly clusters?: number;
  /** What was learnt from the same trips before. Nothing is learnt again, unless they are of another `version`. */
  readonly parameters?: ForecastParameters;
}

/** The options of one forecast. */
export interface PredictOptions {
  /** The most alternatives to give. 3 by default. */
  readonly alternatives?: number;
  /** Also gives the path ahead, which takes several times as long as the rest. */
  readonly path?: boolean;
}

/** When a trip will end, in the seconds of its own times. Four trips in five arrive between `early` and `late`. */
export interface Arrival {
  /** It is as likely to come before this as after. */
  readonly time: number;
  readonly early: number;
  readonly late: number;
}

/** A place on the path ahead, with its time if the forecast has an `arrival`. */
export type PathPoint = [x: number, y: number, time?: number];

/** A place where the trip may end. */
export interface Alternative {
  readonly destination: [number, number];
  /** Of ending within the forecaster's `radius` of it, and of no likelier alternative. */
  readonly probability: number;
}

/** Where an unfinished trip is going. Lengths are metres on the sphere. */
export interface Forecast {
  /** The guess with the least expected error. It may lie between two likely places. */
  readonly destination: [number, number];
  /** The mean distance from `destination` to where similar trips ended. */
  readonly expectedError: number;
  /** The likeliest places, likeliest first. */
  readonly alternatives: readonly Alternative[];
  /** The likeliest route cluster. */
  readonly route: { readonly cluster: number; readonly probability: number };
  /** The index of the past trip that counts most. */
  readonly precedent: number;
  /** From the last fix to the nearest path of a similar trip. A large one means that there is little to go on. */
  readonly distanceToHistory: number;
  /** If the trip and the history both have times. */
  readonly arrival?: Arrival;
  /** From the last fix to `destination`, if the option `path` asks for it. */
  readonly path?: PathPoint[];
}

/** Forecasts from one history. */
export interface Forecaster {
  readonly space: Space;
  /** The median length of the past trips that move. */
  readonly tripLength: number;
  /** The radius of an alternative. */
  readonly radius: number;
  /** The route cluster of each past trip. */
  readonly labels: Int32Array;
  readonly parameters: ForecastParameters;
  /** The best guess without any fix: the geometric median of the past trips' ends. */
  readonly usualDestination: [number, number];
  /** Forecasts from the fixes so far; one is enough. A bare array lies in the history's space, and a third number in its points is a time. */
  predict(trip: Trajectory, options?: PredictOptions): Forecast;
  /** The same for each of many trips. */
  predictAll(trips: Trajectories, options?: PredictOptions): Forecast[];
}
