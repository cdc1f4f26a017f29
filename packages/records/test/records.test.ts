import { cut, hierarchical } from "@trajkit/clustering";
import { distanceMatrix } from "@trajkit/pairwise";
import {
  chebyshev,
  euclidean,
  inferFields,
  jaccard,
  manhattan,
  minkowski,
  mixed,
  nominal,
  ordinal,
  simpleMatching,
} from "@trajkit/records";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const levels = ["low", "middle", "high"];
const triples = (value) =>
  fc.array(fc.array(value, { minLength: 5, maxLength: 5 }), { minLength: 3, maxLength: 3 });

describe("vectors", () => {
  test("each distance has its textbook value", () => {
    const [a, b] = [[1, 2, 3], Float64Array.of(4, 6, 3)];
    expect([manhattan(a, b), euclidean(a, b), chebyshev(a, b)]).toEqual([7, 5, 4]);
    expect([1, 2, Infinity, undefined].map((p) => minkowski(a, b, { p }))).toEqual([7, 5, 4, 5]);
    expect(minkowski(a, b, { p: 3 })).toBeCloseTo(Math.cbrt(91), 12);
    expect(minkowski(a, b, { p: 1.5 })).toBeCloseTo((Math.sqrt(27) + 8) ** (2 / 3), 12);
    expect(simpleMatching([1, 1, 0, 0, 0], [true, false, true, false, false])).toBe(2 / 5);
    expect(jaccard([1, 1, 0, 0, 0], [1, 0, 1, 0, 0])).toBe(2 / 3);
    expect(jaccard([0, 0], [0, 0])).toBe(0);
    expect(nominal(["red", "van", 1, 2], ["red", "bus", "1", 2])).toBe(1 / 2);
    expect(ordinal(["low", "low"], ["high", "middle"], { levels })).toBe(3 / 4);
    expect(ordinal(["low", 1], ["middle", 2], { levels: [levels, [1, 2, 3, 4, 5]] })).toBe(3 / 8);
  });

  test("powers neither overflow nor vanish", () => {
    expect(minkowski([0, 0], [3e3, 4e3], { p: 500 })).toBeCloseTo(4e3, 6);
    for (const unit of [1e200, 1e-200]) {
      expect(euclidean([0, 0], [3 * unit, 4 * unit]) / unit).toBeCloseTo(5, 12);
    }
  });

  test.each([
    [manhattan, fc.integer()],
    [euclidean, fc.integer()],
    [chebyshev, fc.integer()],
    [minkowski, fc.integer()],
    [simpleMatching, fc.boolean()],
    [jaccard, fc.boolean()],
    [nominal, fc.constantFrom(...levels)],
    [ordinal, fc.constantFrom(...levels)],
  ])("%o is a metric, and refuses unequal lengths and missing values", (distance, value) => {
    const d = (a, b) => distance(a, b, distance === minkowski ? { p: 3 } : { levels });
    fc.assert(
      fc.property(triples(value), ([a, b, c]) => {
        expect(d(a, a)).toBe(0);
        expect(d(a, b)).toBe(d(b, a));
        expect(d(a, c)).toBeLessThanOrEqual((d(a, b) + d(b, c)) * (1 + 1e-12));
        expect(() => d(a, b.slice(1))).toThrow(/lengths are 5 and 4/);
        expect(() => d(a, b.with(2, null))).toThrow(/Value 2 is null.*mixed/);
      }),
      { numRuns: 50 },
    );
  });

  test("a value of the wrong kind is named", () => {
    expect(() => euclidean([1, "2"], [1, 2])).toThrow('Value 1 is "2"');
    expect(() => jaccard([2], [1])).toThrow(/Value 0 is 2, but must be 0, 1/);
    expect(() => ordinal(["top"], ["low"], { levels })).toThrow(/one of low, middle, high/);
    expect(() => ordinal(["low"], ["low"])).toThrow(/`levels` is required/);
    expect(() => minkowski([1], [2], { p: 0.5 })).toThrow(/1 or more/);
  });
});

describe("mixed records", () => {
  const ships = [
    { length: 100, kind: "tanker", risk: "low", escorted: false },
    { length: 150, kind: "ferry", risk: "middle", escorted: false },
    { length: 300, kind: null, risk: "high", escorted: true },
  ];
  const fields = [
    { name: "length", type: "numeric", range: 200, weight: 2 },
    { name: "kind", type: "nominal" },
    { name: "risk", type: "ordinal", levels },
    { name: "escorted", type: "asymmetric" },
  ];

  test("is the weighted mean over the fields that say something", () => {
    expect(mixed(ships[0], ships[1], { fields })).toBe((2 * 0.25 + 1 + 0.5) / 4);
    expect(mixed(ships[1], ships[2], { fields })).toBe((2 * 0.75 + 0.5 + 1) / 4);
    expect(mixed({ length: 0 }, { length: 900 }, { fields })).toBe(1);
  });

  test("on flags alone, it is Jaccard or simple matching", () => {
    const all = (type) => ({ fields: [0, 1, 2, 3, 4].map((name) => ({ name, type })) });
    fc.assert(
      fc.property(triples(fc.boolean()), ([a, b]) => {
        expect(mixed(a, b, all("asymmetric"))).toBe(jaccard(a, b));
        expect(mixed(a, b, all("binary"))).toBe(simpleMatching(a, b));
      }),
    );
  });

  test.each([null, undefined, Number.NaN, ""])("%o is missing, and never zero", (length) => {
    expect(mixed({ length, kind: "tug" }, { length: 90, kind: "tug" }, { fields })).toBe(0);
    expect(() => mixed({ length }, ships[0], { fields })).toThrow(/no value for the same field/);
    expect(mixed({ length }, ships[0], { fields, fallback: 1 })).toBe(1);
  });

  test("fields are inferred from the values, unless a hint overrules", () => {
    expect(inferFields(ships).map(({ type }) => type)).toEqual([
      "numeric",
      "nominal",
      "nominal",
      "binary",
    ]);
    const hints = [{ name: "length", weight: 2 }, "kind", { name: "risk", levels }, fields[3]];
    expect(inferFields(ships, hints)).toEqual(fields);
  });

  test("a field that is unclear, misspelt or badly described is named", () => {
    expect(() => inferFields([{ age: "10" }, { age: "11" }])).toThrow(
      /"age" holds numbers as text/,
    );
    expect(() => inferFields([{ age: 10 }, { age: "n/a" }])).toThrow(/"age" is "n\/a"/);
    expect(() => inferFields(ships, ["lenght"])).toThrow(/No record has the field "lenght"/);
    const using = (field) => () =>
      mixed(ships[0], ships[1], { fields: [{ name: "length", ...field }] });
    expect(using({ type: "numeric" })).toThrow(/`length.range` is required/);
    expect(using({ type: "number" })).toThrow(/`length.type` must be one of/);
    expect(using({ type: "nominal", weight: -1 })).toThrow(/`length.weight` must/);
  });

  test("an unknown option is refused", () => {
    expect(() => minkowski([1], [2], { order: 3 })).toThrow(/Unknown option `order`/);
    expect(() => ordinal(["a"], ["a"], { levels: ["a"], p: 1 })).toThrow(/Unknown option `p`/);
    expect(() => mixed(ships[0], ships[1], { fields, default: 1 })).toThrow(/option `default`/);
  });

  test("distanceMatrix takes them, so every matrix method does", async () => {
    const matrix = await distanceMatrix(ships, mixed, { fields });
    expect([...matrix.values]).toEqual([0.5, 1, 0.75]);
    expect([...cut(hierarchical(matrix), { clusters: 2 })]).toEqual([0, 0, 1]);
    expect([
      ...(
        await distanceMatrix(
          [
            [0, 0],
            [3, 4],
          ],
          minkowski,
          { p: 1 },
        )
      ).values,
    ]).toEqual([7]);
  });
});
