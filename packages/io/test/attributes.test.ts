import { readPoints, readTrajectories } from "@trajkit/io";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SAMPLES } from "./samples.js";
import { read } from "./support.js";

const SHIPS = `id;mmsi;Kind;code;sog;t;x;y
1;7;tug;007;1,5;2;0;0
2;8;;12;;1;0;0
3;7;tug;007;9;0;;
4;7;tug;007;2,5;1;0;0
5;8;NA;12;4;2;0;0`;

test("columns without a role belong to trips where they are constant, and else to points", async () => {
  const { set } = await read(SHIPS, { attributes: true, rows: true });
  expect(set.tripColumns).toEqual({ Kind: ["tug", ""], code: ["007", "12"] });
  expect(set.pointColumns).toEqual({
    id: Float64Array.of(4, 1, 2, 5),
    sog: Float64Array.of(2.5, 1.5, NaN, 4),
  });
  expect([...set.rows]).toEqual([3, 0, 1, 4]);
});

test("named columns come under the names given, and one that no file has is an error", async () => {
  const { set } = await read(SHIPS, { attributes: ["kind", 2] });
  expect(set.tripColumns).toEqual({ kind: ["tug", ""], mmsi: Float64Array.of(7, 8) });
  await expect(read(SHIPS, { attributes: ["flag"] })).rejects.toThrow(/no column "flag".*"Kind"/);
});

test("without the option a set has no columns and no rows", async () => {
  expect(Object.keys((await read(SHIPS)).set).sort()).toEqual([
    "coordinates",
    "ids",
    "offsets",
    "space",
    "times",
  ]);
});

test("rows count through all files, and a file that lacks a column has no value in it", async () => {
  const lines = (size) => `id,size,wkt\nskipped\n${size},${size},"LINESTRING (1 2, 3 4)"`;
  const { set } = await readTrajectories([lines(5), SAMPLES.gpx, lines("big")], {
    attributes: true,
    rows: true,
  });
  expect(set.tripColumns).toEqual({ size: ["5", "", "", "big"] });
  expect([...set.rows]).toEqual([1, 1, 2, 3, 4, 5, 6, 8, 8]);
});

test("every point keeps the values of its own row, however rows are shuffled", async () => {
  const fixes = fc.array(fc.tuple(fc.nat(3), fc.nat(20)), { minLength: 8, maxLength: 60 });
  await fc.assert(
    fc.asyncProperty(fixes, async (list) => {
      const rows = list.map(([id, time], row) => `${id},${time},${row},0,r${row}`);
      const { set } = await read(["id,t,x,y,mark", ...rows].join("\n"), {
        attributes: true,
        rows: true,
      });
      const xs = [...set.coordinates].filter((_, at) => at % 2 === 0);
      expect([...set.rows]).toEqual(xs);
      expect(set.pointColumns.mark).toEqual(xs.map((x) => `r${x}`));
    }),
  );
});

test("values that seldom change reach their points, through interleaved rows and several files", async () => {
  const fix = fc.tuple(fc.nat(3), fc.nat(20), fc.constantFrom("1", "1", "1", "2", "", "port"));
  const files = fc.array(fc.array(fix, { minLength: 8, maxLength: 30 }), {
    minLength: 1,
    maxLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(files, async (lists) => {
      const cells = [];
      const lineOf = ([id, time, cell]) =>
        `${id},${1.6e9 + time},${cells.push(cell) - 1},0,${cell}`;
      const texts = lists.map((list) => ["mmsi,t,x,y,state", ...list.map(lineOf)].join("\n"));
      const { set } = await readTrajectories(texts, { attributes: true });
      for (let track = 0; track < set.ids.length; track++) {
        for (let point = set.offsets[track]; point < set.offsets[track + 1]; point++) {
          const value = set.pointColumns.state?.[point] ?? set.tripColumns.state[track];
          expect(`${value}`.replace("NaN", "")).toBe(cells[set.coordinates[2 * point]]);
        }
      }
    }),
  );
});

test("of the columns that keep changing in a large input, only `measurements` are kept", async () => {
  const rows = Array.from({ length: 30_000 }, (_, k) => `${k % 2},0,0,tug,${k >> 10},${k},${k}`);
  const text = ["mmsi,x,y,kind,leg,sog,cog", ...rows].join("\n");
  const { set } = await read(text, { attributes: true, measurements: ["SOG"] });
  expect(set.tripColumns).toEqual({ kind: ["tug", "tug"] });
  expect(Object.keys(set.pointColumns)).toEqual(["leg", "sog"]);
  expect(Object.keys((await read(text, { attributes: true })).set.pointColumns)).toContain("cog");
});

test("an unknown option is an error", async () => {
  for (const reader of [readTrajectories, readPoints])
    await expect(reader(SHIPS, { longitude: "x" })).rejects.toMatchObject({
      code: "unknown-option",
    });
});
