import { DISTANCES, distancesIn } from "@support/distances";
import { expectClose, forTracks, SETTINGS } from "@support/tracks";
import { pack, pointsOf } from "@trajkit/geometry";
import * as shape from "@trajkit/shape";
import * as warping from "@trajkit/warping";
import { describe, expect, test } from "vitest";

const files = import.meta.glob("../support/textbook/*.ts", { eager: true });
const textbook = Object.assign({}, ...Object.values(files));
const exported = { ...shape, ...warping };
const failure = (code, message) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

const city = SETTINGS["a city"];
const cityTracks = [
  [
    [0, 0],
    [5, 1],
    [9, 0],
  ],
  [
    [0, 1],
    [8, 4],
  ],
].map(city.place);

test("each distance is exported under its name", () => {
  expect(DISTANCES.length).toBeGreaterThanOrEqual(12);
  for (const distance of DISTANCES) expect(exported[distance.kernel.name]).toBe(distance);
});

describe.each(["the plane", "a city"])("on %s", (place) => {
  const setting = SETTINGS[place];
  const cases = distancesIn(setting).filter(
    ({ name, distance }) =>
      name === distance.name && !(setting.space === "sphere" && textbook[name]?.planarOnly),
  );

  test.each(cases)("$name equals its textbook version", ({ name, distance, options }) => {
    forTracks(setting, { longest: 12, runs: 5 }, (a, b) => {
      expectClose(distance(a, b, options), textbook[name](a, b, options), 1e-6, 1e-6);
    });
  });
});

describe.each(distancesIn(city))("$name", ({ distance, options }) => {
  const alignment = exported[`${distance.name}Alignment`];
  const forms = [distance, ...(alignment ? [(...given) => alignment(...given).distance] : [])];

  test("refuses an option that it does not have", () => {
    for (const measure of forms) {
      expect(() => measure(...cityTracks, { ...options, epsilom: 1 })).toThrow(
        failure("unknown-option", /`epsilom`/),
      );
    }
  });

  test("refuses a value of the wrong kind, and the lack of a required one", () => {
    for (const [name, { required }] of Object.entries(distance.kernel.options)) {
      const call = (value) => () => distance(...cityTracks, { ...options, [name]: value });
      expect(call("yes")).toThrow(failure("invalid-option", `\`${name}\``));
      if (required) expect(call(undefined)).toThrow(failure("missing-option", `\`${name}\``));
    }
  });

  test("measures trips taken from a set in the set's space", () => {
    const set = pack(cityTracks, { space: "sphere" });
    const { space, ...own } = options;
    for (const measure of forms) {
      expect(measure(pointsOf(set, 0), pointsOf(set, 1), own)).toBe(
        distance(...cityTracks, options),
      );
    }
  });

  test("has the unit that it declares", () => {
    const { options: once } = distancesIn(SETTINGS["the plane"]).find(
      (other) => other.distance === distance,
    );
    const doubled = (value) => (Array.isArray(value) ? value.map(doubled) : 2 * value);
    const twice = { ...once };
    for (const [name, { kind }] of Object.entries(distance.kernel.options)) {
      if (name in once && ["length", "point"].includes(kind)) twice[name] = doubled(once[name]);
    }
    const tracks = [
      [
        [0, 0],
        [5, 1],
        [9, 0],
      ],
      [
        [0, 1],
        [8, 4],
      ],
    ];
    const factor = distance(...doubled(tracks), twice) / distance(...tracks, once);
    expect(factor).toBeCloseTo(distance.kernel.unit === "length" ? 2 : 1, 9);
  });
});

test("epsilon, cellSize and gap derive from the data", () => {
  const set = pack([
    [
      [0, 0],
      [4, 0],
    ],
    [
      [0, 1],
      [4, 1],
    ],
    [
      [1, 0],
      [1, 4],
    ],
  ]);
  const derived = ({ kernel }, name) => kernel.options[name].derive(set);
  expect([derived(warping.lcss, "epsilon"), derived(warping.edr, "epsilon")]).toEqual([2, 2]);
  expect(derived(shape.gridOwd, "cellSize")).toBe(2);
  expect(derived(warping.erp, "gap")).toEqual([1.66666667, 1]);
});
