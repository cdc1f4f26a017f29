import fc from "fast-check";
import { expect, test } from "vitest";
import { squareRows } from "../src/matrix/square.js";

test("the square's rows are right for any block size", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 12 }),
      fc.integer({ min: 1, max: 150 }),
      (size, block) => {
        const items = [...Array(size).keys()];
        const entry = (i, j) => (i === j ? 0 : 100 * Math.min(i, j) + Math.max(i, j));
        const condensed = items.flatMap((i) => items.slice(i + 1).map((j) => entry(i, j)));
        const read = (values, start) => values.set(condensed.slice(start, start + values.length));
        const rows = Array.from(squareRows(size, read, block), (row) => [...row]);
        expect(rows).toEqual(items.map((i) => items.map((j) => entry(i, j))));
      },
    ),
  );
});
