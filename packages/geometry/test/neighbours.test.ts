import { neighbourDistances, seededRandom } from "@trajkit/geometry/internal";
import fc from "fast-check";
import { expect, test } from "vitest";

test("the distance to the kth neighbour is the kth of a sorted row", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 15 }),
      fc.integer({ min: 1, max: 20 }),
      fc.nat(),
      (size, k, seed) => {
        const random = seededRandom(seed);
        const places = Array.from({ length: size }, () => Math.floor(10 * random()));
        const values = Float64Array.from(
          places.flatMap((a, i) => places.slice(i + 1).map((b) => Math.abs(a - b))),
        );
        const expected = places.map(
          (a) => places.map((b) => Math.abs(a - b)).sort((x, y) => x - y)[Math.min(k, size - 1)],
        );
        expect([...neighbourDistances({ size, values }, k)]).toEqual(expected);
      },
    ),
  );
});
