// Section V-D: the six distances.
import {
  COMPARED,
  type Compared,
  DISTANCE_NAMES,
  type DistanceName,
  METHODS,
  titleOf,
} from "../paper.js";
import { type Measure, type Results, shareAt } from "../results.js";
import { alike, BETWEEN, below, byMethodAndMean, type NamedCurve, WITHIN } from "./comparisons.js";
import { type Claim, claimOf, type Test, testOf } from "./rule.js";

const WARPINGS: DistanceName[] = ["dtw", "lcss"];
const MIN_WELL_PLACED = 0.75;

function allBut(...excluded: DistanceName[]): DistanceName[] {
  return DISTANCE_NAMES.filter((name) => !excluded.includes(name));
}

export function distanceClaims({ distances }: Results): Claim[] {
  /** The clusters made with `maker`, as the mean of what `judges` measure. */
  function judged(
    maker: DistanceName,
    judges: DistanceName[],
    method: Compared,
    measure: Measure,
  ): NamedCurve {
    const { curves, judgedCurves } = distances[maker];
    const share = (judge: DistanceName, clusters: number): number => {
      const curve = (judge === maker ? curves : judgedCurves[judge])[method];
      return shareAt(distances[judge], curve, measure, clusters);
    };
    return {
      name: titleOf(maker),
      at: (clusters) =>
        judges.reduce((sum, judge) => sum + share(judge, clusters), 0) / judges.length,
    };
  }
  const own = (names: DistanceName[], method: Compared, measure: Measure): NamedCurve[] =>
    names.map((name) => judged(name, [name], method, measure));
  const lower =
    (lows: DistanceName[], highs: DistanceName[]) => (method: Compared, measure: Measure) =>
      below(own(lows, method, measure), own(highs, method, measure));
  const beats = (better: DistanceName[], worse: DistanceName[]): Test[] => [
    ...byMethodAndMean(WITHIN, lower(better, worse)),
    ...byMethodAndMean(
      WITHIN,
      (method, measure) =>
        better.flatMap((low) =>
          worse.flatMap((high) => {
            const [a, b] = [low, high].map((name) =>
              judged(name, allBut(low, high), method, measure),
            );
            return below([a], [b]);
          }),
        ),
      " by the other four",
    ),
  ];
  const [dtw, sspd, hausdorff] = (["dtw", "sspd", "hausdorff"] as const).map(
    (name) => distances[name].partitions.affinity.criteria.clusters,
  );
  return [
    claimOf(
      "V-D",
      "Affinity propagation’s count depends on the distance: DTW 21, SSPD 35, Hausdorff 54.",
      [
        testOf(
          [dtw < sspd && sspd < hausdorff],
          `Here DTW ${dtw}, SSPD ${sspd}, Hausdorff ${hausdorff}; the test is the order.`,
        ),
      ],
    ),
    claimOf(
      "V-D",
      "The warping distances give the poorest results.",
      beats(allBut(...WARPINGS), WARPINGS),
    ),
    claimOf("V-D", "LCSS is worse than DTW.", beats(["dtw"], ["lcss"])),
    claimOf(
      "V-D",
      "Fréchet and Hausdorff evolve alike.",
      byMethodAndMean({ ...WITHIN, ...BETWEEN }, (method, measure) =>
        alike(own(["frechet", "hausdorff"], method, measure)),
      ),
    ),
    claimOf(
      "V-D",
      "Discrete Fréchet lies between those two and the warping distances.",
      byMethodAndMean(WITHIN, (method, measure) => [
        ...lower(["frechet", "hausdorff"], ["discreteFrechet"])(method, measure),
        ...lower(["discreteFrechet"], WARPINGS)(method, measure),
      ]),
    ),
    claimOf(
      "V-D",
      "SSPD has the lowest Within-Like, for every K and under both methods.",
      byMethodAndMean(WITHIN, lower(["sspd"], allBut("sspd"))),
    ),
    claimOf(
      "V-D",
      "SSPD is the best by Between-Like too, where higher is better.",
      byMethodAndMean(BETWEEN, lower(allBut("sspd"), ["sspd"])),
    ),
    claimOf("V-D", "SSPD gives the best clusters.", beats(["sspd"], allBut("sspd"))),
    claimOf(
      "V-D",
      "SSPD’s clusters are consistent, under both methods.",
      COMPARED.map((method) => {
        const { wellPlaced, criteria } = distances.sspd.partitions[method];
        return testOf(
          [wellPlaced >= MIN_WELL_PLACED],
          `${METHODS[method]} at K = ${criteria.clusters}: ${Math.round(100 * wellPlaced)}% of trips have a positive silhouette; the test is ${100 * MIN_WELL_PLACED}%.`,
        );
      }),
    ),
  ];
}
