// Section V-C: the number of clusters, and the methods.
import { DISTANCE_NAMES, METHODS, type Method, titleOf } from "../paper.js";
import { type DistanceResults, type Measure, type Results, shareAt } from "../results.js";
import { alike, below, byMean, byMethodAndMean, type NamedCurve, WITHIN } from "./comparisons.js";
import { allOf, type Claim, claimOf, isLower, plateauStart, type Test, testOf } from "./rule.js";

const BEST: Method[] = ["ward", "affinity"];
const MIDDLE: Method[] = ["average", "weighted"];
const [PLATEAU_FROM, PLATEAU_TO] = [15, 20];
const MIN_AFFINITY_CLUSTERS = 38;

function curvesOf(distance: DistanceResults, methods: Method[], measure: Measure): NamedCurve[] {
  return methods.map((method) => ({
    name: METHODS[method],
    at: (clusters) => shareAt(distance, distance.curves[method], measure, clusters),
  }));
}

function plateauTests(sspd: DistanceResults): Test[] {
  return Object.entries(WITHIN).map(([mean, measure]) => {
    const curves = curvesOf(sspd, ["ward", ...MIDDLE], measure);
    const starts = curves.map(({ at }) => plateauStart(at));
    if (starts.some(Number.isNaN)) return testOf([undefined], `SSPD, ${mean}: too few trips.`);
    return testOf(
      starts.map((start) => start >= PLATEAU_FROM && start <= PLATEAU_TO),
      `SSPD, ${mean}: it starts at K = ${curves.map(({ name }, at) => `${starts[at]} (${name})`).join(", ")}.`,
    );
  });
}

export function methodClaims({ distances }: Results): Claim[] {
  const { sspd } = distances;
  const beats = (distance: DistanceResults, better: Method[], worse: Method[], measure: Measure) =>
    below(curvesOf(distance, better, measure), curvesOf(distance, worse, measure));
  const runs = sspd.curves.affinity;
  return [
    claimOf(
      "V-C",
      "Within-Like falls as clusters are added.",
      byMethodAndMean({ "as the printed sum": "withinLike", ...WITHIN }, (method, measure) =>
        curvesOf(sspd, [method], measure).map(({ at }) => ({
          statement: "“it falls”",
          at: (clusters) => isLower(at(clusters), at(clusters - 1)),
        })),
      ),
    ),
    claimOf(
      "V-C",
      `It reaches a plateau at ${PLATEAU_FROM} to ${PLATEAU_TO} clusters.`,
      plateauTests(sspd),
    ),
    claimOf(
      "V-C",
      `Affinity propagation finds no fewer than ${MIN_AFFINITY_CLUSTERS} clusters with SSPD.`,
      [
        testOf(
          runs.map(({ clusters }) => clusters >= MIN_AFFINITY_CLUSTERS),
          `It finds ${runs.map((run) => run.clusters).join(", ")} at ${runs.map((run) => run.relativePreference).join(", ")} times the paper’s preference.`,
        ),
      ],
    ),
    claimOf(
      "V-C",
      "Single linkage gives poor results.",
      byMean("SSPD", WITHIN, (measure) => beats(sspd, [...BEST, ...MIDDLE], ["single"], measure)),
    ),
    claimOf(
      "V-C",
      "The other linkages evolve alike, as does affinity propagation.",
      byMean("SSPD", WITHIN, (measure) => alike(curvesOf(sspd, [...BEST, ...MIDDLE], measure))),
    ),
    claimOf(
      "V-C",
      "Ward and affinity propagation give the best results.",
      byMean("SSPD", WITHIN, (measure) => beats(sspd, BEST, [...MIDDLE, "single"], measure)),
    ),
    claimOf(
      "V-C",
      "The methods rank the same way with all six distances.",
      byMean("Ward and affinity propagation first, single last", WITHIN, (measure) =>
        DISTANCE_NAMES.map((name) => {
          const order = [
            ...beats(distances[name], BEST, MIDDLE, measure),
            ...beats(distances[name], MIDDLE, ["single"], measure),
          ];
          return {
            statement: `with ${titleOf(name)}`,
            at: (clusters) => allOf(order.map(({ at }) => at(clusters))),
          };
        }),
      ),
    ),
  ];
}
