// Places on the path ahead: the geometric median of where the candidates went, mixed with going straight on.
// A stage is a share of the path, whose whole length is the median that the candidates had left.
import { mark, release } from "../../kernel/assembly/heap";
import { Query } from "./features";
import { add, scale, squaredDistance, sub } from "./lanes";
import { createColumn, createPlaces } from "./places";
import { centreOf, quantile } from "./vote";

/** A velocity is taken over the last step, but no less than this length. */
const MIN_STRETCH: f32 = 0.01;

export function lengthLeft(query: Query): f32 {
  const before = mark();
  const lengths = createColumn(query.count);
  for (let k = 0; k < query.count; k++) lengths.set(k, query.lengthLeft(k));
  const median = quantile(query, lengths, 0.5);
  release(before);
  return median;
}

/** Stays near 0 for most of the path, and reaches 1 at its end. @inline */
function lateShare(stage: f32): f32 {
  return stage * stage * stage * stage;
}

/** All candidates go abreast, so that their median stays on the road, until the longer ones run ahead to their ends. @inline */
function lengthAhead(query: Query, k: i32, stage: f32, length: f32): f32 {
  const left = query.lengthLeft(k);
  return min(left, stage * length + lateShare(stage) * max<f32>(0, left - length));
}

/** Moves the query's guess to where the candidates were at a stage. */
export function advance(query: Query, stage: f32, length: f32): void {
  const before = mark();
  const places = createPlaces(query.count);
  places.weights = query.ends.weights;
  places.anchor = query.ends.anchor;
  places.pull = query.ends.pull * lateShare(stage);
  for (let k = 0; k < query.count; k++) {
    places.set(k, query.suggestion(k, lengthAhead(query, k, stage, length)));
  }
  query.guess = centreOf(query, places);
  release(before);
}

/** The median of the seconds that the candidates took to a stage. */
export function secondsAhead(query: Query, stage: f32, length: f32): f32 {
  const before = mark();
  const seconds = createColumn(query.count);
  for (let k = 0; k < query.count; k++) {
    const at = query.passed.at(k) + lengthAhead(query, k, stage, length);
    seconds.set(k, max<f32>(0, query.candidate(k).timeAt(at) - query.passedAt.at(k)));
  }
  const median = quantile(query, seconds, 0.5);
  release(before);
  return median;
}

/**
 * The guess, moved by `inertia` of the way to where the trip would be if it went straight on.
 * `progress` is in seconds for a query with times, and a length otherwise.
 */
export function withInertia(query: Query, progress: f32, inertia: f32): v128 {
  const from = max<f32>(0, query.length - max(query.lastStep, MIN_STRETCH));
  const taken = query.isTimed() ? query.elapsed - query.trip.timeAt(from) : query.length - from;
  if (from === query.length || taken <= 0) return query.guess;
  const stretch = sub(query.here, query.trip.positionAt(from));
  const straightOn = add(query.here, scale(stretch, progress / taken));
  return add(query.guess, scale(sub(straightOn, query.guess), inertia));
}

/** From that place to where the example's trip really was. */
export function errorAhead(example: Query, progress: f32, inertia: f32): f32 {
  const trip = example.trip;
  const length = example.isTimed()
    ? trip.lengthAt(example.elapsed + progress)
    : example.length + progress;
  return sqrt(squaredDistance(withInertia(example, progress, inertia), trip.positionAt(length)));
}
