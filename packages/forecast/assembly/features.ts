// Compares an unfinished trip with the past trips that came the same way. Lengths count in the
// history's median trip, and times in its median duration, so nothing here depends on the scale.
import { create } from "../../kernel/assembly/heap";
import { add, direction, dot, log, scale, splat, squaredDistance, sub } from "./lanes";
import { Column, createColumn, createPlaces, Places } from "./places";
import { duration, logTime } from "./time-scale";
import { offsetOf, Trip } from "./trip";
import { APPROACH, foundAt, search } from "./waypoints";

/** Offsets below this are measurement noise. */
const NOISE_SCALE: f32 = 0.02;
/** Times of day within about this many seconds are alike. */
const HOUR: f32 = 3600;
const DAY: f32 = 24 * HOUR;
/** A heading is taken over this length. */
const HEADING_LENGTH: f32 = 0.05;
/** The two paths are also compared this far behind the last fix, and at `APPROACH`. */
const FAR_BEHIND: f32 = 0.4;
/** A longer step than this hints at more to come, and a shorter one at less. */
const TYPICAL_STEP: f32 = 0.1;
/** A past trip that passes twice is matched where it heads the same way, even if this much further off. */
const TURN_PENALTY: f32 = 0.04;
/** A past trip that is off by this share of the length ahead is moved over by half its offset. */
const HALF_SHIFT: f32 = 0.3;
/** A trip that has come this far is half at its start, and half under way. */
const START_LENGTH: f32 = 0.01;

/** In the order of the weights in src/weights.ts. */
export enum Feature {
  OffsetHere,
  WideOffsetHere,
  OffsetBehind,
  OffsetFarBehind,
  OffsetAtStart,
  Turn,
  ProgressRatio,
  LastStepRatio,
  NextStepRatio,
  NextStep,
  RemainingLength,
  SquaredRemainingLength,
  RemainingByStep,
  WholeLength,
  Completion,
  Directness,
  RemainingDirectness,
  EndAhead,
  EndOnward,
  Pace,
  RecentPace,
  TimeOfDay,
  Count,
}

/** Grows slowly, so that far trips still count where there are no near ones. @inline */
function logOffset(squared: f32, scale: f32): f32 {
  return log(1 + squared / (scale * scale));
}

/** @inline */
function logRatio(a: f32, b: f32): f32 {
  return log((a + NOISE_SCALE) / (b + NOISE_SCALE));
}

/** When a trip was at `length`. Near its start that is when it began, before any wait there. @inline */
function timeNear(trip: Trip, length: f32): f32 {
  return length < NOISE_SCALE ? 0 : trip.timeAt(length);
}

/** The part of a trip up to one of its points, with its candidates. Positions count from the trip's start. */
export class Query {
  here: v128;
  heading: v128;
  behind: v128;
  farBehind: v128;
  /** The latest forecast. */
  guess: v128;
  trip: Trip;
  length: f32;
  lastStep: f32;
  elapsed: f32;
  /** 1 at the start, and towards 0 under way. */
  earliness: f32;
  /** From the last fix to the nearest candidate, squared. */
  nearest: f32;

  count: i32;
  trips: usize;
  /** A column for each feature, one after another. */
  features: Column;
  /** Where each candidate suggests that the trip will end, weighted by its vote. */
  ends: Places;
  /** How far each had come where it passed, and when. */
  passed: Column;
  passedAt: Column;
  /** By `logTime`: how long each took from there, and how much slower the trip is, in all and lately. */
  timeLeft: Column;
  delay: Column;
  recentDelay: Column;

  /** @inline */
  isTimed(): bool {
    return duration > 0 && this.elapsed >= 0;
  }

  /** @inline */
  candidate(k: i32): Trip {
    return load<Trip>(this.trips + 4 * k);
  }

  /** @inline */
  feature(feature: Feature): Column {
    return changetype<Column>(
      changetype<usize>(this.features) + 16 * feature * ((this.count + 3) >> 2),
    );
  }

  /** @inline */
  lengthLeft(k: i32): f32 {
    return max<f32>(0, this.candidate(k).length - this.passed.at(k));
  }

  /** Where a candidate suggests that the trip will be after `ahead` more. */
  suggestion(k: i32, ahead: f32): v128 {
    const past = this.candidate(k);
    const start = offsetOf(past.start, this.trip.start);
    const offset = sub(this.here, add(start, past.positionAt(this.passed.at(k))));
    // Soon after, a trip on another street tells how much further and not where to.
    const squared = dot(offset, offset);
    const shift = squared > 0 ? squared / (squared + HALF_SHIFT * HALF_SHIFT * ahead * ahead) : 0;
    return add(add(start, past.positionAt(this.passed.at(k) + ahead)), scale(offset, shift));
  }

  /** Finds where a candidate passed, which is near its waypoint, and fills in the features of its way there. */
  compareBehind(k: i32, waypoint: f32): void {
    const past = this.candidate(k);
    const length = this.length;
    const start = offsetOf(past.start, this.trip.start);
    const reach = max(APPROACH, past.spacing);
    const turnCost = TURN_PENALTY * TURN_PENALTY;
    const here = sub(this.here, start);
    const passed = past.lengthAtPassing(
      here,
      this.heading,
      turnCost,
      waypoint - reach,
      waypoint + reach,
    );
    const there = past.positionAt(passed);
    const heading = direction(past.positionAt(passed - min(length, HEADING_LENGTH)), there);
    const behind = add(start, past.positionAt(passed - min(length, APPROACH)));
    const farBehind = add(start, past.positionAt(passed - min(length, FAR_BEHIND)));
    const offset = squaredDistance(here, there);
    const lastStep = past.step(past.stepFrom(passed - this.lastStep / 2));
    const nextStep = past.step(past.stepFrom(passed));

    this.set(k, Feature.OffsetHere, logOffset(offset, NOISE_SCALE));
    this.set(k, Feature.WideOffsetHere, logOffset(offset, 8 * NOISE_SCALE));
    this.setOffset(k, Feature.OffsetBehind, this.behind, behind, APPROACH);
    this.setOffset(k, Feature.OffsetFarBehind, this.farBehind, farBehind, FAR_BEHIND);
    this.set(k, Feature.OffsetAtStart, logOffset(dot(start, start), 4 * NOISE_SCALE));
    this.set(k, Feature.Turn, 1 - dot(this.heading, heading));
    this.set(k, Feature.ProgressRatio, abs(logRatio(passed, length)));
    this.set(k, Feature.LastStepRatio, this.stepRatio(lastStep));
    this.set(k, Feature.NextStepRatio, this.stepRatio(nextStep));
    this.set(k, Feature.NextStep, logRatio(nextStep, 1));
    this.passed.set(k, passed);
    this.nearest = min(this.nearest, offset);
  }

  /** Fills in the features of the trip as it would be if it ended where a candidate did. */
  compareAhead(k: i32): void {
    const past = this.candidate(k);
    const remaining = this.lengthLeft(k);
    const logRemaining = logRatio(remaining, 1);
    const whole = this.length + remaining;
    const end = add(offsetOf(past.start, this.trip.start), past.end());
    const there = past.positionAt(this.passed.at(k));
    const toEnd = direction(this.here, end);

    this.set(k, Feature.RemainingLength, logRemaining);
    this.set(k, Feature.SquaredRemainingLength, (logRemaining * logRemaining) / 2);
    this.set(k, Feature.RemainingByStep, logRemaining * logRatio(this.lastStep, TYPICAL_STEP));
    this.set(k, Feature.WholeLength, logRatio(whole, 1));
    this.set(k, Feature.Completion, whole > 0 ? (2 * this.length) / whole : 0);
    this.set(k, Feature.Directness, sqrt(dot(end, end)) / (whole + NOISE_SCALE));
    this.set(
      k,
      Feature.RemainingDirectness,
      logRatio(sqrt(squaredDistance(there, past.end())), remaining),
    );
    this.set(k, Feature.EndAhead, dot(this.heading, toEnd));
    this.set(k, Feature.EndOnward, dot(direction(splat(0), this.here), toEnd));
    this.ends.set(k, this.suggestion(k, remaining));
  }

  /** Fills in the features of a candidate's times. */
  compareTimes(k: i32): void {
    const past = this.candidate(k);
    const passed = this.passed.at(k);
    // If the candidate waited here, it is matched when it had waited as long as the trip has.
    const waited = this.elapsed - timeNear(this.trip, this.length - NOISE_SCALE);
    const then = min(
      timeNear(past, passed - NOISE_SCALE) + waited,
      past.timeAt(passed + NOISE_SCALE),
    );
    const shared = min(passed, this.length);
    const delay = this.delayOver(shared, past, passed, then);
    const recentDelay = this.delayOver(min(shared, APPROACH), past, passed, then);
    const days = (this.trip.start.time - past.start.time + this.elapsed - then) / DAY;
    const apart = f32(days - nearest(days)) * DAY;

    this.set(k, Feature.Pace, abs(delay));
    this.set(k, Feature.RecentPace, abs(recentDelay));
    this.set(k, Feature.TimeOfDay, logOffset(apart * apart, HOUR) / 2);
    this.passedAt.set(k, then);
    this.timeLeft.set(k, logTime(past.duration() - then));
    this.delay.set(k, delay);
    this.recentDelay.set(k, recentDelay);
  }

  /** How much longer the trip took than a past one over the latest `stretch`, by `logTime`. @inline */
  private delayOver(stretch: f32, past: Trip, passed: f32, then: f32): f32 {
    const own = this.elapsed - timeNear(this.trip, this.length - stretch);
    return logTime(own) - logTime(then - timeNear(past, passed - stretch));
  }

  /** How much a step differs from the trip's last, if it has one. At a fixed rate of fixes, steps are speeds. @inline */
  private stepRatio(step: f32): f32 {
    return this.lastStep > 0 ? abs(logRatio(step, this.lastStep)) : 0;
  }

  /** @inline */
  private set(k: i32, feature: Feature, value: f32): void {
    this.feature(feature).set(k, value);
  }

  /** The further `back` two places lie, the less their offset says. @inline */
  private setOffset(k: i32, feature: Feature, own: v128, other: v128, back: f32): void {
    this.set(k, feature, logOffset(squaredDistance(own, other), NOISE_SCALE + back / 4));
  }
}

/** A copy of a trip would leak its end, as the trip itself would. @inline */
function isCopy(a: Trip, b: Trip): bool {
  const end = add(offsetOf(a.start, b.start), a.end());
  return a.length === b.length && squaredDistance(end, b.end()) === 0;
}

/** Finds and compares the candidates for a trip up to its point `last`. A past trip is left out of its own. */
export function createQuery(trip: Trip, last: i32, isPast: bool): Query {
  const query = create<Query>();
  const length = trip.point(last).travelled;
  query.trip = trip;
  query.length = length;
  query.here = trip.positionAt(length);
  query.behind = trip.positionAt(length - APPROACH);
  query.farBehind = trip.positionAt(length - FAR_BEHIND);
  query.heading = direction(trip.positionAt(length - HEADING_LENGTH), query.here);
  query.lastStep = last > 0 ? trip.step(last - 1) : 0;
  query.elapsed = trip.point(last).time;
  query.earliness = Mathf.pow(0.5, length / START_LENGTH);
  query.nearest = Infinity;

  const found = search(trip, length);
  query.trips = changetype<usize>(createColumn(found));
  query.passed = createColumn(found);
  let count = 0;
  for (let k = 0; k < found; k++) {
    if (isPast && isCopy(foundAt(k).trip, trip)) continue;
    store<Trip>(query.trips + 4 * count, foundAt(k).trip);
    query.passed.set(count++, foundAt(k).length);
  }
  query.count = count;
  query.features = createColumn(Feature.Count * ((count + 3) & ~3));
  query.ends = createPlaces(count);
  for (let k = 0; k < count; k++) query.compareBehind(k, query.passed.at(k));
  for (let k = 0; k < count; k++) query.compareAhead(k);
  if (!query.isTimed()) return query;
  query.passedAt = createColumn(count);
  query.timeLeft = createColumn(count);
  query.delay = createColumn(count);
  query.recentDelay = createColumn(count);
  for (let k = 0; k < count; k++) query.compareTimes(k);
  return query;
}
