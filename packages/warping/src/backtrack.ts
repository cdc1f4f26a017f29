import type { Backtrack } from "@trajkit/kernel";

/**
 * For distances that may leave points out. The table's borders hold the running cost of doing so.
 * With `freeMatchesOnly`, a pair that cost an edit is a replacement, and not reported as a match.
 */
export function backtrackEdits(freeMatchesOnly: boolean): Backtrack {
  return (table, i, j) => {
    const value = table(i, j);
    // A cost is recovered as a difference of sums, so it carries their rounding.
    const rounding = 4 * Number.EPSILON * (table(i, 0) + table(0, j));
    if (table(i - 1, j) + table(i, 0) - table(i - 1, 0) <= value + rounding) return [1, 0, false];
    if (table(i, j - 1) + table(0, j) - table(0, j - 1) <= value + rounding) return [0, 1, false];
    return [1, 1, !freeMatchesOnly || table(i - 1, j - 1) === value];
  };
}
