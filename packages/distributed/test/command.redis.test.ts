import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder, trajkit } from "@support/command";
import { freePort } from "@support/processes";
import { startRedis } from "@support/redis";
import { fanOfTrips, tripsCsv } from "@support/trips";
import { expect, test } from "vitest";
import { ownRedis, SOON, start } from "./support.js";

/** Redis, two worker processes, and trips whose matrix is some tens of tiles. */
async function fleet(count = 4000) {
  const redis = await ownRedis();
  const workers = [1, 2].map(() => start(["worker", "--redis", redis.url, "--threads", "1"]));
  const folder = scratchFolder();
  const [input, out, local] = ["trips.csv", "remote.npy", "local.npy"].map((name) =>
    join(folder, name),
  );
  writeFileSync(input, tripsCsv(fanOfTrips(count)));
  await Promise.all(workers.map((worker) => worker.prints(/is ready/)));
  const draftBytes = () =>
    readdirSync(dirname(out))
      .filter((name) => name.includes("remote.npy"))
      .reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  return {
    ...{ redis, workers, folder, input, out },
    /** Starts the matrix, and waits until part of it is written. */
    async underWay() {
      const coordinator = start(["matrix", input, "--out", out, "--redis", redis.url]);
      await expect.poll(draftBytes, SOON).toBeGreaterThan(1e6);
      expect(existsSync(out)).toBe(false);
      return coordinator;
    },
    async expectLocalBits(coordinator) {
      expect(await coordinator.ended, coordinator.output()).toBe(0);
      expect(await start(["matrix", input, "--out", local]).ended).toBe(0);
      expect(readFileSync(out).equals(readFileSync(local))).toBe(true);
      expect(await redis.keys()).toEqual([]);
    },
  };
}

test("two workers both help, give the local matrix, and leave nothing when they stop", async () => {
  const { redis, workers, underWay, expectLocalBits } = await fleet();
  await expectLocalBits(await underWay());
  for (const worker of workers) {
    expect(await worker.stop("SIGTERM")).toBe(0);
    expect(worker.output()).toMatch(/Stopped after [1-9]\d* tiles/);
  }
  expect(await redis.client.dbsize()).toBe(0);
});

test("the matrix is the same when a worker is killed with tiles in hand", async () => {
  const { workers, underWay, expectLocalBits } = await fleet();
  const coordinator = await underWay();
  await workers[0].prints(/Computing/);
  await workers[0].stop();
  await expectLocalBits(coordinator);
});

test("the matrix is the same when Redis restarts empty", async () => {
  const { redis, underWay, expectLocalBits } = await fleet();
  const coordinator = await underWay();
  await redis.server.stop();
  await coordinator.prints(/Lost Redis/);
  redis.server = await startRedis(redis.port);
  await expectLocalBits(coordinator);
});

test("the matrix is the same when the coordinator is killed and run again", async () => {
  const { redis, input, out, underWay, expectLocalBits } = await fleet();
  expect(await (await underWay()).stop()).toBe(null);
  expect(existsSync(out)).toBe(false);
  for (const key of await redis.client.keys("trajkit:run*"))
    expect(await redis.client.ttl(key)).toBeGreaterThan(0);
  await expectLocalBits(start(["matrix", input, "--out", out, "--redis", redis.url]));
});

test("Ctrl-C leaves Redis empty, and the next run resumes", async () => {
  const { redis, input, out, underWay, expectLocalBits } = await fleet();
  expect(await (await underWay()).stop("SIGINT")).toBe(130);
  await expect.poll(redis.keys, SOON).toEqual([]);
  const again = start(["matrix", input, "--out", out, "--redis", redis.url]);
  await again.prints(/Resuming/);
  await expectLocalBits(again);
});

test("cluster gives the local labels, with the workers' matrix", async () => {
  const { redis, workers, folder, input } = await fleet(300);
  const labels = async (name, ...flags) => {
    expect(await start(["cluster", input, "--out", join(folder, name), ...flags]).ended).toBe(0);
    return readFileSync(join(folder, name, "labels.csv"), "utf8");
  };
  expect(await labels("remote", "--redis", redis.url)).toBe(await labels("local"));
  expect(workers.map((worker) => worker.output()).join()).toMatch(
    "Computing orientedSspd between 300",
  );
});

test("failures give one message, no result and no password", async () => {
  const { port } = await ownRedis("--requirepass", "hunter2");
  const folder = scratchFolder();
  writeFileSync(join(folder, "trips.csv"), tripsCsv(fanOfTrips(20)));
  const matrix = ["matrix", "trips.csv", "--out", "m.npy"];
  const right = `redis://:hunter2@127.0.0.1:${port}`;
  const closed = `redis://:hunter2@127.0.0.1:${await freePort()}`;
  for (const [args, message] of [
    [[...matrix, "--redis", right, "--redis-wait", "1s"], /error: No worker is connected/],
    [
      [...matrix, "--redis", `redis://127.0.0.1:${port}`, "--redis-wait", "1s"],
      /error: No worker is connected/,
    ],
    [[...matrix, "--redis", right.replace("2@", "22@")], /error: .* refused the login/],
    [[...matrix, "--redis", closed], /error: Cannot reach Redis/],
    [["worker", "--redis", closed], /error: Cannot reach Redis/],
    [[...matrix, `--reddis=${right}`], /unknown option/],
    [[...matrix, right], /error: /],
    [[...matrix, "--redis-wait", "1s"], /goes with --redis/],
  ]) {
    const env = { ...process.env, TRAJKIT_REDIS_PASSWORD: "hunter2" };
    const { status, stdout, stderr } = trajkit(args, { cwd: folder, env });
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/hunter2|\n\s+at /);
    expect(readdirSync(folder)).toEqual(["trips.csv"]);
  }
});
