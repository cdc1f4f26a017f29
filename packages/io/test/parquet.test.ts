import { readPoints } from "@trajkit/io";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { read, tracksIn, utc } from "./support.js";

const TIMESTAMP = {
  type: "INT64",
  logical_type: { type: "TIMESTAMP", unit: "MICROS", isAdjustedToUTC: true },
};
const BYTES = { type: "BYTE_ARRAY" };
const [EARLY, LATE] = ["2021-03-20T23:50:00.25", "2021-03-21T00:10"].map(utc);
const micros = (...times) => times.map((time) => BigInt(time * 1e6));
const POSITIONS = { x: [{ type: "DOUBLE" }, [1, 0]], y: [{ type: "DOUBLE" }, [0, 0]] };

/** A file of columns, each as its schema, its values, and the schema of any children. */
function parquet(columns, metadata = {}) {
  const entries = Object.entries(columns);
  const schema = entries.flatMap(([name, [element, , ...children]]) => [
    { name, repetition_type: "OPTIONAL", ...element },
    ...children,
  ]);
  return new Uint8Array(
    parquetWriteBuffer({
      schema: [{ name: "root", num_children: entries.length }, ...schema],
      columnData: entries.map(([name, [, data]]) => ({ name, data })),
      statistics: false,
      kvMetadata: Object.entries(metadata).map(([key, value]) => ({
        key,
        value: typeof value === "string" ? value : JSON.stringify(value),
      })),
    }),
  );
}

function wkbPoint(x, y) {
  const bytes = Buffer.from([1, 1, ...Array(19).fill(0)]);
  bytes.writeDoubleLE(x, 5);
  bytes.writeDoubleLE(y, 13);
  return new Uint8Array(bytes);
}

test.each(["timestamp_ms", "__index_level_0__", "seen", "arrival"])(
  "a timestamp is a time under the name %s, whatever unit is given",
  async (name) => {
    const file = parquet({ ...POSITIONS, [name]: [TIMESTAMP, micros(LATE, EARLY)] });
    for (const options of [{}, { timeFormat: "milliseconds" }])
      expect([...(await read(file, options)).set.times]).toEqual([EARLY, LATE]);
  },
);

test("a type wins over a name, and the choice is reported", async () => {
  const { set, notes } = await read(
    parquet({
      ...POSITIONS,
      t: [{ type: "INT32" }, [1, 2]],
      ingested: [TIMESTAMP, micros(LATE, LATE)],
      seen: [TIMESTAMP, micros(LATE, EARLY)],
    }),
  );
  expect([...set.times]).toEqual([EARLY, LATE]);
  expect(notes[0]).toMatch(/from column "seen", and not from "ingested".*`time`/);
});

test.each([
  ["MILLIS", "INT32", (seconds) => seconds * 1e3],
  ["MICROS", "INT64", (seconds) => BigInt(seconds * 1e6)],
  ["NANOS", "INT64", (seconds) => BigInt(seconds * 1e9)],
])("a time of day in %s joins a date, or a timestamp at midnight", async (unit, type, count) => {
  const days = [LATE, EARLY].map((time) => Math.floor(time / 86_400));
  const clock = [
    { type, logical_type: { type: "TIME", unit, isAdjustedToUTC: false } },
    [LATE, EARLY].map((time) => count(time % 86_400)),
  ];
  for (const date of [
    [{ type: "INT32", converted_type: "DATE" }, days],
    [TIMESTAMP, micros(...days.map((day) => day * 86_400))],
  ])
    expect([...(await read(parquet({ ...POSITIONS, date, clock }))).set.times]).toEqual([
      EARLY,
      LATE,
    ]);
});

test("a duration has the unit in Arrow's schema", async () => {
  // pyarrow's schema of x, y and a duration in microseconds.
  const schema =
    "/////9AAAAAQAAAAAAAKAAwABgAFAAgACgAAAAABBAAMAAAACAAIAAAABAAIAAAABAAAAAMAAABwAAAANAAAAAQAAACs////AAABEhAAAAAYAAAABAAAAAAAAAAEAAAAdGltZQAAAACi////AAACANj///8AAAEDEAAAABQAAAAEAAAAAAAAAAEAAAB5AAAAyv///wAAAgAQABQACAAGAAcADAAAABAAEAAAAAAAAQMQAAAAGAAAAAQAAAAAAAAAAQAAAHgABgAIAAYABgAAAAAAAgAAAAAA";
  const file = parquet(
    { ...POSITIONS, time: [{ type: "INT64" }, micros(1.5, 0)] },
    { "ARROW:schema": schema },
  );
  expect([...(await read(file)).set.times]).toEqual([0, 1.5]);
});

test("long decimals keep every digit, and their sign", async () => {
  const decimal = (scale) => ({
    type: "FIXED_LEN_BYTE_ARRAY",
    type_length: 12,
    converted_type: "DECIMAL",
    precision: 25,
    scale,
  });
  const ids = [9007199254740993001n, 9007199254740993002n];
  const file = parquet({ id: [decimal(0), ids], x: [decimal(3), [-25n, 1500n]], y: POSITIONS.y });
  expect(await tracksIn(file, { id: "id" })).toEqual({
    [ids[0]]: [[-0.025, 0]],
    [ids[1]]: [[1.5, 0]],
  });
});

test("an index of labels names tracks, even where its text is not marked", async () => {
  const labels = [BYTES, ["é", "é"].map((text) => new TextEncoder().encode(text))];
  const file = parquet(
    { ...POSITIONS, __index_level_0__: labels },
    { pandas: { index_columns: ["__index_level_0__"] } },
  );
  expect((await read(file)).set.ids).toEqual(["é"]);
});

const geo = (crs, encoding = "WKB") => ({
  geo: { primary_column: "main", columns: { other: { encoding: "WKB" }, main: { encoding, crs } } },
});

test("the primary geometry wins over other positions, and an empty point is dropped", async () => {
  const file = parquet(
    {
      lon: POSITIONS.x,
      lat: POSITIONS.y,
      other: [BYTES, [wkbPoint(1, 2), wkbPoint(1, 2)]],
      main: [BYTES, [wkbPoint(3, 4), wkbPoint(NaN, NaN)]],
    },
    geo(undefined),
  );
  const { coordinates, space, dropped } = await readPoints(file);
  expect([space, ...coordinates, dropped]).toEqual([
    "sphere",
    3,
    4,
    { "rows without a position": 1 },
  ]);
});

test("GeoArrow points are read in their declared system, or else in the given one", async () => {
  const axes = ["x", "y"].map((name) => ({ name, type: "DOUBLE", repetition_type: "REQUIRED" }));
  const main = [{ num_children: 2 }, [{ x: 500_000, y: 0 }], ...axes];
  const utm = { type: "ProjectedCRS", id: { authority: "EPSG", code: 32633 } };
  for (const [crs, options] of [
    [utm, {}],
    [null, { crs: "EPSG:32633" }],
  ]) {
    const { set } = await read(parquet({ main }, geo(crs, "point")), options);
    expect([...set.coordinates]).toEqual([expect.closeTo(15, 9), expect.closeTo(0, 9)]);
  }
  const local = await read(parquet({ main }, geo({ type: "EngineeringCRS" }, "point")));
  expect([local.set.space, ...local.set.coordinates]).toEqual(["plane", 500_000, 0]);
});

test("the `crs` of a geometry type is believed", async () => {
  const geometry = { type: "BYTE_ARRAY", logical_type: { type: "GEOMETRY", crs: "EPSG:32633" } };
  const point = { type: "Point", coordinates: [500_000, 0] };
  const { set } = await read(parquet({ place: [geometry, [point]] }));
  expect([...set.coordinates]).toEqual([expect.closeTo(15), expect.closeTo(0)]);
});
