import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { repository, runNode } from "@support/command";
import { distancesIn } from "@support/distances";
import { randomTracks, SETTINGS } from "@support/tracks";
import { pack, pointsOf } from "@trajkit/geometry";
import { owd, spd, sspd } from "@trajkit/shape";
import { dtw, lcss } from "@trajkit/warping";
import { describe, expect, test } from "vitest";
import { crossDistances, distanceMatrix, streamMatrix } from "../src/index.js";
import { createTileSolver } from "../src/internal/index.js";

const allPairs = (items, measure) =>
  items.flatMap((a, i) => items.slice(i + 1).map((b) => measure(a, b)));
const sameBits = (a, b) => Buffer.from(a.buffer).equals(Buffer.from(b.buffer));

/** A runner that answers the last tile first. */
async function backwards(job, tiles, deliver) {
  const solver = createTileSolver(job, 2);
  const answers = await Promise.all(tiles.map(solver.solve)).finally(solver.close);
  for (let k = tiles.length - 1; k >= 0; k--) await deliver(tiles[k], answers[k]);
}

// More than one block of columns, and long enough for threads to start.
const many = randomTracks(5, 1300, 60);

describe.each(["the plane", "the antimeridian"])("on %s", (name) => {
  const tracks = randomTracks(7, 25, 90).map(SETTINGS[name].place);

  test.each(distancesIn(SETTINGS[name]))(
    "$name gives a pair's own bits in every table",
    async ({ distance, options, directed }) => {
      const measure = (a, b) => distance(a, b, options);
      const [from, to] = [tracks.slice(0, 6), tracks.slice(4)];
      const cross = await crossDistances(from, to, distance, options);
      expect([cross.rows, cross.columns]).toEqual([6, 21]);
      expect([...cross.values]).toEqual(from.flatMap((a) => to.map((b) => measure(a, b))));
      if (!directed)
        expect([...(await distanceMatrix(tracks, distance, options)).values]).toEqual(
          allPairs(tracks, measure),
        );
    },
  );
});

test("a matrix of many tiles holds each pair in its place, on any number of threads", async () => {
  const { values } = await distanceMatrix(many, dtw, { threads: 1 });
  expect(sameBits(values, Float64Array.from(allPairs(many, dtw)))).toBe(true);
  for (const threads of [2, 3])
    expect(sameBits((await distanceMatrix(many, dtw, { threads })).values, values)).toBe(true);
});

test("a table of many tiles holds each pair in its place", async () => {
  const from = many.slice(0, 400);
  const { values } = await crossDistances(from, many, spd, { threads: 2 });
  expect(sameBits(values, Float64Array.from(from.flatMap((a) => many.map((b) => spd(a, b)))))).toBe(
    true,
  );
});

test.each([{ threads: 3 }, { runner: backwards }])(
  "a stream resumes anywhere, in order (%#)",
  async (options) => {
    const { values } = await distanceMatrix(many, sspd);
    let next = 123_457;
    const deliver = async ({ start, end }, run) => {
      expect([start, end]).toEqual([next, next + run.length]);
      await Promise.resolve();
      expect(sameBits(run.slice(), values.slice(start, end))).toBe(true);
      next = end;
    };
    await streamMatrix(many, sspd, deliver, { ...options, from: next });
    expect(next).toBe(values.length);
  },
);

test("the user's own function takes items of any type, and the options", async () => {
  const words = ["a", "bbb", "cccccc"];
  const apart = (a, b, { scale }) => scale * Math.abs(a.length - b.length);
  expect([...(await distanceMatrix(words, apart, { scale: 2 })).values]).toEqual([4, 10, 6]);
  expect([...(await crossDistances(["dd"], words, apart, { scale: 1 })).values]).toEqual([1, 1, 4]);
  await expect(distanceMatrix(words, () => NaN)).rejects.toThrow(/NaN for items 0 and 1/);
});

test("the user's own function gets no option that is meant for the job", async () => {
  const seen = [];
  const spy = (_a, _b, options) => seen.push(options);
  const options = { scale: 2, threads: 1, signal: new AbortController().signal, onProgress() {} };
  await distanceMatrix([1, 2], spy, options);
  await crossDistances([1], [2], spy, options);
  await streamMatrix([1, 2], spy, () => {}, { ...options, from: 0 });
  expect(seen).toEqual(Array(3).fill({ scale: 2 }));
});

test.each([
  ["epsilon", (options) => distanceMatrix([], sspd, options)],
  ["from", (options) => distanceMatrix([], dtw, options)],
  ["runner", (options) => crossDistances([], [], dtw, options)],
  ["k", (options) => streamMatrix([], dtw, () => {}, options)],
])("an unknown option is refused (%s)", async (name, call) => {
  await expect(call({ [name]: 1 })).rejects.toMatchObject({ code: "unknown-option" });
});

test("trips taken from a set keep its space", async () => {
  const tracks = [[[0, 0]], [[0, 0.001]]];
  const set = pack(tracks, { space: "sphere" });
  const [a, b] = [pointsOf(set, 0), pointsOf(set, 1)];
  for (const { values } of [
    await distanceMatrix([a, b], sspd),
    await crossDistances([a], [tracks[1]], sspd),
    await crossDistances([tracks[0]], [b], sspd),
  ]) {
    expect(values[0]).toBeCloseTo(111.195, 3);
  }
});

test("a tile solver fails every tile with the job's fault", async () => {
  const tracks = [
    [[0, 0]],
    [
      [0, 0],
      [180, 0],
    ],
  ];
  const runner = async (job, [tile]) => {
    const { solve } = createTileSolver(job, 1);
    await expect(solve(tile)).rejects.toThrow(/Trajectory 1 steps to the opposite/);
    await solve(tile);
  };
  await expect(distanceMatrix(tracks, sspd, { space: "sphere", runner })).rejects.toMatchObject({
    code: "invalid-data",
  });
});

test("a set carries its space and its times", async () => {
  const set = pack([[[0, 0, 0]], [[0, 0.001, 60]]], { space: "sphere" });
  expect((await distanceMatrix(set, sspd)).values[0]).toBeCloseTo(111.195, 3);
  expect((await distanceMatrix(set, (a, b, options) => sspd(a, b, options))).values[0]).toBeCloseTo(
    111.195,
    3,
  );
  expect((await distanceMatrix(set, lcss, { epsilon: 200, timeWindow: 60 })).values[0]).toBe(0);
  expect((await distanceMatrix(set, lcss, { epsilon: 200, timeWindow: 59 })).values[0]).toBe(1);
  await expect(crossDistances(set, pack([[[0, 0]]]), sspd)).rejects.toThrow(
    /on the sphere, but the others on the plane/,
  );
});

test.each([0, 1])("%i items have no pairs", async (size) => {
  expect(await distanceMatrix(many.slice(0, size), sspd)).toEqual({
    size,
    values: new Float64Array(0),
  });
});

describe.each([sspd, (a, b) => sspd(a, b)])("a long job (%#)", (distance) => {
  const tracks = many.slice(0, distance === sspd ? 1300 : 200);

  test("reports rising progress up to the total", async () => {
    const seen = [];
    const { values } = await distanceMatrix(tracks, distance, {
      onProgress: (done, total) => seen.push(done / total),
    });
    expect(seen.length).toBeGreaterThan(5);
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
    expect([seen.at(-1), values.length]).toEqual([1, (tracks.length * (tracks.length - 1)) / 2]);
  });

  test("stops with the signal's reason", async () => {
    const controller = new AbortController();
    let calls = 0;
    const onProgress = () => ++calls === 4 && controller.abort(new Error("enough"));
    await expect(
      distanceMatrix(tracks, distance, { signal: controller.signal, onProgress }),
    ).rejects.toThrow("enough");
    expect(calls).toBe(4);
  });
});

test("what cannot be done is refused, with the way out", async () => {
  await expect(distanceMatrix(many, spd)).rejects.toThrow(/spd is directed.*use sspd/);
  await expect(distanceMatrix(many, owd)).rejects.toThrow(/owd is directed.*use sowd/);
  await expect(distanceMatrix([many[0], []], sspd)).rejects.toThrow(/Trajectory 1 is empty/);
  await expect(distanceMatrix(many, sspd, { threads: 0 })).rejects.toThrow(/`threads` must be/);
  await expect(distanceMatrix(Array(1e6).fill([[0, 0]]), sspd)).rejects.toThrow(
    /1,000,000 items needs 4 TB.*sample/,
  );
});

test("no worker keeps the process alive", () => {
  const built = (name) => pathToFileURL(join(repository, `packages/${name}/dist/index.js`));
  const script = `
    const { distanceMatrix } = await import("${built("pairwise")}");
    const { sspd } = await import("${built("shape")}");
    let started = 0;
    process.on("worker", () => started++);
    const tracks = (count) => Array.from({ length: count }, (_, i) => Array.from({ length: 20 }, (_, k) => [k, i]));
    await distanceMatrix(tracks(50), sspd, { threads: 2 });
    const afterSmall = started;
    await distanceMatrix(tracks(2000), sspd, { threads: 2 });
    process.on("exit", () => console.log(afterSmall, started));`;
  const { status, stdout } = runNode("--input-type=module", ["--eval", script], {
    timeout: 60_000,
  });
  expect([status, stdout]).toEqual([0, "0 1\n"]);
});
