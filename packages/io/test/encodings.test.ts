import { readGeoJson, readPoints, readTable } from "@trajkit/io";
import { expect, test } from "vitest";
import { SAMPLES, TRACKS } from "./samples.js";
import { read, tracksIn } from "./support.js";

const bytes = (text) => Buffer.from(text, "latin1");
const table = (id) => `id,lon,lat\n${id},1,2\n${id},3,4\n`;
const gpx = (encoding, name) =>
  `<?xml version="1.0" encoding="${encoding}"?><gpx><trk><name>${name}</name><trkpt lat="1" lon="2"/></trk></gpx>`;
const idsIn = async (data, options) => (await read(data, options)).set.ids;

test.each(["csv", "geojson", "geojsonSequence", "gpx"])(
  "%s is read from UTF-16",
  async (format) => {
    const little = Buffer.from(`\ufeff${SAMPLES[format].replaceAll("\n", "\r\n")}`, "utf16le");
    expect(await tracksIn(little)).toEqual(TRACKS);
    expect(await tracksIn(Buffer.from(little).swap16())).toEqual(TRACKS);
  },
);

test.each([0, 20_000])(
  "Windows-1252 is read after %i rows of ASCII, with a note",
  async (count) => {
    const text = `id,lon,lat\n${"van,1,2\n".repeat(count)}C\x9cur \x80,1,2\nC\x9cur \x80,3,4`;
    const { set, notes } = await read(bytes(text));
    expect(set.ids.at(-1)).toBe("Cœur €");
    expect(notes).toEqual([expect.stringMatching(/windows-1252.*`encoding`/)]);
  },
);

test("valid UTF-8 stays UTF-8 wherever a long line is cut", async () => {
  for (const padding of ["", "a", "aa", "aaa"]) {
    const text = `note,id,lon,lat\n${padding}${"𝄞".repeat(9000)},Zoë,1,2\n,Zoë,3,4`;
    expect(await idsIn(Buffer.from(text))).toEqual(["Zoë"]);
  }
});

test("UTF-8 with a stray byte far below is refused, and never gets a replacement character", async () => {
  const data = Buffer.concat([
    Buffer.from(table("Zoë") + "a,1,2\n".repeat(9000)),
    bytes("M\xfcller,1,2\n"),
  ]);
  await expect(read(data)).rejects.toThrow(/in\.csv is not valid UTF-8 at "M.ller.*`encoding`/);
});

test("a declared encoding wins, unless the text cannot be in it", async () => {
  expect(await idsIn(bytes(gpx("ISO-8859-2", "\xa3\xf3d\xbc")))).toEqual(["Łódź"]);
  expect(await idsIn(bytes(gpx("windows-1252", "\x8a \x80")))).toEqual(["Š €"]);
  for (const data of [
    gpx("ISO-8859-2", "Łódź"),
    Buffer.from(gpx("utf-16", "Łódź")),
    Buffer.from(`\ufeff${gpx("ISO-8859-2", "Łódź")}`),
  ])
    expect(await idsIn(data)).toEqual(["Łódź"]);
});

test("the option overrules in every reader", async () => {
  const options = { encoding: "windows-1251" };
  const data = bytes(table("\xdf"));
  expect(await idsIn(data, options)).toEqual(["Я"]);
  expect(await idsIn(bytes(gpx("ISO-8859-1", "\xdf")), options)).toEqual(["Я"]);
  expect((await readPoints(data, options)).ids[0]).toBe("Я");
  expect((await readTable(data, { ...options, numbers: ["lon"], texts: ["id"] })).texts.id[0]).toBe(
    "Я",
  );
  const json = bytes('{"name":"\xdf","features":[]}');
  expect((await readGeoJson(json, options)).members.name).toBe("Я");
  await expect(read(data, { encoding: "morse" })).rejects.toThrow(/"morse" is unknown/);
});
