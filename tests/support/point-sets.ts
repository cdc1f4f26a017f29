// Seeded generators of labelled point sets, for the tests and the benchmarks of point clustering.
import { NOISE } from "@trajkit/geometry";
import { type Random, randomNormal, seededRandom } from "@trajkit/geometry/internal";

/** Points as x, y, x, y, …, and the shape that each was drawn from. */
export interface LabelledPoints {
  readonly coordinates: Float64Array;
  readonly labels: Int32Array;
}

type Place = [x: number, y: number];

/** Draws one place of a shape. */
export type Shape = () => Place;

export const TURN = 2 * Math.PI;

/** Makes each point of noise a cluster of its own, so that a score gives no credit for pairs of them. */
export function noiseAsSingletons(labels: ArrayLike<number>): Int32Array {
  return Int32Array.from(labels, (label, point) =>
    label === NOISE ? labels.length + point : label,
  );
}

/** Collects the points of one set. */
export class PointSetBuilder {
  readonly random: Random;
  private readonly places: Place[] = [];
  private readonly labels: number[] = [];
  private clusters = 0;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.random();
  }

  /** A whole number whose logarithm is uniform. */
  size(low: number, high: number): number {
    return Math.round(low * (high / low) ** this.random());
  }

  gaussian(x: number, y: number, along: number, across = along, angle = 0): Shape {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return () => {
      const [u, v] = [along * randomNormal(this.random), across * randomNormal(this.random)];
      return [x + u * cos - v * sin, y + u * sin + v * cos];
    };
  }

  box(left: number, bottom: number, right: number, top: number): Shape {
    return () => [this.between(left, right), this.between(bottom, top)];
  }

  /** An evenly filled disc, ring or part of a ring. */
  disc(x: number, y: number, outer: number, inner = 0, from = 0, to = TURN): Shape {
    return () => {
      const radius = Math.sqrt(this.between(inner ** 2, outer ** 2));
      const angle = this.between(from, to);
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    };
  }

  /** A curve over 0 to 1, blurred by a Gaussian. */
  curve(at: (t: number) => Place, blur: number): Shape {
    return () => this.gaussian(...at(this.random()), blur)();
  }

  /** The part of a shape where `holds`. */
  where(shape: Shape, holds: (x: number, y: number) => boolean): Shape {
    return () => {
      for (;;) {
        const place = shape();
        if (holds(...place)) return place;
      }
    };
  }

  /** Adds a cluster. `even` spaces its points as a person does who places them by hand. */
  add(count: number, shape: Shape, even = false): void {
    this.draw(count, shape, this.clusters++, even ? 6 : 1);
  }

  /** Adds a cluster of points at equal steps along a curve. */
  trace(count: number, at: (t: number) => Place, blur: number): void {
    let step = 0;
    this.add(count, () => this.gaussian(...at(step++ / count), blur)());
  }

  /** Adds noise. A point of it that falls inside a cluster takes that label, as it would by eye. */
  noise(count: number, shape: Shape): void {
    const known = this.places.length;
    const nearest = ([x, y]: Place, rank: number): [distance: number, point: number] => {
      const best = Array.from({ length: rank }, (): [number, number] => [Infinity, 0]);
      for (let point = 0; point < known; point++) {
        const squared = (this.places[point][0] - x) ** 2 + (this.places[point][1] - y) ** 2;
        if (squared >= best[rank - 1][0]) continue;
        best[rank - 1] = [squared, point];
        best.sort((a, b) => a[0] - b[0]);
      }
      return best[rank - 1];
    };
    for (let k = 0; k < count; k++) {
      const place = shape();
      const [squared, point] = nearest(place, 1);
      const inside = squared < nearest(this.places[point], 4)[0] / 2;
      this.places.push(place);
      this.labels.push(inside ? this.labels[point] : NOISE);
    }
  }

  finish(): LabelledPoints {
    return {
      coordinates: Float64Array.from(this.places.flat()),
      labels: Int32Array.from(this.labels),
    };
  }

  /** Best-candidate sampling: each point is the candidate farthest from all earlier points. */
  private draw(count: number, shape: Shape, label: number, candidates: number): void {
    const room = ([x, y]: Place): number =>
      this.places.reduce((least, [u, v]) => Math.min(least, (u - x) ** 2 + (v - y) ** 2), Infinity);
    for (let k = 0; k < count; k++) {
      let best = shape();
      for (let other = 1; other < candidates; other++) {
        const place = shape();
        if (room(place) > room(best)) best = place;
      }
      this.places.push(best);
      this.labels.push(label);
    }
  }
}
