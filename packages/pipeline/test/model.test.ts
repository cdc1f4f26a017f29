import { fanOfTrips } from "@support/trips";
import { InputError, pack } from "@trajkit/geometry";
import {
  assignTrajectories,
  clusterTrajectories,
  findRoutes,
  modelFromLines,
  modelToLines,
} from "@trajkit/pipeline";
import { lcss } from "@trajkit/warping";
import fc from "fast-check";
import { expect, test } from "vitest";
import { level } from "./lines.js";

const twoClusters = async () =>
  (await clusterTrajectories(level([0, 1, 2, 50, 51]), { clusters: 2 })).model;
const storedLines = async () => [...modelToLines(await twoClusters())];

test("a new trajectory gets its nearest reference's cluster, and that distance as its score", async () => {
  const { labels, outlierScores, exemplarDistances } = await assignTrajectories(
    level([2.5, 40, -300]),
    await twoClusters(),
  );
  expect([...labels]).toEqual([0, 1, 0]);
  expect([...outlierScores]).toEqual([0.5, 10, 300]);
  expect(exemplarDistances[2]).toBe(301);
});

test("under a density method, a trajectory beyond a cluster's reach is noise", async () => {
  const dense = await clusterTrajectories(level([0, 1, 2, 3, 50]), {
    method: "dbscan",
    radius: 2,
    minPoints: 3,
  });
  const stored = await modelFromLines(modelToLines(dense.model));
  const { labels } = await assignTrajectories(level([4, 6, 50.5]), stored);
  expect([...labels]).toEqual([0, -1, -1]);
});

test("a set in another space than the model's is refused", async () => {
  const model = await twoClusters();
  await expect(assignTrajectories(pack(level([1]), { space: "sphere" }), model)).rejects.toThrow(
    /on the sphere, but the model on the plane/,
  );
});

test("the stored form keeps every number, time and setting", async () => {
  const timed = fanOfTrips(20).map((trip) => trip.map(([x, y], fix) => [x + 1 / 3, y, fix / 7]));
  const options = { space: "sphere", distance: lcss, epsilon: 150, timeWindow: 0.5, clusters: 4 };
  const made = { ...(await clusterTrajectories(timed, options)).model, metadata: { by: "me" } };
  const ids = timed.map((_, index) => String(index));
  expect(await modelFromLines(modelToLines(made))).toEqual({
    ...made,
    references: { ...made.references, ids },
  });
});

test("a setting of Infinity survives the stored form", async () => {
  const options = { distance: lcss, epsilon: 2, timeWindow: Infinity, clusters: 2 };
  const made = (await clusterTrajectories(level([0, 1, 50]), options)).model;
  const stored = await modelFromLines(modelToLines(made));
  expect([...(await assignTrajectories(level([51]), stored)).labels]).toEqual([1]);
});

test.each([
  [
    "another version",
    (lines) => lines.with(0, lines[0].replace('"version":1', '"version":3')),
    /version 3.*reads versions 1 and 2/,
  ],
  ["a cut-off text", (lines) => lines.slice(0, -1), /4 of its 5 trajectories/],
  ["a broken line", (lines) => lines.with(2, '{"id":'), /damaged in line 3/],
  ["another file", () => ['{"type":"FeatureCollection"}'], /not a trajkit model/],
  ["an empty file", () => [], /not a trajkit model/],
])("%s is refused", async (_, change, message) => {
  await expect(modelFromLines(change(await storedLines()))).rejects.toThrow(message);
});

test("a mutated model is refused in words, or else works", async () => {
  const text = (await storedLines()).join("");
  const mutation = [fc.nat(text.length - 1), fc.constantFrom(...'09-.,:[]{}"\ne', "", "null")];
  await fc.assert(
    fc.asyncProperty(...mutation, async (at, piece) => {
      const mutated = text.slice(0, at) + piece + text.slice(at + 1);
      const read = await modelFromLines(mutated.split("\n")).catch((error) => error);
      if (read instanceof Error) {
        expect(read).toBeInstanceOf(InputError);
        return void expect(read.message).toMatch(/^[^`]*model[^`]*$/);
      }
      const { labels } = await assignTrajectories(level([1]), read);
      expect([-1, 0, 1]).toContain(labels[0]);
    }),
    { numRuns: 200 },
  );
});

test.each([undefined, 3])(
  "references keep no attributes, and no times that the distance ignores (sample: %s)",
  async (sample) => {
    const names = [..."abcd"];
    const set = {
      ...pack(level([0, 1, 50, 51])),
      ids: names,
      sources: names,
      tripColumns: { driver: names },
      times: new Float64Array(8),
      occupied: new Uint8Array(8),
      rows: new Uint32Array(8),
      pointColumns: { speed: new Float64Array(8) },
    };
    const { references } = (await clusterTrajectories(set, { sample })).model;
    const kept = Object.keys(references).filter((key) => references[key] !== undefined);
    expect(kept.sort()).toEqual(["coordinates", "ids", "offsets", "space"]);
    expect(names).toEqual(expect.arrayContaining(references.ids));
  },
);

// As version 1 is documented. It could hold a setting that its distance ignores.
const HEADER = {
  format: "trajkit-model",
  version: 1,
  space: "plane",
  references: 2,
  exemplars: [0, 1],
  distance: "lcss",
  settings: { epsilon: 5, window: 3 },
};
const FIRST = { id: "a", cluster: 0, coordinates: [0, 0, 10, 0] };
const SECOND = { id: "b", cluster: 1, coordinates: [0, 50, 10, 50] };
const read = (header, second) =>
  modelFromLines(
    [{ ...HEADER, ...header }, FIRST, { ...SECOND, ...second }].flatMap((line) => [
      ` ${JSON.stringify(line)}\r`,
      " ",
    ]),
  );

test("version 1 opens, with blank lines too", async () => {
  const stored = await read();
  expect(stored.settings).toEqual({ epsilon: 5 });
  expect([...(await assignTrajectories(level([49]), stored)).labels]).toEqual([1]);
  expect(JSON.parse([...modelToLines(stored)][2])).toEqual(SECOND);
});

test.each([
  [{ exemplars: [0, 0] }, {}, "its content: the exemplar of cluster 1 is not in"],
  [{ reach: [1] }, {}, '"reach" is required'],
  [{ references: "2" }, {}, '"references" must be'],
  [{ distance: "dtw2" }, {}, '"distance" must be one of'],
  [{ settings: {} }, {}, '"epsilon" is required'],
  [{}, { cluster: 2 }, '"cluster" must be a whole number from -1 to 1'],
  [{}, { id: 7 }, "line 5: a trajectory needs an id"],
  [{}, { coordinates: [0, 0, 1] }, "line 5: a trajectory needs"],
  [{}, { coordinates: [0, 0, 1, null] }, "line 5: a trajectory needs"],
  [{}, { coordinates: undefined }, "line 5: a trajectory needs"],
  [{}, { times: [0] }, "line 5: a trajectory needs"],
])("the damage %j %j is named", async (header, second, message) => {
  await expect(read(header, second)).rejects.toMatchObject({
    code: "invalid-data",
    message: expect.stringContaining(message),
  });
});

test("after HDBSCAN, a cluster reaches as far as its members lie from their neighbours", async () => {
  const heights = [0, 1, 2, 4, 100, 101, 102, 103, 106];
  const options = { method: "hdbscan", minClusterSize: 3, minPoints: 2 };
  const dense = (await clusterTrajectories(level(heights), options)).model;
  expect(dense.reach).toEqual([3, 2]);
  const { labels } = await assignTrajectories(level([6, 6.5, 109, 109.5]), dense);
  expect([...labels]).toEqual([1, -1, 0, -1]);
});

// As version 2 is documented.
const ROUTES = [
  '{"format":"trajkit-model","version":2,"space":"plane","references":3,"exemplars":[0],"distance":"orientedSspd","settings":{},"relative":true,"reach":[0.1]}\n',
  '{"id":"0","cluster":0,"coordinates":[0,0,10,0]}\n',
  '{"id":"1","cluster":0,"coordinates":[0,0.25,10,0.25]}\n',
  '{"id":"2","cluster":-1,"coordinates":[0,50,10,50]}\n',
];

test("routes are stored as version 2, whose reach is relative", async () => {
  expect([...modelToLines((await findRoutes(level([0, 0.25, 50]))).model)]).toEqual(ROUTES);
  const { labels } = await assignTrajectories(
    level([-0.9, -1.1, 50]),
    await modelFromLines(ROUTES),
  );
  expect([...labels]).toEqual([0, -1, -1]);
});

test("the recorded times of the references survive exactly, and must fit their points", async () => {
  const model = await twoClusters();
  const { length } = model.references.coordinates;
  const timestamps = Float64Array.from({ length: length / 2 }, (_, point) => 1.7e9 + point / 3);
  const lines = [...modelToLines({ ...model, timestamps })];
  expect((await modelFromLines(lines)).timestamps).toEqual(timestamps);
  expect(await modelFromLines(await storedLines())).not.toHaveProperty("timestamps");
  const damaged = lines.with(1, lines[1].replace('"timestamps":[', "$&1,"));
  await expect(modelFromLines(damaged)).rejects.toThrow("damaged in line 2");
});
