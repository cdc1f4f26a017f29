// The one rule by which every claim is judged. docs/taxi-experiment.md states it in words.
import { LAST_JUDGED } from "../paper.js";

/** Two values are alike when the larger exceeds the smaller by less than this share. */
export const TOLERANCE = 0.15;

/** Equal partitions can differ in their last digits, and are a tie all the same. */
const ROUNDING = 1e-12;

const JUDGED_COUNTS = Array.from({ length: LAST_JUDGED - 1 }, (_, index) => 2 + index);

/** Undefined where a value is missing, as when a curve does not reach that K. */
export type Outcome = boolean | undefined;

/** A value at each K; NaN where there is none. */
export type Curve = (clusters: number) => number;

export interface Test {
  /** False if there is an exception; undefined if there is none, but something went unchecked. */
  readonly passed: Outcome;
  readonly cases: number;
  readonly exceptions: number;
  readonly evidence: string;
}

export interface Claim {
  readonly section: string;
  readonly claim: string;
  readonly verdict: "holds" | "holds in part" | "does not hold" | "untested";
  readonly tests: readonly Test[];
}

/** A statement that should be true at every K. */
export interface Comparison {
  /** Names it among the exceptions, such as "DTW < LCSS". */
  readonly statement: string;
  readonly at: (clusters: number) => Outcome;
}

export function isLower(low: number, high: number): Outcome {
  return Number.isNaN(high - low) ? undefined : high - low > ROUNDING;
}

export function isAlike(a: number, b: number): Outcome {
  return a === b || isLower(Math.max(a, b), (1 + TOLERANCE) * Math.min(a, b));
}

/** Whether all the outcomes that are known are true. */
export function allOf(outcomes: readonly Outcome[]): Outcome {
  return outcomes.includes(false) ? false : outcomes.find(Boolean);
}

/** The least K whose value is alike to every later one; NaN for a curve that ends early. */
export function plateauStart(curve: Curve): number {
  const flatFrom = (start: number): boolean =>
    JUDGED_COUNTS.every((later) => later < start || isAlike(curve(start), curve(later)));
  return JUDGED_COUNTS.find(flatFrom) ?? NaN;
}

/** A test with one case for each outcome that is known. */
export function testOf(outcomes: readonly Outcome[], evidence: string): Test {
  const cases = outcomes.filter((outcome) => outcome !== undefined).length;
  const exceptions = outcomes.filter((outcome) => outcome === false).length;
  const passed = exceptions > 0 ? false : cases === outcomes.length ? true : undefined;
  return { passed, cases, exceptions, evidence };
}

/** Rising numbers as "2–4, 7". */
function ranges(numbers: readonly number[]): string {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return starts.map((start, at) => (start < ends[at] ? `${start}–${ends[at]}` : start)).join(", ");
}

/** A test with one case for each K, which is true if every comparison that reaches it is. */
export function testAtEveryK(title: string, comparisons: readonly Comparison[]): Test {
  const { cases, exceptions } = testOf(
    JUDGED_COUNTS.map((clusters) => allOf(comparisons.map(({ at }) => at(clusters)))),
    title,
  );
  const broken = comparisons.flatMap(({ statement, at }) => {
    const counts = JUDGED_COUNTS.filter((clusters) => at(clusters) === false);
    return counts.length > 0 ? [`${statement} at K = ${ranges(counts)}`] : [];
  });
  const unchecked = comparisons
    .filter(({ at }) => JUDGED_COUNTS.every((clusters) => at(clusters) === undefined))
    .map(({ statement }) => statement);
  const sentences = [
    `true at ${cases - exceptions} of ${cases} values of K.`,
    broken.length > 0 && `False: ${broken.join("; ")}.`,
    unchecked.length > 0 && `No K in common: ${unchecked.join("; ")}.`,
  ];
  return {
    passed: exceptions > 0 ? false : unchecked.length === 0 ? true : undefined,
    cases,
    exceptions,
    evidence: `${title}: ${cases > 0 ? sentences.filter(Boolean).join(" ") : "no K in common."}`,
  };
}

function verdictOf(tests: readonly Test[]): Claim["verdict"] {
  if (tests.every(({ cases }) => cases === 0)) return "untested";
  if (tests.every(({ passed }) => passed)) return "holds";
  return tests.some(({ cases, exceptions }) => 2 * exceptions < cases)
    ? "holds in part"
    : "does not hold";
}

export function claimOf(section: string, claim: string, tests: readonly Test[]): Claim {
  return { section, claim, verdict: verdictOf(tests), tests };
}
