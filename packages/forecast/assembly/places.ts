// Weighted places, with their geometric median (Weiszfeld, 1937) and the circle that holds most weight.
import { allocate, create } from "../../kernel/assembly/heap";
import { add, div, mul, scale, splat, squaredDistance, sub, total, xOf, yOf, zOf } from "./lanes";

/** The geometric median takes shorter distances than this as equal, at the least. */
export const SMOOTHING: f32 = 0.003;

/** One float for each item, padded with zeros to whole vectors. */
export class Column {
  /** @inline */
  at(index: i32): f32 {
    return load<f32>(changetype<usize>(this) + (index << 2));
  }

  /** @inline */
  set(index: i32, value: f32): void {
    store<f32>(changetype<usize>(this) + (index << 2), value);
  }

  /** Four floats, from `index` on. @inline */
  four(index: i32): v128 {
    return v128.load(changetype<usize>(this) + (index << 2));
  }

  /** @inline */
  setFour(index: i32, values: v128): void {
    v128.store(changetype<usize>(this) + (index << 2), values);
  }
}

export function createColumn(count: i32): Column {
  const address = allocate(count, 4);
  memory.fill(address, 0, 4 * ((count + 3) & ~3));
  return changetype<Column>(address);
}

/** The sum of the products of two columns. @inline */
export function weightedSum(values: Column, weights: Column, count: i32): f32 {
  let sums = splat(0);
  for (let k = 0; k < count; k += 4) sums = add(sums, mul(values.four(k), weights.four(k)));
  return total(sums);
}

export class Places {
  /** One more place, with the weight `pull`, which only the median heeds. */
  anchor: v128;
  pull: f32;
  count: i32;
  x: Column;
  y: Column;
  z: Column;
  weights: Column;

  /** @inline */
  at(index: i32): v128 {
    return f32x4(this.x.at(index), this.y.at(index), this.z.at(index), 0);
  }

  /** @inline */
  set(index: i32, position: v128): void {
    this.x.set(index, xOf(position));
    this.y.set(index, yOf(position));
    this.z.set(index, zOf(position));
  }

  /** For four places: the dot product of `vector` with the way from `from` to each. @inline */
  along(index: i32, from: v128, vector: v128): v128 {
    const x = scale(sub(this.x.four(index), splat(xOf(from))), xOf(vector));
    const y = scale(sub(this.y.four(index), splat(yOf(from))), yOf(vector));
    return add(add(x, y), scale(sub(this.z.four(index), splat(zOf(from))), zOf(vector)));
  }

  /** From `from` to each of four places. @inline */
  squaredDistances(index: i32, from: v128): v128 {
    const x = sub(this.x.four(index), splat(xOf(from)));
    const y = sub(this.y.four(index), splat(yOf(from)));
    const z = sub(this.z.four(index), splat(zOf(from)));
    return add(add(mul(x, x), mul(y, y)), mul(z, z));
  }

  /** The same as distances, of which those below `smoothing` count as about equal. @inline */
  distances(index: i32, from: v128, smoothing: f32): v128 {
    return f32x4.sqrt(add(this.squaredDistances(index, from), splat(smoothing * smoothing)));
  }

  /** The weights must sum to 1. */
  mean(): v128 {
    const x = weightedSum(this.x, this.weights, this.count);
    const y = weightedSum(this.y, this.weights, this.count);
    return f32x4(x, y, weightedSum(this.z, this.weights, this.count), 0);
  }

  /** Takes some steps from `guess` towards the place with the least weighted distance to all. */
  median(guess: v128, smoothing: f32, steps: i32): v128 {
    for (let step = 0; step < steps; step++) {
      let x = splat(0);
      let y = x;
      let z = x;
      let sums = x;
      for (let k = 0; k < this.count; k += 4) {
        const weights = div(this.weights.four(k), this.distances(k, guess, smoothing));
        x = add(x, mul(weights, this.x.four(k)));
        y = add(y, mul(weights, this.y.four(k)));
        z = add(z, mul(weights, this.z.four(k)));
        sums = add(sums, weights);
      }
      const pull = this.pull / sqrt(squaredDistance(this.anchor, guess) + SMOOTHING * SMOOTHING);
      const moment = add(f32x4(total(x), total(y), total(z), 0), scale(this.anchor, pull));
      guess = div(moment, splat(total(sums) + pull));
    }
    return guess;
  }

  /** The weight within `radius` of one of the places. */
  weightAround(index: i32, radius: f32): f32 {
    const centre = this.at(index);
    let sums = splat(0);
    for (let k = 0; k < this.count; k += 4) {
      const inside = f32x4.le(this.squaredDistances(k, centre), splat(radius * radius));
      sums = add(sums, v128.and(inside, this.weights.four(k)));
    }
    return total(sums);
  }

  /** The place with the most weight within `radius`, among those that have any; else -1. */
  densest(radius: f32): i32 {
    let best = -1;
    let most: f32 = 0;
    for (let k = 0; k < this.count; k++) {
      const weight = this.weights.at(k) > 0 ? this.weightAround(k, radius) : 0;
      if (weight > most) best = k;
      most = max(most, weight);
    }
    return best;
  }

  /** Takes away the weight within `radius` of one of the places. */
  clearAround(index: i32, radius: f32): void {
    const centre = this.at(index);
    for (let k = 0; k < this.count; k += 4) {
      const outside = f32x4.gt(this.squaredDistances(k, centre), splat(radius * radius));
      this.weights.setFour(k, v128.and(outside, this.weights.four(k)));
    }
  }
}

export function createPlaces(count: i32): Places {
  const places = create<Places>();
  places.anchor = splat(0);
  places.pull = 0;
  places.count = count;
  places.x = createColumn(count);
  places.y = createColumn(count);
  places.z = createColumn(count);
  places.weights = createColumn(count);
  return places;
}
