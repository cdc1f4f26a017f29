// No command harms a file that it did not write, or passes on the names of local folders.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder, TRAJKIT, trajkit } from "@support/command";
import { fanOfTrips, tripsCsv } from "@support/trips";
import { describe, expect, test } from "vitest";

const TRIPS = tripsCsv(fanOfTrips(12));

function userFolder(files = {}) {
  const cwd = scratchFolder();
  const at = (name) => join(cwd, name);
  for (const [name, text] of Object.entries({ "in.csv": TRIPS, ...files })) {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), text);
  }
  const read = (name) => readFileSync(at(name), "latin1");
  return {
    cwd,
    at,
    read,
    run: (words, options) => trajkit(words.split(" "), { cwd, ...options }),
    contents: (out) =>
      Object.fromEntries(readdirSync(at(out)).map((name) => [name, read(`${out}/${name}`)])),
  };
}

const MODEL = fileURLToPath(new URL("fixtures/result-v1", import.meta.url));
const FIRST_RELEASE_FILES = [
  "labels.csv",
  "clusters.geojson",
  "areas.geojson",
  "report.html",
  "summary.json",
  "model.jsonl",
];
const KINDS = {
  clustering: "cluster in.csv --out out",
  assignment: "cluster in.csv --out out --assign-to first",
  points: "points in.csv --out out",
};

describe.each(Object.entries(KINDS))("a result of the kind %s", (kind, words) => {
  function prepared(files) {
    const folder = userFolder(files);
    folder.run("cluster in.csv --out first");
    return folder;
  }

  test.each([
    ["labels.csv", "id,cluster\nmine,1\n"],
    ["summary.json", '{"mine":1}'],
    ["report.html", "<!doctype html>\n<p>Mine"],
  ])("does not replace a user's own %s", (name, text) => {
    const { run, contents } = prepared({ [`out/${name}`]: text });
    expect(run(words).stderr).toContain(`error: ${join("out", name)} would be lost`);
    expect(contents("out")).toEqual({ [name]: text });
  });

  test("replaces its own kind, and no other", () => {
    const { run, contents } = prepared({ "out/notes.txt": "mine" });
    expect([run(words).status, run(words).status]).toEqual([0, 0]);
    const before = contents("out");
    for (const other of Object.keys(KINDS).filter((name) => name !== kind)) {
      expect(run(KINDS[other]).stderr, other).toContain("would be lost");
    }
    expect(contents("out")).toEqual({ ...before, "notes.txt": "mine" });
  });

  test("replaces one whose summary has no format, as the first release wrote it", () => {
    const { run, read, at } = prepared();
    run(words);
    const {
      format,
      version,
      trajkit: _,
      files,
      unit,
      ...released
    } = JSON.parse(read("out/summary.json"));
    writeFileSync(at("out/summary.json"), JSON.stringify(released, null, 2));
    for (const file of files.filter((name) => !FIRST_RELEASE_FILES.includes(name)))
      rmSync(at(`out/${file}`));
    expect(run(words).status).toBe(0);
    expect(JSON.parse(read("out/summary.json"))).toMatchObject({ format, version, files });
  });

  test("names its input, but no folder above it", () => {
    const { cwd, at, contents } = prepared();
    const absolute = words
      .split(" ")
      .map((word) => (["in.csv", "first"].includes(word) ? at(word) : word));
    expect(trajkit(absolute, { cwd }).status).toBe(0);
    expect(contents("out")["report.html"]).toContain("in.csv");
    expect(Object.values(contents("out")).join()).not.toContain(basename(cwd));
  });
});

test("ids that need their files' paths to differ hold no folder above the input", () => {
  const track = "lon,lat\n1,2\n1.1,2\n";
  const { cwd, at, contents } = userFolder({ "data/a/day.csv": track, "data/b/day.csv": track });
  trajkit(["cluster", at("data"), "--out", "out"], { cwd });
  expect(contents("out")["labels.csv"]).toBe("id,cluster\na/day.csv,0\nb/day.csv,0\n");
  expect(Object.values(contents("out")).join()).not.toContain(basename(cwd));
});

test("nor do they when one path is absolute and the other is not", () => {
  const track = "lon,lat\n1,2\n1.1,2\n";
  const { cwd, at, contents } = userFolder({ "a/day.csv": track, "b/day.csv": track });
  trajkit(["cluster", at("a/day.csv"), "b/day.csv", "--out", "out"], { cwd });
  expect(contents("out")["labels.csv"]).toBe("id,cluster\na/day.csv,0\nb/day.csv,0\n");
});

test("an assignment leaves a model.jsonl in its folder alone", () => {
  const { run, read, at } = userFolder({
    "out/model.jsonl": "mine",
    "flat.csv": "id,x,y\na,0,0\na,10,0\n",
  });
  cpSync(MODEL, at("first"), { recursive: true });
  expect(run("cluster flat.csv --out out --assign-to first").status).toBe(0);
  expect(read("out/model.jsonl")).toBe("mine");
});

test("a result inside its input folder is not read by the next run", () => {
  const { run } = userFolder();
  const counts = [1, 2].map(
    () => JSON.parse(run("cluster . --out out --json").stdout).trajectories,
  );
  expect(counts).toEqual([12, 12]);
});

describe.skipIf(process.platform === "win32")("a file that is written", () => {
  test.each([
    "matrix - --out in.csv",
    "matrix - --out m.npy --ids-out in.csv",
    "predict - --history past.csv --out in.csv",
  ])("by %s is not the one on standard input", (words) => {
    const { run, read, at } = userFolder({ "past.csv": TRIPS });
    const { stderr } = run(words, { stdio: [openSync(at("in.csv"), "r"), "pipe", "pipe"] });
    expect([stderr, read("in.csv")]).toEqual([expect.stringContaining("also an input"), TRIPS]);
  });

  test.each([
    "matrix in.csv --out m.csv --ids-out link.csv",
    "route --obstacles land.json --from 0,0 --to 1,1 --planner voronoi --out m.csv --stages link.csv",
  ])("by %s is not written twice through a link", (words) => {
    const { cwd, run, at } = userFolder({
      "land.json": '{"type":"FeatureCollection","features":[]}',
    });
    symlinkSync("m.csv", at("link.csv"));
    expect(run(words).stderr).toContain("same file");
    expect(readdirSync(cwd)).not.toContain("m.csv");
  });

  describe.each(["m.npy", "m.csv"])("as %s", (name) => {
    function withExpected() {
      const folder = userFolder();
      folder.run(`matrix in.csv --out plain-${name}`);
      return { ...folder, expected: folder.read(`plain-${name}`) };
    }

    test("stays private", () => {
      const { run, at, read, expected } = withExpected();
      writeFileSync(at(name), "earlier");
      chmodSync(at(name), 0o600);
      run(`matrix in.csv --out ${name}`);
      expect([read(name), statSync(at(name)).mode & 0o777]).toEqual([expected, 0o600]);
    });

    test("goes through a dangling link", () => {
      const { run, at, read, expected } = withExpected();
      symlinkSync("target", at(name));
      run(`matrix in.csv --out ${name}`);
      expect([read("target"), lstatSync(at(name)).isSymbolicLink()]).toEqual([expected, true]);
    });

    test("goes into a named pipe", async () => {
      const { cwd, at, expected } = withExpected();
      spawnSync("mkfifo", [at(name)]);
      const exit = once(
        spawn(process.execPath, [TRAJKIT, "matrix", "in.csv", "--out", name], { cwd }),
        "exit",
      );
      expect(await readFile(at(name), "latin1")).toBe(expected);
      await exit;
      expect(lstatSync(at(name)).isFIFO()).toBe(true);
      expect(readdirSync(cwd).sort()).toEqual(["in.csv", name, `plain-${name}`]);
    });
  });
});
