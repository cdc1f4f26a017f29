// Every function of clustering, evaluation and records on a small input, a large one, and ten times that.
import * as onMatrix from "@trajkit/clustering";
import * as onPoints from "@trajkit/clustering/points";
import * as evaluation from "@trajkit/evaluation";
import { seededRandom } from "@trajkit/geometry/internal";
import { distanceMatrix } from "@trajkit/pairwise";
import * as records from "@trajkit/records";
import { blobPoints, simulatedMatrix } from "../clustering/data.js";
import { bestSeconds, duration, figure, table } from "../measure.js";
import { wanted } from "../settings.js";

async function growth<Input>(
  title: string,
  sizes: readonly number[],
  make: (size: number) => Input | Promise<Input>,
  cases: Record<string, (input: Input) => unknown>,
): Promise<void> {
  const chosen = Object.entries(cases).filter(([name]) => wanted(`${title}: ${name}`));
  if (chosen.length === 0) return;
  const inputs: Input[] = [];
  for (const size of sizes) inputs.push(await make(size));
  const row = table(title, ["function", ...sizes.map(figure), "growth"]);
  for (const [name, work] of chosen) {
    const times: number[] = [];
    for (const input of inputs) times.push(await bestSeconds(() => work(input), 5, 0.15));
    row(name, ...times.map(duration), `${figure(times[2] / times[1])}×`);
  }
}

// Ten times the pairs is about three times the items.
await growth(
  "Items of a matrix",
  [100, 2000, 6320],
  async (size) => {
    const matrix = await simulatedMatrix(size);
    const tree = onMatrix.hierarchical(matrix);
    return { matrix, tree, labels: onMatrix.cut(tree, { clusters: 20 }) };
  },
  {
    ...Object.fromEntries(
      onMatrix.LINKAGES.map((linkage) => [
        `hierarchical, ${linkage}`,
        ({ matrix }: { matrix: onMatrix.DistanceMatrix }) =>
          onMatrix.hierarchical(matrix, { linkage }),
      ]),
    ),
    divisive: ({ matrix }) => onMatrix.divisive(matrix),
    cut: ({ tree }) => onMatrix.cut(tree, { clusters: 20 }),
    affinityPropagation: ({ matrix }) => onMatrix.affinityPropagation(matrix),
    "affinityPropagation, 20 clusters": ({ matrix }) =>
      onMatrix.affinityPropagation(matrix, { clusters: 20 }),
    "affinitySweep, 2 steps": ({ matrix }) => onMatrix.affinitySweep(matrix, { steps: 2 }),
    kMedoids: ({ matrix }) => onMatrix.kMedoids(matrix, { clusters: 20 }),
    dbscan: ({ matrix }) => onMatrix.dbscan(matrix, { radius: 30 }),
    hdbscan: ({ matrix }) => onMatrix.hdbscan(matrix),
    exemplars: ({ matrix, labels }) => evaluation.exemplars(matrix, labels),
    withinLike: ({ matrix, labels }) => evaluation.withinLike(matrix, labels),
    betweenLike: ({ matrix, labels }) => evaluation.betweenLike(matrix, labels),
    criteria: ({ matrix, labels }) => evaluation.criteria(matrix, labels),
    silhouette: ({ matrix, labels }) => evaluation.silhouette(matrix, labels),
    silhouettes: ({ matrix, labels }) => evaluation.silhouettes(matrix, labels),
    treeCriteria: ({ matrix, tree }) => evaluation.treeCriteria(matrix, tree),
    chooseClusterCount: ({ matrix, tree }) => evaluation.chooseClusterCount(matrix, tree),
  },
);

for (const [dimensions, sizes] of [
  [2, [1000, 100_000, 1_000_000]],
  [8, [300, 3000, 30_000]],
] as const) {
  const nine = { dimensions, clusters: 9 };
  await growth(
    `Points in ${dimensions} dimensions`,
    sizes,
    (size) => blobPoints(size, dimensions),
    {
      kMeans: (points) => onPoints.kMeans(points, nine),
      globalKMeans: (points) => onPoints.globalKMeans(points, nine),
      greedyElimination: (points) => onPoints.greedyElimination(points, nine),
      gaussianMixture: (points) => onPoints.gaussianMixture(points, nine),
      "gaussianMixture, by BIC": (points) => onPoints.gaussianMixture(points, { dimensions }),
      dbscan: (points) => onPoints.dbscan(points, { dimensions, radius: dimensions ** 2 / 2 }),
      hdbscan: (points) => onPoints.hdbscan(points, { dimensions }),
    },
  );
}

const random = seededRandom();
const draws = (length: number, below: number): number[] =>
  Array.from({ length }, () => Math.floor(random() * below));

await growth("Labels", [1000, 100_000, 1_000_000], (size) => [draws(size, 50), draws(size, 50)], {
  adjustedRandIndex: ([a, b]) => evaluation.adjustedRandIndex(a, b),
  normalizedMutualInformation: ([a, b]) => evaluation.normalizedMutualInformation(a, b),
});

await growth(
  "Records of 10 values, through distanceMatrix",
  [100, 1000, 3160],
  (size) => ({
    numbers: Array.from({ length: size }, () => Array.from({ length: 10 }, random)),
    flags: Array.from({ length: size }, () => draws(10, 2)),
    rows: Array.from({ length: size }, () =>
      Object.fromEntries(
        draws(10, 9).map((value, at) => [`field${at}`, at % 2 ? value : `kind ${value}`]),
      ),
    ),
  }),
  {
    manhattan: ({ numbers }) => distanceMatrix(numbers, records.manhattan),
    euclidean: ({ numbers }) => distanceMatrix(numbers, records.euclidean),
    chebyshev: ({ numbers }) => distanceMatrix(numbers, records.chebyshev),
    "minkowski, p = 3": ({ numbers }) => distanceMatrix(numbers, records.minkowski, { p: 3 }),
    simpleMatching: ({ flags }) => distanceMatrix(flags, records.simpleMatching),
    jaccard: ({ flags }) => distanceMatrix(flags, records.jaccard),
    nominal: ({ flags }) => distanceMatrix(flags, records.nominal),
    ordinal: ({ flags }) => distanceMatrix(flags, records.ordinal, { levels: [0, 1] }),
    "inferFields and mixed": ({ rows }) =>
      distanceMatrix(rows, records.mixed, { fields: records.inferFields(rows) }),
  },
);
