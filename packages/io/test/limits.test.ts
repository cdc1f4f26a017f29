import { readGeoJson } from "@trajkit/io";
import { expect, test } from "vitest";
import { read } from "./support.js";

const HEADER = "id,lon,lat\n";
const feature = (value) =>
  `{"type":"Feature","properties":{"id":${value}},"geometry":{"type":"Point","coordinates":[1,2]}}`;
const nested = feature(`${"[".repeat(20_000)}${"]".repeat(20_000)}`);

test.each([
  ["open brackets", () => "[".repeat(1e5), /nested over 500/],
  ["nested properties", () => nested, /nested over 500/],
  ["empty lists", () => `[${"[],".repeat(6e6)}[]]`, /too many values/],
  ["a long header", () => `${"a".repeat(2e6)},lon,lat\n1,2,3`, /header is over/],
  ["a wide header", () => `${"a,".repeat(3e4)}lon,lat\n`, /20,000 columns/],
  ["a wide row", () => `${HEADER}a,1,2\n${",".repeat(3e6)}\n`, /line 3.*20,000 columns/],
  ["a cell of quotes", () => `${HEADER}a,1,2\n${'"'.repeat(4e6)},1,2\n`, /line 3.*quotes/],
  ["a long id", () => `${HEADER}${"a".repeat(1e5)},1,2\n`, /too long for an id/],
  ["a GPX value", () => `<gpx>\n<trk><name>${"a".repeat(11e6)}`, /line 2: a value is over/],
  ["a GPX attribute", () => `<gpx><wpt lat="${"1".repeat(11e6)}`, /a value is over/],
  ["a line of WKT", () => `id,wkt\n1,"LINESTRING (${"1 2,".repeat(4e6)}1 2)"`, /4 million/],
  [
    "a pickle of dictionaries",
    () => Buffer.from(`\x80\x04${"}".repeat(2e6)}`, "latin1"),
    /too many/,
  ],
])("too much of %s is refused, with the file's name", async (_, make, message) => {
  const error = await read(make()).catch((caught) => caught);
  expect(error.name).toBe("InputError");
  expect(error.message).toMatch(/^in\.csv/);
  expect(error.message).toMatch(message);
});

test("nested properties never reach the caller of readGeoJson, but brackets in text do", async () => {
  await expect(readGeoJson(nested)).rejects.toThrow(/nested over 500/);
  const id = `"${"[".repeat(2000)}`;
  expect((await readGeoJson(feature(JSON.stringify(id)))).features[0].properties.id).toBe(id);
});

test("millions of empty lines are passed over, and counted for messages", async () => {
  const gap = "\n".repeat(1e6);
  await expect(read(`${gap}${HEADER}${gap}a,1,2\n${gap}a,oops,2`)).rejects.toThrow(/line 3000003:/);
});

test("rows that follow a very long one are all read", async () => {
  const rows = "a,1,2,\n".repeat(3e5);
  const { set } = await read(`id,lon,lat,note\n${rows}a,1,2,"${"x".repeat(2.2e6)}"\n${rows}`);
  expect([...set.offsets]).toEqual([0, 600_001]);
});
