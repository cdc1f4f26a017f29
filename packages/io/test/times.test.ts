import { readTrajectories } from "@trajkit/io";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { read, utc } from "./support.js";

const table = (times, name = "timestamp") =>
  `id\t${name}\tx\ty\n${times.map((time, at) => `a\t${time}\t${at}\t0`).join("\n")}`;
const timesIn = async (times, options = {}, name = undefined) => [
  ...(await read(table(times, name), options)).set.times,
];

test.each([
  "2021-03-20T14:30:00Z",
  "2021-03-20 14:30",
  "2021-03-20 14:30:00.000 UTC",
  "2021-03-20T16:00:00+01:30",
  "2021-03-20 09:30:00-05",
  "2021/3/20 14:30:00",
  "20/03/2021 14:30",
  "3/20/2021 2:30:00 PM",
  "3/20/21, 2:30\u202fpm",
  "20.03.2021 14:30:00,0",
  "20-Mar-2021 14:30",
  "20 March 2021 14:30",
  "March 20, 2021 15:30 CET",
  "Sat, 20 Mar 2021 14:30:00 GMT",
  "Sat Mar 20 14:30:00 2021",
  "Sat Mar 20 2021 15:30:00 GMT+0100 (Central European Time)",
  "20210320T143000Z",
  "20210320143000",
  "1616250600",
  "1616250600000",
  "1616250600000000",
  "1.6162506e18",
  " 2021-03-20  14:30 ",
])("%s is the same moment, in any local zone", async (text) => {
  vi.stubEnv("TZ", "Asia/Kathmandu");
  onTestFinished(vi.unstubAllEnvs);
  expect(await timesIn([text, text])).toEqual(Array(2).fill(utc("2021-03-20T14:30")));
});

test("every ISO time is read as Date reads it", async () => {
  const dates = fc
    .sample(
      fc.date({ min: new Date("1700-01-01"), max: new Date("2200-01-01"), noInvalidDate: true }),
      2000,
    )
    .sort((a, b) => a - b);
  const times = await timesIn(dates.map((date) => date.toISOString()));
  expect(times.map((time) => Math.round(1000 * time) + 0)).toEqual(dates.map(Number));
});

test("midnight and noon are 12 AM and 12 PM", async () => {
  expect(await timesIn(["1/13/1970 12:00 AM", "1/13/1970 12:00 PM"])).toEqual([
    12 * 86_400,
    12.5 * 86_400,
  ]);
});

test.each([
  "2021-02-30 10:00",
  "2021-03-20 25:00",
  "2021-03-20 10:61",
  "2021-03-20 10:00 XYZ",
  "2021-03-20 10:00 CST",
  "soon",
  "10:00",
])("%s among dates is an error with its line", async (text) => {
  await expect(read(table(["2021-03-20 10:00", text]))).rejects.toThrow(/line 3.*not a time/);
});

test("03/04/2021 is settled by a date anywhere in the file, in another file, or by the option", async () => {
  expect(await timesIn(["03/04/2021", "20/03/2021"])).toEqual(
    ["2021-03-20T00:00", "2021-04-03T00:00"].map(utc),
  );
  expect(await timesIn(["03/04/2021", "03/20/2021"])).toEqual(
    ["2021-03-04T00:00", "2021-03-20T00:00"].map(utc),
  );
  const { set } = await readTrajectories([
    table(["03/04/2021", "04/03/2021"]),
    table(["03/20/2021", "03/20/2021"]),
  ]);
  expect(set.times[0]).toBe(utc("2021-03-04T00:00"));
  expect(set.coordinates[0]).toBe(0);
  expect((await timesIn(["03/04/2021", "04/03/2021"], { timeFormat: "month-first" }))[0]).toBe(
    utc("2021-03-04T00:00"),
  );
  await expect(read(table(["20/03/2021", "03/20/2021"]))).rejects.toThrow(/line 3.*day-first/);
});

test("an unsettled date is an error only where it matters", async () => {
  const message = /line 2: "03\/04\/2021.*`timeFormat: "day-first"`/;
  await expect(read(table(["03/04/2021", "04/03/2021"]))).rejects.toThrow(message);

  const sameOrder = table(["03/04/2021", "05/04/2021"]);
  expect((await read(sameOrder)).set.times).toBeUndefined();
  await expect(read(sameOrder, { requireTimes: true })).rejects.toThrow(message);

  const [first, second] = await timesIn(["03/04/2021 10:00", "03/04/2021 10:05"], {
    requireTimes: true,
  });
  expect(second - first).toBe(300);
});

test("a date column and a clock column make one time", async () => {
  const { set, sources } = await read(
    "id,Date,Time,x,y\na,21.03.2021,0:10,1,0\na,20.03.2021,23:50,0,0",
  );
  expect([...set.times]).toEqual(["2021-03-20T23:50", "2021-03-21T00:10"].map(utc));
  expect(sources[0].columns.time).toBe("Date + Time");
});

test.each([
  ["time", "0600", "1830"],
  ["time", "600", "1830"],
  ["time", "060000", "183000"],
  ["time", "21600", "66600"],
  ["time", "0.25", "0.7708333333"],
  ["hour", "6", "18.5"],
])("beside a date, a %s of %s is 06:00", async (name, morning, evening) => {
  const { set } = await read(
    `id,date,${name},x,y\na,2021-03-21,${morning},1,0\na,2021-03-20,${evening},0,0`,
  );
  expect([...set.times]).toEqual(["2021-03-20T18:30", "2021-03-21T06:00"].map(utc));
});

test("a lone column of timestamps is found under any name, and mixed units are refused", async () => {
  expect(await timesIn(["1970-01-01 00:02", "1970-01-01 00:01"], {}, "Zeit")).toEqual([60, 120]);
  await expect(timesIn([1.6e9, 1.6e12, 1.6e9])).rejects.toThrow(/line 3.*one unit/);
});

test("clock times that may pass midnight are refused, not sorted", async () => {
  await expect(read(table(["23:50", "00:10"]))).rejects.toThrow(/no date.*`time: "none"`/);
  expect(await timesIn(["10:01", "10:00"])).toEqual([36_000, 36_060]);
});

test("small numbers are seconds, and a spreadsheet's days are never taken for them silently", async () => {
  expect(await timesIn([0, 0.5, 1])).toEqual([0, 0.5, 1]);
  expect(await timesIn([0, 500], {}, "time_ms")).toEqual([0, 0.5]);
  const days = ["2021-03-20T06:00", "2021-03-20T12:00"].map(utc);
  expect(await timesIn([44275.25, 44275.5], {}, "DateTime")).toEqual(days);
  expect(await timesIn([44275.25, 44275.5], { timeFormat: "spreadsheet" })).toEqual(days);
  await expect(timesIn([44275.25, 44275.5], { requireTimes: true })).rejects.toThrow(
    /`timeFormat: "spreadsheet"`/,
  );
});

test.each([
  ["vehicle_timestamp", 1616250600],
  ["lastupdate", 1616250600000],
  ["seen", 1616250600000000],
  ["time", 202103201430],
  ["fix_time", "20210320143000000"],
])("under %s, %s is a time", async (name, value) => {
  expect(await timesIn([value, value], {}, name)).toEqual(Array(2).fill(utc("2021-03-20T14:30")));
});

test("large numbers under the name of a key are no times", async () => {
  expect((await read(table([1616250601, 1616250600], "event_id"))).set.times).toBeUndefined();
});

test("ten digits are a date and an hour only if all can be, and a note names the other reading", async () => {
  const { set, notes } = await read(table([1999123118, 2000010100]));
  expect([...set.times]).toEqual(["1999-12-31T18:00", "2000-01-01T00:00"].map(utc));
  expect(notes[0]).toContain("`timeFormat`");
  expect(await timesIn([1999123118, 1999123124.5, 1999123130])).toEqual([
    1999123118, 1999123124.5, 1999123130,
  ]);
  expect(await timesIn([1999123118], { timeFormat: "seconds" })).toEqual([1999123118]);
});

test.each([
  ["980131", "980201", undefined],
  ["310198", "10298", undefined],
  ["013198", "020198", "month-first"],
  ["31011998", "1021998", undefined],
])("the dates %s and %s join a clock without colons", async (first, second, timeFormat) => {
  const { set } = await read(`date,time,x,y\n${second},000001.50,1,0\n${first},235959.00,0,0`, {
    timeFormat,
  });
  expect([...set.times]).toEqual(["1998-01-31T23:59:59", "1998-02-01T00:00:01.5"].map(utc));
});

test("six digits that may start with the day or the year are asked about", async () => {
  const data = "date,time,x,y\n240131,120000,0,0\n240201,120000,1,0";
  await expect(read(data)).rejects.toThrow(/`timeFormat: "year-first"`/);
  expect((await read(data, { timeFormat: "year-first" })).set.times[0]).toBe(
    utc("2024-01-31T12:00"),
  );
});

test("fine decimals that are whole seconds of a day are a spreadsheet's", async () => {
  expect(await timesIn([44275.6041666667, 44276.6459490741])).toEqual(
    ["2021-03-20T14:30", "2021-03-21T15:30:10"].map(utc),
  );
});
