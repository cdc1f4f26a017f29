import { readTrajectories } from "@trajkit/io";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainDecimal } from "../src/table/numbers.js";
import { SAMPLES, TRACKS } from "./samples.js";
import { chunked, read, tracksIn, tracksOf } from "./support.js";

const { csv } = SAMPLES;
const [header, ...rows] = csv.trim().split("\n");
const european = (text) => text.replaceAll(",", ";").replaceAll(".", ",");

test.each(
  Object.entries({
    "semicolons and decimal commas": european(csv),
    "quoted decimal commas": csv.replace(
      /-?\d+\.\d+/g,
      (number) => `"${number.replace(".", ",")}"`,
    ),
    tabs: csv.replaceAll(",", "\t"),
    bars: csv.replaceAll(",", "|"),
    "aligned columns": csv.replaceAll(",", "   ").replace(/^/gm, " "),
    "old Mac line ends": csv.replaceAll("\n", "\r"),
    "empty rows": `\n${csv.replaceAll("\n", "\n\n,,,\n  \n")}`,
    "a title that names the columns": `Export of id, lon, lat\n"Fleet" report\n\n${csv}`,
    "Excel's separator line": `sep=;\n${european(csv)}`,
    "a commented header": `# made today\n# ${csv}`,
    "a row of units": [header, ",UTC,degrees_east,degrees_north", ...rows].join("\n"),
    "a row of totals": `${csv}Total,,-4.625,117.75\n`,
    "a closing rule": `${csv}-----\n`,
    "a repeated header": [header, ...rows.slice(0, 2), header, ...rows.slice(2)].join("\n"),
    "R's row names": [header, ...rows.map((row, at) => `"${at + 1}",${row}`)].join("\n"),
    "a trailing separator": csv.replaceAll("\n", ",\n"),
    "spaces and quotes": csv.replace(/[^,\n]+/g, ' "$&"'),
    "rows in reverse": [header, ...rows.toReversed()].join("\n"),
    "interleaved rows": [header, ...[2, 4, 0, 3, 1].map((at) => rows[at])].join("\n"),
    "names with units": csv.replace(
      header,
      "Vehicle ID,Time (UTC),GPS Longitude [deg],GPSLatitude",
    ),
    "AIS names": csv.replace(header, "MMSI,BaseDateTime,LON,LAT"),
    "Movebank names": csv.replace(
      header,
      "individual-local-identifier,timestamp,location-long,location-lat",
    ),
    "hemispheres and minutes": csv
      .replace("-8.5,41.25", "8.5W,41°15'N")
      .replace("-3.25", "−325e-2"),
    "a line break in another cell": [
      `${header},remark`,
      ...rows.map((row) => `${row},"two\nlines, ""quoted"""`),
    ].join("\n"),
  }),
)("a table with %s gives the clean file's tracks", async (_, text) => {
  const { set, dropped } = await read(text);
  expect(tracksOf(set)).toEqual(TRACKS);
  expect(dropped).toEqual({});
});

test("columns go by number without a header, and by name when the names are unusual", async () => {
  const body = rows.join("\n");
  expect(await tracksIn(body, { id: 1, time: 2, lon: 3, lat: 4 })).toEqual(TRACKS);
  expect(await tracksIn(european(body), { id: 1, lon: 3, lat: 4 })).toEqual(TRACKS);
  expect(await tracksIn(`Title\nwho,when,p,q\n${body}`, { id: "WHO", lon: "p", lat: 4 })).toEqual(
    TRACKS,
  );
  await expect(read(body)).rejects.toThrow(/no header.*`lon` and `lat`/);
  await expect(read(csv, { id: "boat" })).rejects.toThrow(/no column "boat" for `id`.*"time"/);
});

test("ids come back as written", async () => {
  const ids = [
    "1372636858620000589",
    "1372636858620000588",
    "007",
    "7",
    "1e3",
    "=1+1",
    "None",
    "__proto__",
  ];
  const { set } = await read(`id,x,y\n${ids.map((id) => `${id},1,2\n${id},3,4`).join("\n")}`);
  expect(set.ids).toEqual(ids);
  expect(set.space).toBe("plane");
});

test("a column that differs on every row is not a track id", async () => {
  const keyed = (names) => [names, ...rows.map((row, at) => `${at},${row}`)].join("\n");
  expect(await tracksIn(keyed("id,trip_id,time,lon,lat"))).toEqual(TRACKS);
  expect(await tracksIn(keyed("trip_id,name,time,lon,lat"))).toEqual(TRACKS);
  const { set, notes } = await read("id,lon,lat\n1,0,0\n2,1,1\n3,2,2");
  expect(set.ids).toEqual(["in"]);
  expect(notes[0]).toMatch(/"id" differs on every row.*`id`/);
});

test("a fleet is found though its first thousands of rows all name different vessels", async () => {
  const body = Array.from({ length: 6000 }, (_, row) => `${row % 3000},ferry,1,2`);
  expect((await read(["mmsi,name,lon,lat", ...body].join("\n"))).set.ids).toHaveLength(3000);
});

test("trips that are numbered within each vehicle stay apart", async () => {
  const { set, sources } = await read("vehicle_id,trip,x,y\nv,1,0,0\nw,1,5,5\nv,1,1,1\nw,1,6,6");
  expect(tracksOf(set)).toEqual({
    "v/1": [
      [0, 0],
      [1, 1],
    ],
    "w/1": [
      [5, 5],
      [6, 6],
    ],
  });
  expect(sources[0].columns.id).toBe("vehicle_id + trip");
});

const xsOf = async (text) => tracksOf((await read(text)).set).a.map(([x]) => x);

test.each([
  ["date", "2021-03-20", "2021-03-21"],
  ["year,month,day", "2021,3,20", "2021,3,21"],
])("a sequence number orders the fixes of one day, under %s", async (names, first, second) => {
  const fixes = [`1,${first},8`, `2,${first},9`, `3,${first},10`, `4,${second},1`, `5,${second},2`];
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(fixes, { minLength: 5 }), async (shuffled) => {
      const text = [`id,y,x,${names},seq`, ...shuffled.map((fix) => `a,0,${fix}`)].join("\n");
      expect(await xsOf(text)).toEqual([1, 2, 3, 4, 5]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  ["start anew", [1, 2, 1, 2]],
  ["have a hole", [4, "", 2, 1]],
])("equal times keep the order of the rows if sequence numbers %s", async (_, numbers) => {
  const fixes = numbers.map((seq, x) => `a,${x},0,2021-03-20,${seq}`);
  expect(await xsOf(["id,x,y,date,seq", ...fixes].join("\n"))).toEqual([0, 1, 2, 3]);
});

test.each(["elapsed", "seconds"])("%s is a time only if it counts from a start", async (name) => {
  const timesOf = async (counts) => {
    const fixes = counts.map((count, x) => `a,${x},0,${count}`);
    return (await read([`id,x,y,${name}`, ...fixes].join("\n"))).set.times;
  };
  expect([...(await timesOf([0, 5, 12, 20]))]).toEqual([0, 5, 12, 20]);
  expect(await timesOf([0, 5, 4, 6, 5])).toBeUndefined();
  expect(await timesOf([0, 5, 5, 5, 5])).toBeUndefined();
});

test("a sequence number orders points without times", async () => {
  const { set } = await read(
    "shape_id,shape_pt_lat,shape_pt_lon,shape_pt_sequence\ns,1,2,10\ns,3,4,9",
  );
  expect(tracksOf(set)).toEqual({
    s: [
      [4, 3],
      [2, 1],
    ],
  });
  expect(set.times).toBeUndefined();
});

test("an empty coordinate is never 0, and every dropped row is counted by reason", async () => {
  const junk = [
    "a,1,,5,true",
    "a,2,NA,5,true",
    "a,3,181,91,true",
    "a,,1,1,true",
    ",4,1,1,true",
    "a,5,1,1,false",
    "a,6,1",
    "a,7,1,95,true",
  ];
  const good = Array.from({ length: 200 }, (_, at) => `a,${at},1,1,true`);
  const { set, dropped } = await read(["id,t,lon,lat,visible", ...junk, ...good].join("\n"));
  expect(set.coordinates).toEqual(new Float64Array(400).fill(1));
  expect(dropped).toEqual({
    "rows without a position": 3,
    "rows without a time": 1,
    "rows without an id": 1,
    "rows marked not visible": 1,
    "rows with too few cells": 1,
    "positions off the globe": 1,
  });
});

test.each([
  [
    "text for a number",
    'id,x,y,note\n\na,1,2,"two\nlines"\na,0x10,2,',
    /in\.csv, line 5: column "x" holds "0x10", which is not a number/,
  ],
  [
    "swapped coordinates",
    "id,lon,lat\na,37.7,-122.4\na,37.8,-122.5",
    /line 2.*swapped, give `lon: "lat"` and `lat: "lon"`/,
  ],
  [
    "projected coordinates",
    "id,lon,lat\na,552000,4180000\na,552001,4180000",
    /projected.*`crs`.*`space: "plane"`/,
  ],
  ["unquoted decimal commas", "id,lon,lat\na,1,5,2,5", /line 2 has 5 cells.*decimal comma/],
  ["a comma that may mark thousands", 'id,x,y\na,"1,234",2\na,"2,345",3', /decimals or thousands/],
  ["an open quote", 'id,x,y\na,1,2\n"a,3,4\na,5,6', /line 3: a quoted cell is not closed/],
  ["a missing column", "id,lon\na,1", /has no lat column/],
  [
    "two pairs of coordinates",
    "from_lon,from_lat,to_lon,to_lat\n1,2,3,4",
    /several columns.*`lon` and `lat`/,
  ],
  [
    "ids rounded by a spreadsheet",
    "id,x,y\n1.37264E+18,1,2\n1.37264E+18,3,4",
    /spreadsheet has rounded/,
  ],
  [
    "rounded ids of lines",
    'TRIP_ID,TAXI_ID,POLYLINE\n1.3E+18,1,"[[1,2]]"\n1.3E+18,2,"[[1,2]]"',
    /spreadsheet has rounded/,
  ],
])("%s gives a message with the cause", async (_, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("thousands are told from decimals by the file's other numbers", async () => {
  const expected = {
    a: [
      [1234, 2.5],
      [552000.25, 1],
    ],
  };
  expect(await tracksIn("id;x;y\na;1.234;2,5\na;552.000,25;1")).toEqual(expected);
  expect(await tracksIn('id,x,y\na,"1,234",2.5\na,"552,000.25",1')).toEqual(expected);
  expect(await tracksIn("id;x;y\na;1,234;2,500\na;1;1")).toEqual({
    a: [
      [1.234, 2.5],
      [1, 1],
    ],
  });
});

test("line numbers hold deep in a file, however it is chunked", async () => {
  const text = `id,x,y,note\r\n${'ü,1,2,"a\r\nb"\r\n'.repeat(9000)}a,oops,2,\r\n`;
  for (const size of [997, 1e6])
    await expect(read(chunked(text, size))).rejects.toThrow(/line 18002:/);
});

test("fixes of one vessel in several files are joined by time; untimed tracks stay apart", async () => {
  const files = (...texts) => texts.map((data, at) => ({ name: `day${at}.csv`, data }));
  const timed = files("id,t,x,y\na,3,3,0\na,4,4,0", "id,t,x,y\na,1,1,0\na,2,2,0");
  expect(tracksOf((await readTrajectories(timed)).set)).toEqual({
    a: [
      [1, 0],
      [2, 0],
      [3, 0],
      [4, 0],
    ],
  });
  expect((await readTrajectories(timed, { separateFiles: true })).set.ids).toEqual([
    "day0:a",
    "day1:a",
  ]);
  expect((await readTrajectories(timed, { time: "none" })).set.ids).toEqual(["day0:a", "day1:a"]);
  await expect(readTrajectories(files(csv, timed[0].data))).rejects.toThrow(/sphere.*plane/);
});

test("a file of one row for each of its vessels still names them, beside other files", async () => {
  const hours = [1, 2].map((hour) => `mmsi,t,lon,lat\n11,${hour},1,${hour}\n22,${hour},2,${hour}`);
  expect(tracksOf((await readTrajectories(hours)).set)).toEqual({
    11: [
      [1, 1],
      [1, 2],
    ],
    22: [
      [2, 1],
      [2, 2],
    ],
  });
});

test("any order of rows gives each track its points by time", async () => {
  const fixes = fc.uniqueArray(fc.tuple(fc.nat(4), fc.nat(500)), {
    minLength: 8,
    maxLength: 200,
    selector: String,
  });
  await fc.assert(
    fc.asyncProperty(fixes, async (list) => {
      const expected = {};
      for (const [id, time] of list.toSorted((a, b) => a[1] - b[1]))
        expected[id] = [...(expected[id] ?? []), [time, id]];
      expect(
        await tracksIn(`id,t,x,y\n${list.map(([id, time]) => [id, time, time, id]).join("\n")}`),
      ).toEqual(expected);
    }),
  );
});

test("the quick path for decimals rounds exactly as Number does", () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^-?\d{1,12}\.\d{0,25}$/, { size: "large" }),
      (text) => plainDecimal(text) === Number(text),
    ),
    { numRuns: 5000 },
  );
  for (const text of ["", "-", ".", "1.2.3", "1 "]) expect(plainDecimal(text)).toBeNaN();
});

test("a time or an id that is empty in the first thousand rows is still found", async () => {
  const withLate = (name, cells) =>
    [
      `x,y,${name}`,
      ...Array(1200).fill("0,0,"),
      ...cells.map((cell, k) => `${k + 1},0,${cell}`),
    ].join("\n");
  for (const options of [{}, { time: "timestamp" }]) {
    const timed = await read(withLate("timestamp", [1600000020, 1600000010]), options);
    expect([...timed.set.times]).toEqual([1600000010, 1600000020]);
    expect(timed.dropped).toEqual({ "rows without a time": 1200 });
  }
  const named = await read(withLate("vehicle_id", ["a", "b", "a"]));
  expect(named.set.ids).toEqual(["a", "b"]);
  expect(named.dropped).toEqual({ "rows without an id": 1200 });
  expect([...(await read(withLate("timestamp", [""]))).set.offsets]).toEqual([0, 1201]);
});

test("a list of pairs has the numbers that JSON gives it", async () => {
  const number = fc.oneof(fc.integer(), fc.double({ min: -1e9, max: 1e9, noNaN: true }));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(number, number), { minLength: 1 }), async (pairs) => {
      const json = JSON.stringify(pairs);
      const { set } = await read(`id,polyline\na,"${json}"`, { space: "plane" });
      expect([...set.coordinates]).toEqual(JSON.parse(json).flat());
    }),
  );
  for (const broken of ["[[1,2],[3,4]", "[[1,2][3,4]]", "[[1,2],[3]]", "[[1,2]]]"])
    await expect(read(`id,polyline\na,"[[0,1]]"\nb,"${broken}"`)).rejects.toThrow(/line 3/);
});
