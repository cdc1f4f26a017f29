// What the claims compare: named curves, each under both means.
import { COMPARED, type Compared, METHODS } from "../paper.js";
import type { Measure } from "../results.js";
import { type Comparison, type Curve, isAlike, isLower, type Test, testAtEveryK } from "./rule.js";

/** A criterion's measure under each mean. */
export type Means = Readonly<Record<string, Measure>>;

export const WITHIN: Means = {
  "per cluster": "meanWithinLike",
  "per trip": "meanDistanceToExemplar",
};

export const BETWEEN: Means = {
  "Between-Like per cluster": "meanBetweenLike",
  "Between-Like per trip": "betweenLikePerTrip",
};

export interface NamedCurve {
  readonly name: string;
  readonly at: Curve;
}

/** Each curve of `lows` lies below each of `highs`. */
export function below(lows: readonly NamedCurve[], highs: readonly NamedCurve[]): Comparison[] {
  return lows.flatMap((low) =>
    highs.map((high) => ({
      statement: `${low.name} < ${high.name}`,
      at: (clusters: number) => isLower(low.at(clusters), high.at(clusters)),
    })),
  );
}

/** Each two of the curves are alike. */
export function alike(curves: readonly NamedCurve[]): Comparison[] {
  return curves.flatMap((a, index) =>
    curves.slice(index + 1).map((b) => ({
      statement: `${a.name} ≈ ${b.name}`,
      at: (clusters: number) => isAlike(a.at(clusters), b.at(clusters)),
    })),
  );
}

/** One test for each mean. */
export function byMean(
  title: string,
  means: Means,
  compare: (measure: Measure) => Comparison[],
): Test[] {
  return Object.entries(means).map(([mean, measure]) =>
    testAtEveryK(`${title}, ${mean}`, compare(measure)),
  );
}

/** One test for each mean, under Ward and under affinity propagation. */
export function byMethodAndMean(
  means: Means,
  compare: (method: Compared, measure: Measure) => Comparison[],
  view = "",
): Test[] {
  return COMPARED.flatMap((method) =>
    byMean(METHODS[method] + view, means, (measure) => compare(method, measure)),
  );
}
