// A raw file of three ferries, in a folder where the command can be run on it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, trajkit } from "@support/command";

export const iso = (day, hour, minute) =>
  new Date(Date.UTC(2024, 2, day, hour, minute)).toISOString();

/**
 * Three ferries sail 0.2° east along the equator at 07:00 on three days, in 20 minutes, lie in port
 * with a fix every 10 minutes, and sail back at 17:00.
 */
function ferryRows(name, lat) {
  const rows = [];
  for (let minute = 6 * 60; minute <= 66 * 60; minute++) {
    const [out, back] = [7, 17].map((hour) =>
      Math.min(Math.max((minute % 1440) - 60 * hour, 0), 20),
    );
    const isUnderWay = out % 20 > 0 || back % 20 > 0;
    if (!isUnderWay && minute % 10 > 0) continue;
    const kind = name === "c" ? "cargo" : "passenger";
    rows.push([
      name,
      iso(1, 0, minute),
      (out - back) / 100,
      lat,
      kind,
      `Owner ${name}`,
      minute % 7,
      30,
    ]);
  }
  return rows;
}
export const ROWS = ["a", "b", "c"]
  .flatMap((name, k) => ferryRows(name, (k + 1) / 5000))
  .sort((a, b) => a[1].localeCompare(b[1]));
export const HEADER = "mmsi,time,lon,lat,Kind,Owner,Speed,Length";
export const FERRIES = [
  HEADER,
  ...ROWS.slice(0, 5),
  `a,${iso(1, 6, 5)},,,passenger,Owner a,1,30`,
  ...ROWS.slice(5),
].join("\n");

export function userFolder(files = {}) {
  const cwd = scratchFolder();
  const at = (name) => join(cwd, name);
  for (const [name, text] of Object.entries({ "in.csv": FERRIES, ...files }))
    writeFileSync(at(name), text);
  const read = (name) => readFileSync(at(name), "utf8");
  const lines = (name) => read(name).trimEnd().split("\n");
  function table(name) {
    const [header, ...rows] = lines(name).map((line) => line.split(","));
    return rows.map((cells) => Object.fromEntries(header.map((column, k) => [column, cells[k]])));
  }
  return {
    cwd,
    at,
    read,
    lines,
    table,
    run: (words, options) => trajkit(words.split(" "), { cwd, ...options }),
  };
}
