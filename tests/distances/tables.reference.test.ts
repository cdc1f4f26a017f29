import { sharedTable, sharedTrips } from "@support/reference";
import { steps, sum } from "@support/textbook/points";
import { sampledFrechet, sowd as textbookSowd } from "@support/textbook/shape";
import { expectClose } from "@support/tracks";
import { distanceAt } from "@trajkit/geometry";
import { pickOptions } from "@trajkit/geometry/internal";
import { distanceMatrix, nearest } from "@trajkit/pairwise";
import { discreteFrechet, frechet, hausdorff, sowd, sspd } from "@trajkit/shape";
import { dtw, edr, erp, lcss } from "@trajkit/warping";
import { describe, expect, test } from "vitest";

const COLUMNS = {
  sspd,
  hausdorff,
  dtw,
  discrete_frechet: discreteFrechet,
  lcss,
  edr,
  erp,
  frechet,
  sowd,
};

describe.each([
  ["caltrain-plane", "caltrain/trips", "plane", 0.002],
  ["caltrain-sphere", "caltrain/trips", "sphere", 200],
  ["storms-sphere", "tracks/storms", "sphere", 500_000],
])("%s", (table, data, space, epsilon) => {
  const rows = sharedTable(`reference/${table}.csv`);
  const trips = sharedTrips(`data/${data}.csv`);
  const used = [...new Set(rows.flatMap(({ a, b }) => [a, b]))];

  test.each(Object.keys(rows[0]).slice(2))(
    "%s matches, for a pair and in a matrix",
    async (column) => {
      const own = Object.keys(COLUMNS[column].kernel.options);
      const options = { space, ...pickOptions({ epsilon, gap: [-122.4, 37.78] }, own) };
      const matrix = await distanceMatrix(
        used.map((id) => trips[id]),
        COLUMNS[column],
        options,
      );
      for (const row of rows) {
        const value = COLUMNS[column](trips[row.a], trips[row.b], options);
        expectClose(
          value,
          Number(row[column]),
          column === "sowd" ? 1e-6 : 1e-9,
          space === "plane" ? 1e-12 : 1e-6,
        );
        expect(distanceAt(matrix, used.indexOf(row.a), used.indexOf(row.b))).toBe(value);
      }
    },
  );

  if (space === "plane") return;
  test("frechet and sowd agree with densified paths", () => {
    const options = { space };
    for (const row of rows.slice(0, 40)) {
      const [a, b] = [trips[row.a], trips[row.b]];
      const step = (sum(steps(a, space)) + sum(steps(b, space))) / 2000;
      expectClose(frechet(a, b, options), sampledFrechet(a, b, step), 0, step);
      expectClose(sowd(a, b, options), textbookSowd(a, b, options), 1e-6, 0);
    }
  });
});

test.each([sspd, frechet])(
  "on the real trips, threads and pruning change no bit (%#)",
  async (distance) => {
    const trips = sharedTrips("data/caltrain/trips.csv");
    const [one, two] = [
      await distanceMatrix(trips, distance, { threads: 1 }),
      await distanceMatrix(trips, distance, { threads: 2 }),
    ];
    expect(Buffer.from(one.values.buffer).equals(Buffer.from(two.values.buffer))).toBe(true);
    (await nearest(trips, trips, distance, { k: 10 })).forEach((found, query) => {
      const all = Float64Array.from(trips, (_, index) => distanceAt(one, query, index)).sort();
      expect(found.map((neighbour) => neighbour.distance)).toEqual([...all.subarray(0, 10)]);
    });
  },
);
