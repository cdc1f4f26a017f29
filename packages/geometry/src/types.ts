/** On the plane, coordinates are `[x, y]`. On the sphere they are `[lon, lat]` in degrees, and lengths are metres. */
export type Space = "plane" | "sphere";

/** `[x, y]` or `[lon, lat]`. In a bare array, a third number is the time of the fix. */
export type Point = readonly number[];

/** A GeoJSON LineString. */
export interface LineGeometry {
  readonly type: "LineString";
  readonly coordinates: readonly Point[];
}

/** A GeoJSON Feature that holds a LineString. */
export interface LineFeature {
  readonly type: "Feature";
  readonly id?: string | number;
  readonly geometry: LineGeometry;
  readonly properties?: unknown;
}

/** A GeoJSON FeatureCollection of lines. */
export interface LineCollection {
  readonly type: "FeatureCollection";
  readonly features: readonly LineFeature[];
}

/** An array of points. One that was taken from a set carries that set's space. */
export type PointList = readonly Point[] & { readonly space?: Space };

/** A bare array is planar unless `space` says otherwise; GeoJSON lies on the sphere. */
export type Trajectory = PointList | LineGeometry | LineFeature;

/** The values of an attribute: numbers with NaN for none, or texts with "" for none. */
export type Column = Float64Array | readonly string[];

/** Attributes by their names. */
export type Columns = Readonly<Record<string, Column>>;

/** Many trajectories in flat arrays: what readers return, and what every function works on. */
export interface TrajectorySet {
  readonly space: Space;
  /** On the plane: whether the coordinates are degrees, so that metres have no meaning. */
  readonly degrees?: boolean;
  /** x and y of every point, one trajectory after another. */
  readonly coordinates: Float64Array;
  /** Trajectory `i` holds the points from `offsets[i]` up to `offsets[i + 1]`. */
  readonly offsets: Uint32Array;
  /** One name per trajectory. */
  readonly ids?: readonly string[];
  /** For trips that were cut from longer tracks: the id of each one's track. */
  readonly sources?: readonly string[];
  /** Attributes with one value per trajectory, such as a vessel's type. */
  readonly tripColumns?: Columns;
  /** One time per point. Readers give seconds since 1970 in UTC. */
  readonly times?: Float64Array;
  /** For each point, 1 if the vehicle was hired and 0 if not. */
  readonly occupied?: Uint8Array;
  /** For each point, its row of the input, counted from 0 through all files. */
  readonly rows?: Uint32Array;
  /** Attributes with one value per point, such as a heading. */
  readonly pointColumns?: Columns;
}

/** Any way to give many trajectories. */
export type Trajectories = readonly Trajectory[] | LineCollection | TrajectorySet;

export interface SpaceOptions {
  /** Overrules the space that the data carries. */
  readonly space?: Space;
}

/** Lets a caller watch and stop a long job. */
export interface ProgressOptions {
  /** Rejects the job with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called with the amount done so far, ending with `done === total`. */
  readonly onProgress?: (done: number, total: number) => void;
}
