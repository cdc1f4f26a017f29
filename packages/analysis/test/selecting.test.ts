import { readTrips } from "@trajkit/analysis";
import { expect, test } from "vitest";

const TRIPS = [
  ["a", "2024-03-30T23:30", "tug", 70],
  ["b", "2024-03-31T06:30", "ferry", 60],
  ["c", "2024-03-31T12:00", "tug", 60],
  ["d", "2024-04-01T22:30", "yacht", 37],
];
const rows = TRIPS.flatMap(([id, start, kind, code]) =>
  [0, 1, 2].map((fix) => `${id},${start}:${fix}0,${fix / 500},0,${kind},${code},${fix > 0}`),
);
const file = `trip_id,time,lon,lat,Kind,Type Code,loaded\n${rows.join("\n")}`;

test.each([
  [{ where: "Kind=tug" }, "a,c"],
  [{ where: ["kind=ferry", "Kind=yacht"] }, "b,d"],
  [{ where: ["Kind=tug", "type_code=60.0"] }, "c"],
  [{ where: { Kind: ["tug", "ferry"], "Type Code": 60 } }, "b,c"],
  [{ where: "Kind=tug", attributes: "loaded" }, "a,c"],
  [{ where: "trip_id=d" }, "d"],
  [{ after: "2024-03-31" }, "b,c,d"],
  [{ after: "2024-03-31T06:30", before: "2024-03-31 12:00" }, "b"],
  [{ before: new Date("2024-03-31T07:00Z") }, "a,b"],
  // Berlin is an hour ahead until the night of the 31st, and then two.
  [{ after: "2024-03-31", before: "2024-04-02", timezone: "Europe/Berlin" }, "a,b,c"],
  [{ after: "08:30", before: "9:00", timezone: "Europe/Berlin" }, "b"],
  [{ after: "2024-03-31T12:00+05:30", timezone: "America/Lima" }, "b,c,d"],
  [{ after: "22:00", before: "06:00" }, "a,d"],
])("%j selects %s", async (options, ids) => {
  expect((await readTrips(file, options)).ids.join()).toBe(ids);
});

test("a column that changes along a track selects fixes", async () => {
  const trips = await readTrips(file, { where: { loaded: true } });
  expect([...trips.rows]).toEqual([1, 2, 4, 5, 7, 8, 10, 11]);
  expect(trips.summary.dropped).toEqual({ "points with other attributes": 4 });
});

test.each([
  [{ where: "colour=red" }, /"colour".*"Kind"/],
  [{ where: "Kind=barge" }, /"barge".*"tug", "ferry", "yacht"/],
  [{ where: "Type Code=cargo" }, /"cargo".*70, 60, 37/],
  [{ where: ["Kind=yacht", "Type Code=60"] }, /all the conditions/],
  [{ where: "Kind" }, /COLUMN=VALUE/],
  [{ after: "2024-02-30" }, /`after`.*a date or a time/],
  [{ before: "yesterday" }, /`before`.*a date or a time/],
  [{ after: "2025-01-01" }, /from 2024-03-30T23:30 to 2024-04-01T22:30/],
  [{ timezone: "Mars/Base" }, /IANA/],
  [{ after: "2024-03-31", time: "none" }, /[Tt]imes/],
])("%j is an error that says what there is", async (options, message) => {
  await expect(readTrips(file, options)).rejects.toThrow(message);
});
