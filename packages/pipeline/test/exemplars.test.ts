import { range } from "@support/matrices";
import { pack } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { approximateMedoid } from "../src/exemplars.js";

/** The medoid of the points 0, 1, 2, … of a line, and the size of each round's table. */
async function medoidOf(count, known) {
  const rounds = [];
  const xs = ({ coordinates }) => coordinates.filter((_, at) => at % 2 === 0);
  async function table(rows, columns) {
    const [from, to] = [xs(rows), xs(columns)];
    rounds.push([from.length, to.length]);
    return new Float64Array(from.length * to.length).map((_, at) =>
      Math.abs(from[Math.floor(at / to.length)] - to[at % to.length]),
    );
  }
  const set = pack(range(count).map((x) => [[x, 0]]));
  const members = Int32Array.from(range(count));
  return {
    medoid: await approximateMedoid(set, members, known, { table }, seededRandom()),
    rounds,
  };
}

test("each round keeps a quarter of the candidates, and has four times the targets", async () => {
  const { medoid, rounds } = await medoidOf(3001, 0);
  expect(rounds.map(([, targets]) => targets)).toEqual([8, 32, 128, 512, 2048]);
  // The known one, at the end of the line, joins those that were kept.
  expect(rounds.slice(1).map(([candidates]) => candidates)).toEqual([257, 65, 17, 5]);
  expect(Math.abs(medoid - 1500)).toBeLessThan(300);
});

test("a cluster that is no larger than the first targets gets its true medoid at once", async () => {
  expect(await medoidOf(7, 0)).toEqual({ medoid: 3, rounds: [[7, 7]] });
  expect((await medoidOf(8, 0)).rounds).toEqual([[8, 8]]);
});

test("four candidates are measured against all members, and the known one is never lost", async () => {
  const { medoid, rounds } = await medoidOf(1025, 512);
  expect(medoid).toBe(512);
  expect(rounds.at(-1)[1]).toBe(1025);
});
