import { pack } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import { InputError, readGeoJson, readPoints, readTable, readTrajectories } from "@trajkit/io";
import { expect, test } from "vitest";
import { CAB, HURDAT, PLT, pickleOf, SAMPLES, TRACKS } from "./samples.js";

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 250);
const TOKENS = [
  ...",;\t\n\r\"'.-+ 0179eE:/[]{}()<>&\\\0é",
  "null",
  "NaN",
  "1e999",
  "[]",
  "{}",
  "true",
];

// Parquet's bytes are the library's to parse.
const { parquet: _, ...texts } = SAMPLES;
const FILES = { ...texts, hurdat: HURDAT, plt: PLT, cab: CAB, pickle: pickleOf(TRACKS.a) };

function mutate(text, random) {
  const below = (count) => Math.floor(random() * count);
  const at = below(text.length);
  const [token, length] = [TOKENS[below(TOKENS.length)], 1 + below(12)];
  const edits = [
    () => text.slice(0, at) + token + text.slice(at),
    () => text.slice(0, at) + token + text.slice(at + 1),
    () => text.slice(0, at) + text.slice(at + length),
    () => text.slice(0, at + length) + text.slice(at),
    () => text.slice(0, at) + text.slice(at).replace(/"[^"]*"|[-\d.]+|\[[^[\]]*\]/, token),
    () => text.slice(0, at),
  ];
  return edits[below(edits.length)]();
}

/** The result, or undefined for an error that is meant for users. */
async function attempt(read, text) {
  try {
    return await read(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw new Error(`Crashed on ${JSON.stringify(text)}`, { cause: error });
  }
}

test.each(Object.keys(FILES))("damaged %s gives a sound result or a message", async (format) => {
  const random = seededRandom(SEED);
  let results = 0;
  for (let run = 0; run < RUNS; run++) {
    let text = FILES[format];
    for (let edit = 0; edit <= run % 3; edit++) text = mutate(text, random);
    const set = (await attempt(readTrajectories, text))?.set;
    if (set) {
      results++;
      expect(new Set(pack(set).ids).size, text).toBe(set.offsets.length - 1);
      expect((set.times ?? []).every(Number.isFinite), text).toBe(true);
    }
    const points = await attempt(readPoints, text);
    expect(points?.coordinates.every(Number.isFinite), text).not.toBe(false);
    await attempt(readGeoJson, text);
    await attempt((data) => readTable(data, { numbers: ["lon"], texts: ["id"] }), text);
  }
  expect(results).toBeGreaterThan(0);
  expect(results).toBeLessThan(RUNS);
});

test("damage to one row changes no other, and a row is never lost without a count", async () => {
  const random = seededRandom(SEED);
  const rows = Array.from(
    { length: 12 },
    (_, at) => `v${at % 3},2021-03-20 10:${10 + at}:00,${at + 0.25},${at + 0.5}`,
  );
  for (let run = 0; run < 4 * RUNS; run++) {
    const victim = Math.floor(random() * rows.length);
    const damaged = mutate(rows[victim], random);
    const text = ["id,time,lon,lat", ...rows.with(victim, damaged)].join("\n");
    const reading = await attempt(readTrajectories, text);
    if (!reading) continue;
    const { set, dropped } = reading;
    const found = set.ids.flatMap((id, track) =>
      Array.from(set.times.subarray(set.offsets[track], set.offsets[track + 1]), (time, k) => {
        const at = 2 * (set.offsets[track] + k);
        const date = new Date(1000 * time).toISOString().slice(0, 19).replace("T", " ");
        return [id, date, set.coordinates[at], set.coordinates[at + 1]].join();
      }),
    );
    expect(found, text).toEqual(expect.arrayContaining(rows.toSpliced(victim, 1)));
    const written = 11 + damaged.split(/[\r\n]/).filter((line) => /[^\s,]/.test(line)).length;
    expect(
      Object.values(dropped).reduce((sum, count) => sum + count, found.length),
      text,
    ).toBe(written);
  }
});

test.each(["(", "[", "{", '"', " ", "1", ",", "\t", "a ", "\n", "<a>", "AL011851,", '{"a":'])(
  "a long run of %j ends in a message",
  async (token) => {
    const run = token.repeat(100_000);
    for (const text of [
      `${run}x`,
      `id,t,lon,lat\na,1,1,1\na,1,1${run}x1,1`,
      `id,wkt\n1,"LINESTRING (1 2,${run}x 3 4)"`,
    ]) {
      expect(await attempt(readTrajectories, text)).toSatisfy(
        (reading) => !reading || Object.keys(reading.dropped).length > 0,
      );
    }
  },
);
