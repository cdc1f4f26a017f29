import { readPoints, readTrajectories } from "@trajkit/io";
import { expect, test } from "vitest";
import { read, tracksIn, utc } from "./support.js";

test.each([
  ["year,month,day", "2021,3,4", "2021-03-04T00:00"],
  ["Year,Month,Day,Hour", "2021,3,4,6", "2021-03-04T06:00"],
  ["year,month,day,hour", "2021.0,3.0,4.0,600", "2021-03-04T06:00"],
  ["day,month,year,time", "4,Mar,2021,06:30", "2021-03-04T06:30"],
  ["year,month,day,hour,minute,second", "2021,3,4,6,5,7.5", "2021-03-04T06:05:07.5"],
  ["YY,MM,DD,hh,mm", "98,03,04,06,05", "1998-03-04T06:05"],
  ["date,hour,min", "2021-03-04,6,5", "2021-03-04T06:05"],
  ["year,month,day,hour,logged", "2021,3,4,6,2021-03-04 06:05", "2021-03-04T06:05"],
  ["year,month,day,timestamp", "2021,3,4,2021-03-04 06:05", "2021-03-04T06:05"],
  ["date,time,AM/PM", "2021-03-04,1:05,PM", "2021-03-04T13:05"],
  ["timestamp,half", "2021-03-04 12:05:00,am", "2021-03-04T00:05"],
  ["date,time,peak", "2021-03-04,17:05,PM", "2021-03-04T17:05"],
  ["GMT Date,Local Date,Local Time", "2021-03-05,2021-03-04,18:00", "2021-03-04T18:00"],
  ["Local Date,UTC Date,UTC Time", "2021-03-04,2021-03-05,01:00", "2021-03-05T01:00"],
  ["Datum,Uhrzeit", "04.03.2021,06:05", "2021-03-04T06:05"],
  ["Date", "06:05:07 04-Mar-2021", "2021-03-04T06:05:07"],
])("the columns %s give the whole time of %s", async (header, cells, time) => {
  const { set } = await read(`id,${header},x,y\na,${cells},0,0\na,${cells},1,0`);
  expect(set.times[0]).toBe(utc(time));
});

test("a time's parts may be named, and put the fixes in order", async () => {
  const data = "id,j,m,t,s,x,y\na,2021,2,1,3,2,0\na,2021,1,31,18,1,0\na,2021,1,NA,0,9,9";
  const { set, dropped } = await read(data, { time: ["j", "m", "t", "s"] });
  expect([...set.times]).toEqual([utc("2021-01-31T18:00"), utc("2021-02-01T03:00")]);
  expect([...set.coordinates]).toEqual([1, 0, 2, 0]);
  expect(dropped).toEqual({ "rows without a time": 1 });
});

test("a column of order sorts the points of a route", async () => {
  const { r } = await tracksIn("route,order,x,y\nr,2,5,0\nr,1,4,0");
  expect(r.flat()).toEqual([4, 0, 5, 0]);
});

test.each([
  "LATITUDE,N/S,LONGITUDE,E/W\n33.5,S,70.25,W",
  "LATITUDE,N/S,LONGITUDE,E/W\n-33.5,S,-70.25,W",
  "GPSLatitudeRef,GPSLongitudeRef,GPSLatitude,GPSLongitude\nSouth,West,33.5,70.25",
  "lat,lon,lat_dir,lon_dir\n33.5,70.25,S,W",
  "lat,,lon,hemisphere\n33.5,S,70.25,W",
  "latitudeE7,longitudeE7\n-335000000,-702500000",
  "lat,lon,direction\n-33.5,-70.25,E",
])("%j is in Chile, as a track and as a point", async (data) => {
  expect([...(await read(data)).set.coordinates]).toEqual([-70.25, -33.5]);
  expect([...(await readPoints({ name: "in.csv", data })).coordinates]).toEqual([-70.25, -33.5]);
});

test("a vehicle's direction of travel is no hemisphere", async () => {
  expect([...(await read("lon,lat,direction\n7,50,S")).set.coordinates]).toEqual([7, 50]);
});

test("0, 0 is no position in data that lies far from it, and a position in data near it", async () => {
  const around = (lat) =>
    `id,lon,lat\na,0,0\n${Array.from({ length: 12 }, (_, k) => `a,0,${lat + k / 10}`).join("\n")}`;
  expect((await read(around(50))).dropped).toEqual({ "rows with 0, 0 for a position": 1 });
  expect((await read(around(1))).dropped).toEqual({});
  expect((await read(around(50), { space: "plane" })).dropped).toEqual({});
});

test.each(["id,animal", "fleet_id,truck_id", "status_id,plate", "group,object_id"])(
  "under %s, movers that are in two places at once stay apart",
  async (header) => {
    const rows = [0, 1, 2].flatMap((time) => [`1,a,${time},${time},0`, `1,b,${time},${time},5`]);
    const { set } = await read(`${header},time,x,y\n${rows.join("\n")}`);
    expect(set.ids).toEqual(["a", "b"]);
  },
);

test("-999 for both coordinates is no position", async () => {
  const { dropped } = await read("id,lon,lat\na,7,50\na,-999,-999\na,8,50");
  expect(dropped).toEqual({ "rows without a position": 1 });
});

test.each([
  ["0 1 2", "0 1 2", 2],
  ["08:00 10:00", "08:30 09:00", 2],
  ["0 2 4", "1 3 5", 1],
  ["08:00 09:00", "09:00 10:00", 1],
])(
  "one id at the times %s in a file and %s in another gives %i tracks",
  async (one, two, count) => {
    const files = [one, two].map((times, y) =>
      ["id,time,x,y", ...times.split(" ").map((time, x) => `a,${time},${x},${y}`)].join("\n"),
    );
    expect((await readTrajectories(files)).set.ids).toHaveLength(count);
  },
);

test("years and counts do not stand in for a place that is in one cell", async () => {
  const data = 'Year,Location,Deaths\n2001,"(1.2, 103.1)",3\n2002,"(1.3, 103.2)",1';
  await expect(readPoints({ name: "in.csv", data })).rejects.toThrow(/"Location" holds two/);
});

test("degrees and minutes run together are not called projected", async () => {
  await expect(read("lat,ns,lon,ew\n4807.038,N,01131.000,E")).rejects.toThrow(/NMEA/);
});

test("0, 0 is no position though the first fix comes late, or never", async () => {
  const zeros = `id,wkt\n${"a,POINT (0 0)\n".repeat(1200)}`;
  const { set } = await readTrajectories([`${zeros}a,POINT (7 50)`, zeros]);
  expect([...set.coordinates]).toEqual([7, 50]);
});

test.each([
  ["id", "8,50 181,50 9,50", [8, 9]],
  ["id", "8,50 8,91 9,50", [8, 9]],
  ["id", "8,50 -999,50 9,50", [8, 9]],
  ["mmsi", "175,50 181,50 176,50", [175, 176]],
  ["id", "179,50 180,50 181,50", [179, 180, 181]],
])("under %s, the positions %s have the longitudes %j", async (id, positions, expected) => {
  const rows = positions.split(" ").map((position) => `a,${position}`);
  const { a } = await tracksIn([`${id},lon,lat`, ...rows].join("\n"));
  expect(a.map(([lon]) => lon)).toEqual(expected);
});

test("letters that alternate along one path are kinds of fix, and on two paths are ids", async () => {
  const idsIn = async (apart) => {
    const rows = [..."TTCTTVTC"].map((tag, at) => `${tag},${at},${at},${tag === "T" ? 0 : apart}`);
    return (await read(["tag,time,x,y", ...rows].join("\n"))).set.ids;
  };
  expect(await idsIn(0)).toEqual(["in"]);
  expect(await idsIn(50)).toEqual(["T", "C", "V"]);
});

test("a guess between two columns of ids is reported", async () => {
  const { notes } = await read("herd_id,collar,x,y\n1,a,0,0\n1,a,1,0\n1,b,0,5\n1,b,1,5");
  expect(notes).toEqual([expect.stringMatching(/"herd_id", and not from "collar".*`id`/)]);
});

test("rows that start with # are comments, unless all do", async () => {
  const { set, dropped } = await read("id,x,y\n# a, b, c, d\na,1,2\n#a,9,9\na,3,4\n#N/A,5,6");
  expect([...set.coordinates]).toEqual([1, 2, 3, 4]);
  expect(dropped).toEqual({ "rows commented out with #": 2, "rows without an id": 1 });
  expect((await read("id,x,y\n#1,1,2\n#1,3,4")).set.ids).toEqual(["#1"]);
});
