import { condensedIndex, distanceAt, pairCount } from "@trajkit/geometry";
import { checkMatrix, condensedPair } from "@trajkit/geometry/internal";
import fc from "fast-check";
import { expect, test } from "vitest";

test("pairs lie in SciPy's condensed order", () => {
  const matrix = { size: 4, values: Float64Array.of(1, 2, 3, 12, 13, 23) };
  expect([0, 1, 2, 3].map((j) => distanceAt(matrix, 2, j))).toEqual([2, 12, 0, 23]);
});

test("index arithmetic holds far past 32 bits", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 20_000_000 }),
      fc.nat(),
      fc.nat(),
      (size, first, second) => {
        const i = first % (size - 1);
        const j = i + 1 + (second % (size - i - 1));
        const exact =
          BigInt(i) * BigInt(size) - (BigInt(i) * BigInt(i + 1)) / 2n + BigInt(j - i - 1);
        expect(condensedIndex(size, i, j)).toBe(Number(exact));
        expect(condensedPair(size, Number(exact))).toEqual([i, j]);
      },
    ),
  );
  expect(pairCount(70_000)).toBe(2_449_965_000);
});

test.each([
  [[1, NaN, 3], /items 0 and 2 .* NaN/],
  [[1, 2, -3], /items 1 and 2 .* -3/],
  [[1, 2], /3 items has 3 values, but this one has 2/],
])("the matrix %j is refused with the place named", (values, message) => {
  expect(() => checkMatrix({ size: 3, values: Float64Array.from(values) })).toThrow(message);
});
