import { expect, test } from "vitest";
import { judgeClaims } from "../src/claims/index.js";
import { plateauStart } from "../src/claims/rule.js";
import { DISTANCE_NAMES, METHODS } from "../src/paper.js";

const recordOf = (keys, valueFor) => Object.fromEntries(keys.map((key) => [key, valueFor(key)]));

/** As the paper tells it. A curve is `shape` times its distance's level and its method's factor. */
const AS_TOLD = {
  // 0.4 at K = 15, then 0.37, 0.34 and on down to 0.307: the plateau starts at 17.
  shape: (k) => Math.max(0.85 - 0.03 * k, 0.34 - 0.001 * (k - 17)),
  levels: { sspd: 0.6, frechet: 0.7, hausdorff: 0.72, discreteFrechet: 0.8, dtw: 0.9, lcss: 1 },
  factors: { ward: 1, affinity: 1, average: 1.1, weighted: 1.1, single: 2 },
  between: { sspd: 2, frechet: 1.5, hausdorff: 1.5, discreteFrechet: 1, dtw: 1, lcss: 1 },
  seconds: { sspd: 1, frechet: 6, hausdorff: 2, discreteFrechet: 5, dtw: 3, lcss: 4 },
  counts: { sspd: 40, frechet: 45, hausdorff: 54, discreteFrechet: 45, dtw: 21, lcss: 45 },
  /** The first and last K of affinity propagation. */
  reach: recordOf(DISTANCE_NAMES, () => [38, 60]),
  wellPlaced: 0.9,
  /** A factor on one value of Within-Like. */
  twist: () => 1,
};

/** Made-up results: as the paper tells them, but for `changes`. */
function resultsOf(changes = {}) {
  const story = recordOf(Object.keys(AS_TOLD), (key) =>
    typeof AS_TOLD[key] === "object"
      ? { ...AS_TOLD[key], ...changes[key] }
      : (changes[key] ?? AS_TOLD[key]),
  );
  function curve(name, method, judge = name) {
    const [first, last] = method === "affinity" ? story.reach[name] : [1, story.reach[name][1]];
    return Array.from({ length: last - first + 1 }, (_, at) => {
      const k = first + at;
      const plain = story.shape(k) * story.levels[name] * story.factors[method];
      const within = (mean) =>
        k === 1 ? 1 : plain * story.twist({ name, method, judge, k, mean });
      return {
        clusters: k,
        withinLike: within("sum"),
        meanWithinLike: within("cluster"),
        meanDistanceToExemplar: within("trip"),
        meanBetweenLike: story.between[name],
        betweenLikePerTrip: story.between[name],
      };
    });
  }
  const distances = recordOf(DISTANCE_NAMES, (name) => ({
    seconds: { sample: story.seconds[name] },
    curves: recordOf(Object.keys(METHODS), (method) => curve(name, method)),
    judgedCurves: recordOf(DISTANCE_NAMES, (judge) =>
      recordOf(["ward", "affinity"], (method) => curve(name, method, judge)),
    ),
    partitions: recordOf(["ward", "affinity"], () => ({
      criteria: { clusters: story.counts[name] },
      wellPlaced: story.wellPlaced,
    })),
  }));
  return { distances };
}

const judged = (start, changes) =>
  judgeClaims(resultsOf(changes)).find(({ claim }) => claim.startsWith(start));
const failures = ({ tests }) => tests.filter(({ passed }) => !passed).map((t) => t.evidence);

const REFUTATIONS = [
  ["Fréchet takes the most", { seconds: { dtw: 7 } }],
  ["Once compiled", { seconds: { lcss: 1.5 } }],
  ["Within-Like falls", { shape: (k) => k }],
  ["It reaches a plateau", { shape: (k) => 1 / Math.sqrt(k) }],
  ["Affinity propagation finds no fewer", { reach: { sspd: [10, 50] } }],
  ["Single linkage", { factors: { single: 1.05 } }],
  ["The other linkages", { factors: { weighted: 1.16 } }],
  ["Ward and affinity propagation", { factors: { average: 0.99 } }],
  [
    "The methods rank the same way",
    { twist: ({ name, method }) => (name === "dtw" && method === "single" ? 0.5 : 1) },
  ],
  ["Affinity propagation’s count", { counts: { hausdorff: 40 } }],
  ["The warping distances", { levels: { dtw: 0.79 } }],
  ["LCSS is worse", { levels: { lcss: 0.89 } }],
  ["Fréchet and Hausdorff", { levels: { frechet: 0.62 }, between: { frechet: 1.2 } }],
  ["Discrete Fréchet lies between", { levels: { discreteFrechet: 0.71 } }],
  ["SSPD has the lowest", { levels: { frechet: 0.59 } }],
  ["SSPD is the best by Between-Like", { between: { lcss: 2.1 } }],
  ["SSPD gives the best", { levels: { dtw: 0.59 } }],
  ["SSPD’s clusters are consistent", { wellPlaced: 0.74 }],
];

test.each(REFUTATIONS)(
  "“%s…” holds as the paper tells it, and can be refuted",
  (start, changes) => {
    expect(judged(start).verdict).toBe("holds");
    const { verdict, tests } = judged(start, changes);
    expect(verdict).toBe("does not hold");
    expect(tests.map(({ passed }) => passed)).toEqual(tests.map(() => false));
  },
);

test("every claim has a refutation above", () => {
  expect(judgeClaims(resultsOf())).toHaveLength(REFUTATIONS.length);
});

test.each([
  [{ method: "ward", mean: "cluster", k: 2 }, "Ward, per cluster: true at 48 of 49"],
  [{ method: "ward", mean: "trip", k: 50 }, "Ward, per trip: true at 48 of 49"],
  [{ method: "affinity", mean: "trip", k: 40 }, "Affinity propagation, per trip: true at 12 of 13"],
])("one exception, at %j, costs a claim its verdict and is named", (where, tally) => {
  const twist = ({ name, method, mean, k }) =>
    name === "lcss" && method === where.method && mean === where.mean && k === where.k ? 0.5 : 1;
  const claim = judged("SSPD has the lowest", { twist });
  expect(claim.verdict).toBe("holds in part");
  expect(failures(claim)).toEqual([`${tally} values of K. False: SSPD < LCSS at K = ${where.k}.`]);
});

test("exceptions are named as ranges, and a tie is one", () => {
  const twist = ({ name, k }) => (name === "lcss" && (k <= 4 || k === 7) ? 0.9 : 1);
  expect(failures(judged("LCSS is worse", { twist }))[0]).toMatch("DTW < LCSS at K = 2–4, 7.");
});

test("a claim is true in part only if a test is in more than half of its cases", () => {
  const wrongUpTo = (last) => ({
    twist: ({ method, k }) => (method === "single" && k <= last ? 0.1 : 1),
  });
  expect(judged("Single linkage", wrongUpTo(25)).verdict).toBe("holds in part");
  expect(judged("Single linkage", wrongUpTo(26)).verdict).toBe("does not hold");
});

test("a distance that wins only by its own measure is best only in part", () => {
  const changes = { twist: ({ name, judge }) => (name === "sspd" && judge !== name ? 1.2 : 1) };
  expect(judged("SSPD has the lowest", changes).verdict).toBe("holds");
  expect(judged("SSPD gives the best", changes).verdict).toBe("holds in part");
});

test("curves that share no K are named, and keep a claim from holding", () => {
  const { distances } = resultsOf();
  distances.dtw.curves.affinity = distances.dtw.curves.ward.slice(9, 30);
  const claim = judgeClaims({ distances }).find(({ claim }) => claim.startsWith("SSPD has"));
  expect(claim.verdict).toBe("holds in part");
  expect(failures(claim)[0]).toMatch("No K in common: SSPD < DTW.");
});

test("a plateau starts where the curve comes within 15% of all that follows", () => {
  expect(plateauStart(AS_TOLD.shape)).toBe(17);
  // The least K above 50 / 1.15².
  expect(plateauStart((k) => 1 / Math.sqrt(k))).toBe(38);
  expect(plateauStart((k) => (k <= 30 ? 1 : NaN))).toBeNaN();
  expect(judged("It reaches", { shape: () => 0.5 }).verdict).toBe("does not hold");
});
