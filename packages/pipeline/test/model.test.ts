import { fanOfTrips } from "@support/trips";
import { pack } from "@trajkit/geometry";
import {
  assignTrajectories,
  clusterTrajectories,
  modelFromLines,
  modelToLines,
} from "@trajkit/pipeline";
import { lcss } from "@trajkit/warping";
import fc from "fast-check";
import { expect, test } from "vitest";
import { level } from "./lines.js";

const { model } = await clusterTrajectories(level([0, 1, 2, 50, 51]), { clusters: 2 });
const lines = [...modelToLines(model)];

test("a new trajectory gets its nearest reference's cluster, and that distance as its score", async () => {
  const { labels, outlierScores, exemplarDistances } = await assignTrajectories(
    level([2.5, 40, -300]),
    model,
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
  await expect(assignTrajectories(pack(level([1]), { space: "sphere" }), model)).rejects.toThrow(
    /made on the plane/,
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
    lines.with(0, lines[0].replace('"version":1', '"version":2')),
    /version 2.*reads version 1/,
  ],
  ["a cut-off text", lines.slice(0, -1), /4 of its 5 trajectories/],
  ["a broken line", lines.with(2, '{"id":'), /damaged in line 3/],
  ["another file", ['{"type":"FeatureCollection"}'], /not a trajkit model/],
  ["an empty file", [], /not a trajkit model/],
])("%s is refused", async (_, text, message) => {
  await expect(modelFromLines(text)).rejects.toThrow(message);
});

test("a mutated model is refused in words, or else works", async () => {
  const text = lines.join("");
  const mutation = [fc.nat(text.length - 1), fc.constantFrom(...'09-.,:[]{}"\ne', "", "null")];
  await fc.assert(
    fc.asyncProperty(...mutation, async (at, piece) => {
      const mutated = text.slice(0, at) + piece + text.slice(at + 1);
      const read = await modelFromLines(mutated.split("\n")).catch((error) => error);
      if (read instanceof Error) return void expect(read.message).toMatch(/model/);
      const { labels } = await assignTrajectories(level([1]), read);
      expect([-1, 0, 1]).toContain(labels[0]);
    }),
    { numRuns: 400 },
  );
});
