import { InputError, pack } from "@trajkit/geometry";
import {
  assignTrajectories,
  checkMethod,
  clusterTrajectories,
  DISTANCES,
  deriveSettings,
  distanceNamed,
  estimateClustering,
  METHODS,
} from "@trajkit/pipeline";
import { frechet, spd, sspd } from "@trajkit/shape";
import { edr, erp, lcss } from "@trajkit/warping";
import { expect, test } from "vitest";
import { level } from "./lines.js";

// Every step is 10 long, so points match within half of that. The centre is (5, 20).
const set = pack(level([0, 1, 39, 40]));

test("the built-in distances are found under their own names, and nothing else is", () => {
  expect(DISTANCES).toMatchObject({ sspd, spd, frechet, lcss, erp });
  for (const [name, distance] of Object.entries(DISTANCES)) {
    expect(distance.kernel.name).toBe(name);
    expect(distanceNamed(name)).toBe(distance);
  }
  expect(() => distanceNamed("toString")).toThrow("`distance` must be one of");
});

test("only the settings that are missing are derived", () => {
  expect(deriveSettings(edr, set, { normalize: true })).toStrictEqual({
    settings: { normalize: true, epsilon: 5 },
    derived: { epsilon: 5 },
  });
  expect(deriveSettings("lcss", set, { epsilon: 0, timeWindow: undefined })).toStrictEqual({
    settings: { epsilon: 0 },
    derived: {},
  });
  expect(deriveSettings(erp, set).derived).toEqual({ gap: [5, 20] });
  expect(deriveSettings(sspd, set)).toEqual({ settings: {}, derived: {} });
});

test("a setting that is misspelt, or that the data cannot suggest, is refused", () => {
  expect(() => deriveSettings(lcss, set, { epsilom: 1 })).toThrow("Unknown option `epsilom`");
  expect(() => deriveSettings(lcss, pack([[[1, 1]]]))).toThrow(
    expect.objectContaining({
      code: "missing-option",
      message: expect.stringMatching("`epsilon`"),
    }),
  );
});

test("the model keeps a derived setting, so later trajectories do not change it", async () => {
  const { model } = await clusterTrajectories(set, { distance: lcss, clusters: 2 });
  expect(model).toMatchObject({ distance: "lcss", settings: { epsilon: 5 } });
  expect((await estimateClustering(set, { distance: lcss })).matrixSize).toBe(4);
  // On its own, this long trip would suggest 500, within which its start matches.
  const long = [
    [0, 20],
    [1000, 20],
  ];
  expect([...(await assignTrajectories([long], model)).outlierScores]).toEqual([1]);
});

test("checkMethod takes the options of a clustering, and gives its method", () => {
  expect(checkMethod({})).toBe("ward");
  expect(
    checkMethod({
      method: "dbscan",
      radius: 1,
      minPoints: 2,
      distance: lcss,
      epsilon: 1,
      exact: true,
    }),
  ).toBe("dbscan");
  expect(checkMethod({ clusters: 2, height: undefined, sample: 9, exact: false })).toBe("ward");
});

test("each option of a method has the kind that its flag parses, and a line of help", () => {
  const specs = Object.values(METHODS).flatMap(({ options }) => Object.entries(options));
  expect(Object.fromEntries(specs.map(([name, { kind }]) => [name, kind]))).toEqual({
    clusters: "integer",
    height: "distance",
    preference: "number",
    radius: "distance",
    minPoints: "integer",
    minClusterSize: "integer",
  });
  for (const [, { help }] of specs) expect(help).toMatch(/^[a-z].*[^.]$/);
});

test.each([
  [{ clusters: 5 }, "invalid-option", "5 clusters of 4 trajectories"],
  [{ clusters: 3, sample: 2 }, "invalid-option", "3 clusters of a sample of 2 trajectories"],
  [{ clusters: 0 }, "invalid-option", "`clusters` must be a whole number of 1"],
  [{ sample: 1 }, "invalid-option", "`sample` must be a whole number of 2"],
  [{ method: "hdbscan", minClusterSize: 1 }, "invalid-option", "`minClusterSize` must be"],
  [{ sample: 2, exact: true }, "invalid-option", "`sample` or `exact`"],
  [{ clusters: 3, height: 1 }, "invalid-option", "`clusters` or `height`"],
  [
    { method: "ward", radius: 3 },
    "invalid-option",
    'not apply to ward. It goes with `method: "dbscan"`',
  ],
  [{ method: "kmeans" }, "invalid-option", "`method` must be one of"],
  [{ gap: [0, 0] }, "invalid-option", 'not apply to sspd. It goes with `distance: "erp"`'],
  [{ distance: () => 0, epsilon: 1 }, "invalid-option", "does not apply to your distance"],
  [{ distance: 7 }, "invalid-option", "`distance` must be one of"],
  [{ cluster: 2 }, "unknown-option", "`cluster`"],
])("%o is refused, by the estimate too", async (options, code, message) => {
  for (const run of [clusterTrajectories, estimateClustering]) {
    const error = await run(set, options).catch((error) => error);
    expect(error).toBeInstanceOf(InputError);
    expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
  }
});

test("no trajectories, a directed distance and an unknown option of an assignment are refused", async () => {
  await expect(clusterTrajectories([])).rejects.toMatchObject({ code: "missing-data" });
  await expect(clusterTrajectories(set, { distance: spd })).rejects.toThrow("sspd");
  const { model } = await clusterTrajectories(set);
  await expect(assignTrajectories(set, model, { clusters: 2 })).rejects.toThrow("`clusters`");
});
