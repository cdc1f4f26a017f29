import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, trajkit } from "@support/command";
import { expect, test } from "vitest";

const VOYAGE = "--from 4.48,51.9 --to 103.85,1.27";

function route(line, files = {}) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return { ...trajkit(["route", ...line.split(" ")], { cwd }), read, cwd };
}

test("a voyage needs no file, and is told with its passages and moves", () => {
  const { status, stdout, cwd } = route(`--sea ${VOYAGE}`);
  expect(status).toBe(0);
  expect(stdout).toMatch(/8,2\d\d nautical miles.*start moved by.*gibraltar, suez/);
  expect(readdirSync(cwd)).toEqual([]);
});

test("queries keep out of closed passages, and are written with a report", () => {
  const { read, stderr } = route(
    "--sea --queries q.csv --avoid Suez,panama --avoid kiel --out r.json --report r.html",
    { "q.csv": "id,sx,sy,gx,gy\n<b>,5.35,43.3,39.15,21.48\nParis,2.35,48.85,-5,49\n" },
  );
  const [round, inland] = JSON.parse(read("r.json")).features.map(({ properties }) => properties);
  expect(round.passages).toEqual(["gibraltar", "bab-el-mandeb"]);
  expect(inland.startMoved).toBeGreaterThan(100_000);
  expect(stderr).toContain("1 end had to be moved a long way");
  expect(read("r.html")).toContain("suez, panama, kiel");
  expect(read("r.html")).not.toContain("<td><b>");
});

test("a report can be all that is written, on the plane too", () => {
  const wall = {
    type: "Polygon",
    coordinates: [
      [
        [300, -400],
        [500, -400],
        [500, 900],
        [300, -400],
      ],
    ],
  };
  const { read } = route("--obstacles w.json --from 0,0 --to 800,0 --report r.html", {
    "w.json": JSON.stringify(wall),
  });
  expect(read("r.html")).toContain("1,200");
});

test.each([
  [VOYAGE, "Give --obstacles, or --sea"],
  [`${VOYAGE} --avoid suez`, "--avoid needs --sea"],
  [`--sea ${VOYAGE} --planner voronoi`, "--sea cannot be used with --planner voronoi"],
  ["--sea --from 51.9,4.48 --to 1.27,103.85", "give points as LON,LAT."],
])("%s is refused", (line, message) => {
  const { status, stderr } = route(line);
  expect(status).not.toBe(0);
  expect(stderr).toContain(message);
});
