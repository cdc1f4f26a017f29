import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { scratchFolder, TRAJKIT, trajkit } from "@support/command";
import { fanOfTrips, tripsCsv } from "@support/trips";
import { DISTANCES } from "@trajkit/pipeline";
import { describe, expect, test } from "vitest";

const HEADER_BYTES = 128;

function folderWith(csv) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "in.csv"), csv);
  const read = (name) => readFileSync(join(cwd, name));
  return {
    cwd,
    read,
    run: (flags) => trajkit(["matrix", "in.csv", ...flags.split(" ")], { cwd }),
    values: (name) => [
      ...new Float64Array(Uint8Array.from(read(name).subarray(HEADER_BYTES)).buffer),
    ],
  };
}

const LEVEL = 'id,x,y\n007,0,0\n007,10,0\n"a,b",0,3\n"a,b",10,3\n=1,0,7\n=1,10,7\n';

test("writes the condensed .npy and its ids, and nothing else", () => {
  const { cwd, run, read, values } = folderWith(LEVEL);
  expect(JSON.parse(run("--out m.npy --ids-out ids.csv --json").stdout)).toMatchObject({
    trajectories: 3,
    values: 3,
  });
  expect(read("m.npy").toString("latin1")).toMatch(/^\x93NUMPY.*'shape': \(3,\)/s);
  expect(values("m.npy")).toEqual([3, 7, 4]);
  expect(String(read("ids.csv"))).toBe('id\n007\n"a,b"\n\'=1\n');
  expect(readdirSync(cwd).sort()).toEqual(["ids.csv", "in.csv", "m.npy"]);
});

test("writes the square .csv, with ids as text", () => {
  const { cwd, run, read } = folderWith(LEVEL);
  run("--out m.csv");
  expect(String(read("m.csv"))).toBe('id,007,"a,b",\'=1\n007,0,3,7\n"a,b",3,0,4\n\'=1,7,4,0\n');
  expect(readdirSync(cwd).sort()).toEqual(["in.csv", "m.csv"]);
});

test("one trajectory gives a matrix with no pairs", () => {
  const { run, read, values } = folderWith("id,x,y\na,0,0\na,1,1\n");
  run("--out m.npy");
  run("--out m.csv");
  expect([values("m.npy"), String(read("m.csv"))]).toEqual([[], "id,a\na,0\n"]);
});

test("never replaces a file of an input folder", () => {
  const { cwd, read } = folderWith(LEVEL);
  expect(trajkit(["matrix", ".", "--out", "in.csv"], { cwd }).stderr).toMatch(/also an input/);
  expect(String(read("in.csv"))).toBe(LEVEL);
});

test("finishes when nothing reads its notes any more", async () => {
  const { cwd, values } = folderWith(LEVEL);
  const child = spawn(process.execPath, [TRAJKIT, "matrix", "in.csv", "--out", "m.npy"], { cwd });
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await once(child, "exit"))[0]).toBe(0);
  expect(values("m.npy")).toEqual([3, 7, 4]);
});

describe("distances", () => {
  const trips = fanOfTrips(5, 2);

  test.each([
    ["hausdorff --continuous", "hausdorff", { continuous: true }],
    ["frechet", "frechet", {}],
    ["discrete-frechet", "discreteFrechet", {}],
    ["sowd", "sowd", {}],
    ["grid-owd --cell-size 0.1km", "gridOwd", { cellSize: 100 }],
    ["dtw --window 1", "dtw", { window: 1 }],
    ["lcss --epsilon 200m --time-window 1", "lcss", { epsilon: 200, timeWindow: 1 }],
    // A fix a minute, and trips that start hours apart.
    [
      "edr --epsilon 200 --normalize --time-window 1min",
      "edr",
      { epsilon: 200, timeWindow: 1, normalize: true },
    ],
    ["erp --gap -10.5,50", "erp", { gap: [-10.5, 50] }],
  ])("--distance %s is the library's distance", (flags, name, settings) => {
    const { run, values } = folderWith(tripsCsv(trips));
    expect(run(`--out m.npy --distance ${flags}`).status).toBe(0);
    const pairs = trips.flatMap((a, i) => trips.slice(i + 1).map((b) => [a, b]));
    const expected = pairs.map(([a, b]) => DISTANCES[name](a, b, { space: "sphere", ...settings }));
    expect(values("m.npy")).toEqual(expected.map((value) => expect.closeTo(value, 5)));
  });

  test("derives epsilon and gap, and prints them as flags", () => {
    const { run } = folderWith(LEVEL);
    expect(run("--out m.npy --distance lcss").stderr).toContain("--epsilon 5,");
    expect(run("--out m.npy --distance erp").stderr).toContain("--gap 5,3.33333333,");
  });
});

test.each([
  ["--out m.txt", /must end in \.npy or \.csv/],
  ["--out in.csv", /also an input/],
  ["--out m.npy --distance spd", /use sspd/],
  ["--out m.npy --epsilon 3", /--epsilon does not apply to sspd.*(lcss.*edr|edr.*lcss)/],
  ["--out m.npy --distance lcss --time-window 5min", /no times/],
  ["--out new/m.npy --distance grid-owd --cell-size 0", /positive/],
])("%s fails with one message and writes nothing", (flags, message) => {
  const { cwd, run, read } = folderWith(LEVEL);
  const { status, stderr } = run(flags);
  expect(status).toBe(1);
  expect(stderr.match(/^error: .*/gm)).toEqual([expect.stringMatching(message)]);
  expect(readdirSync(cwd)).toEqual(["in.csv"]);
  expect(String(read("in.csv"))).toBe(LEVEL);
});

describe.skipIf(process.platform === "win32")("an unfinished run", () => {
  const flags = "--out m.npy --threads 1";
  const args = [TRAJKIT, "matrix", "in.csv", ...flags.split(" ")];
  const checkpoints = (cwd) => readdirSync(cwd).filter((name) => name.endsWith(".partial"));

  /** Runs with a limit on the size of files, at which writing fails as on a full disk. */
  const runOutOfRoom = (cwd) =>
    spawnSync("sh", ["-c", 'ulimit -f 6000; exec "$@"', "sh", process.execPath, ...args], {
      cwd,
      encoding: "utf8",
    });

  function expectResumed({ cwd, run, read }) {
    expect(String(read("m.npy"))).toBe("earlier");
    expect(read(checkpoints(cwd)[0]).includes("NUMPY")).toBe(false);
    expect(JSON.parse(run(`${flags} --json`).stdout).resumed).toBeGreaterThan(0);
    run("--out whole.npy");
    expect(read("m.npy").equals(read("whole.npy"))).toBe(true);
    expect(checkpoints(cwd)).toEqual([]);
  }

  test("after Ctrl-C keeps the earlier result, and resumes to the same bytes", async () => {
    const folder = folderWith(tripsCsv(fanOfTrips(1500)));
    const { cwd } = folder;
    writeFileSync(join(cwd, "m.npy"), "earlier");
    const child = spawn(process.execPath, args, { cwd, stdio: "ignore" });
    const exit = once(child, "exit");
    const started = () => checkpoints(cwd).some((name) => statSync(join(cwd, name)).size > 0);
    while (!started() && child.exitCode === null) await setTimeout(2);
    child.kill("SIGINT");
    expect((await exit)[0]).toBe(130);
    expectResumed(folder);
  });

  test("after running out of room does the same", () => {
    const folder = folderWith(tripsCsv(fanOfTrips(1500)));
    writeFileSync(join(folder.cwd, "m.npy"), "earlier");
    const { status, stderr } = runOutOfRoom(folder.cwd);
    expect(status).toBe(1);
    expect(stderr).toMatch(/error: Cannot write m\.npy: file too large/);
    expectResumed(folder);
  });

  test("is left to a process that may be writing it, unless the machine has restarted", () => {
    const { cwd, run } = folderWith(LEVEL);
    const path = join(cwd, `m.npy.0123456789abcdef.${process.ppid}.partial`);
    writeFileSync(path, "");
    expect(run(flags).stderr).not.toMatch(/left from another/);
    utimesSync(path, 1, 1);
    expect(run(flags).stderr).toMatch(/left from another/);
  });

  test("is not resumed for other input", () => {
    const { cwd, run } = folderWith(tripsCsv(fanOfTrips(1500)));
    expect(runOutOfRoom(cwd).stderr).toMatch(/of the matrix is kept/);
    writeFileSync(join(cwd, "in.csv"), tripsCsv(fanOfTrips(1500, 4, 2)));
    const { stdout, stderr } = run(`${flags} --json`);
    expect(JSON.parse(stdout).resumed).toBe(0);
    expect(stderr).toMatch(/left from another unfinished run/);
  });
});
