import { pack } from "@trajkit/geometry";
import {
  boundsOf,
  checkApplies,
  formatDuration,
  matchingLength,
  quantile,
} from "@trajkit/geometry/internal";
import fc from "fast-check";
import { expect, test } from "vitest";

test("a quantile is the value at its rank in sorted order", () => {
  const values = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(values, fc.nat(10), (list, tenths) => {
      const rank = Math.min(Math.floor((tenths / 10) * list.length), list.length - 1);
      expect(quantile([...list], tenths / 10)).toBe(list.toSorted((a, b) => a - b)[rank]);
    }),
  );
  expect(quantile([], 0.5)).toBeNaN();
});

test("bounds on the sphere are the narrowest that hold every longitude", () => {
  const longitudes = fc.array(fc.integer({ min: -180, max: 360 }), { minLength: 1 });
  fc.assert(
    fc.property(longitudes, (lons) => {
      const widthFrom = (west) => Math.max(...lons.map((lon) => (lon - west + 720) % 360));
      const [west, , east] = boundsOf([lons.flatMap((lon) => [lon, 0])], "sphere");
      expect(east - west).toBe(Math.min(...lons.map(widthFrom)));
      expect(widthFrom(west)).toBe(east - west);
    }),
  );
});

test("the matching length is half a step, or a tenth of the reach of dense tracks", () => {
  const line = (steps) => Array.from({ length: steps + 1 }, (_, k) => [(100 * k) / steps, 0]);
  expect(matchingLength(pack([line(2)]))).toBe(25);
  expect(matchingLength(pack([line(50)]))).toBe(10);
  expect(matchingLength(pack([[[1, 1]]]))).toBeUndefined();
});

test("an option of another choice is refused, and a required one is asked for", () => {
  const methods = { ward: { options: {} }, dbscan: { options: { radius: { required: true } } } };
  expect(() => checkApplies("method", "ward", methods, { radius: 1 })).toThrow(
    '`radius` does not apply to ward. It goes with `method: "dbscan"`.',
  );
  expect(() => checkApplies("method", "dbscan", methods, { seed: 1 })).toThrow(
    "dbscan needs `radius`.",
  );
});

test("a duration is told in the unit that suits it", () => {
  expect([40, 720, 36_000, 111_900, 475_200].map(formatDuration)).toEqual([
    "40 s",
    "12 min",
    "10 h",
    "31.1 h",
    "5.5 days",
  ]);
});
