import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { freePort } from "@support/processes";
import { fanOfTrips } from "@support/trips";
import { listWorkers, redisRunner, startWorker } from "@trajkit/distributed";
import { pack } from "@trajkit/geometry";
import { pickOptions } from "@trajkit/geometry/internal";
import { distanceMatrix } from "@trajkit/pairwise";
import { DISTANCES } from "@trajkit/pipeline";
import { expect, onTestFinished, test } from "vitest";
import { heartbeatOf } from "../src/presence.js";
import { ownRedis } from "./support.js";

const { sspd, dtw } = DISTANCES;
const trips = fanOfTrips(60).map((trip) => trip.map((point, fix) => [...point, 60 * fix]));
const job = {
  kernel: sspd.kernel,
  parameters: sspd.kernel.parameters({}, "plane"),
  set: pack(trips),
};
const smallTiles = Array.from({ length: 177 }, (_, k) => ({ start: 10 * k, end: 10 * k + 10 }));

async function workerOn(url, distances = Object.values(DISTANCES), options = {}) {
  const worker = await startWorker(url, distances, { threads: 1, ...options });
  onTestFinished(() => worker.close());
  return worker;
}

test("every symmetric distance gives the local bits, in both spaces, and Redis is left empty", async () => {
  const { url, keys } = await ownRedis();
  await workerOn(url, undefined, { threads: 2 });
  for (const distance of Object.values(DISTANCES).filter(({ kernel }) => !kernel.symmetricForm)) {
    for (const [space, length] of [
      ["plane", 0.002],
      ["sphere", 200],
    ]) {
      const all = { epsilon: length, cellSize: length, timeWindow: 100, gap: [10, 50] };
      const options = { space, ...pickOptions(all, Object.keys(distance.kernel.options)) };
      const remote = await distanceMatrix(trips, distance, {
        ...options,
        runner: redisRunner(url),
      });
      expect(remote).toEqual(await distanceMatrix(trips, distance, options));
      expect(await keys()).toEqual([]);
    }
  }
});

test("two jobs share the workers, and neither gets the other's values", async () => {
  const { url, keys } = await ownRedis();
  await workerOn(url);
  const runner = redisRunner(url);
  const both = (options) =>
    Promise.all([sspd, dtw].map((distance) => distanceMatrix(fanOfTrips(2500), distance, options)));
  const [remote, local] = [await both({ runner }), await both({})];
  for (const k of [0, 1])
    expect(Buffer.from(remote[k].values.buffer).equals(Buffer.from(local[k].values.buffer))).toBe(
      true,
    );
  await expect.poll(keys).toEqual([]);
});

test("a slow reader holds the workers back, so Redis holds a few tiles", async () => {
  const { url, client } = await ownRedis();
  const worker = await workerOn(url);
  const delivered = [];
  await redisRunner(url)(job, smallTiles, async (tile) => {
    if (delivered.push(tile) !== 20) return;
    await sleep(500);
    const [results] = await client.keys("*:results");
    expect(await client.llen(results)).toBeLessThanOrEqual(6);
    expect(worker.tiles).toBeLessThanOrEqual(26);
  });
  expect(delivered.sort((a, b) => a.start - b.start)).toEqual(smallTiles);
});

test("each tile is delivered once, though Redis forgets everything on the way", async () => {
  const { url, client } = await ownRedis();
  await workerOn(url);
  const values = new Float64Array(1770);
  let count = 0;
  await redisRunner(url)(job, smallTiles, async (tile, part) => {
    values.set(part, tile.start);
    if (++count % 80 === 0) await client.flushall();
  });
  expect(count).toBe(smallTiles.length);
  expect(values).toEqual((await distanceMatrix(trips, sspd)).values);
});

test("an abort, or a reader that throws, ends the job and leaves Redis empty", async () => {
  const { url, keys } = await ownRedis();
  await workerOn(url);
  const controller = new AbortController();
  const abort = () => controller.abort(new Error("enough"));
  await expect(redisRunner(url)(job, smallTiles, abort, controller.signal)).rejects.toThrow(
    "enough",
  );
  await expect.poll(keys).toEqual([]);
  await expect(
    redisRunner(url)(job, smallTiles, () => Promise.reject(new Error("disk full"))),
  ).rejects.toThrow("disk full");
  await expect.poll(keys).toEqual([]);
});

test("other keys in the database are left alone", async () => {
  const { url, client, keys } = await ownRedis();
  await client.mset("bull:mail:id", 1, "trajkit", 2);
  await workerOn(url);
  await distanceMatrix(trips, sspd, { runner: redisRunner(url) });
  expect((await keys()).sort()).toEqual(["bull:mail:id", "trajkit"]);
});

test("a worker that comes late is used, and one on another database is not", async () => {
  const { url } = await ownRedis();
  await workerOn(`${url}/1`);
  expect(await listWorkers(url)).toEqual([]);
  const notes = [];
  const matrix = distanceMatrix(trips, sspd, {
    runner: redisRunner(url, { onNote: (text) => notes.push(text) }),
  });
  await expect.poll(() => notes.join()).toMatch(/No worker is connected.*Waiting up to 20 s/);
  await workerOn(url);
  expect(await matrix).toEqual(await distanceMatrix(trips, sspd));
});

test("no worker, and a worker of another version, are each named", async () => {
  const { url, client, keys } = await ownRedis();
  const attempt = () =>
    distanceMatrix(trips, sspd, { runner: redisRunner(url, { patienceSeconds: 0.9 }) });
  await expect(attempt()).rejects.toThrow(/No worker is connected .* Start a trajkit worker/);
  expect(await keys()).toEqual([]);
  await heartbeatOf(
    { client, subscriber: client, address: { database: 0 } },
    { version: "9.9.9", threads: 4 },
  )();
  await expect(attempt()).rejects.toThrow(/run version 9\.9\.9, but this is \d/);
});

test("what stops a worker reaches the caller, and the worker goes on", async () => {
  const { url } = await ownRedis();
  await workerOn(url, [sspd]);
  const runner = redisRunner(url);
  await expect(distanceMatrix(trips, dtw, { runner })).rejects.toThrow(
    "not given the distance dtw",
  );
  const antipodal = [
    trips[0],
    [
      [0, 0],
      [180, 0],
    ],
  ];
  await expect(distanceMatrix(antipodal, sspd, { runner, space: "sphere" })).rejects.toMatchObject({
    name: "InputError",
    code: "invalid-data",
    message: expect.stringMatching(/^Trajectory 1 steps to the opposite point/),
  });
  await expect(runner(job, [{ start: 0, end: 1771 }], () => {})).rejects.toThrow("from 0 to 1770");
  expect((await distanceMatrix(trips, sspd, { runner })).size).toBe(60);
});

test("a Redis that is full says so", async () => {
  const { url } = await ownRedis("--maxmemory", "4mb");
  (await workerOn(url)).closed.catch(() => {});
  await expect(
    distanceMatrix(fanOfTrips(3000), sspd, { runner: redisRunner(url) }),
  ).rejects.toThrow(/OOM/);
});

test("a Redis that is absent, silent or gone for good gives a message, not a wait", async () => {
  await expect(listWorkers(`redis://127.0.0.1:${await freePort()}`)).rejects.toThrow(
    /Cannot reach Redis at 127.0.0.1:\d+ \(ECONNREFUSED\)/,
  );

  const silent = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  onTestFinished(() => silent.close());
  await once(silent, "listening");
  const unanswered = expect(
    listWorkers(`redis://127.0.0.1:${silent.address().port}`),
  ).rejects.toThrow("no answer");

  const { url, server } = await ownRedis();
  await workerOn(url);
  await expect(
    redisRunner(url, { patienceSeconds: 1 })(job, smallTiles, () => server.stop()),
  ).rejects.toThrow("Cannot reach Redis");
  await unanswered;
});

test("a password works in the URL or beside it, and a wrong one appears in no error", async () => {
  const password = "p/a#s%s@1";
  const { url, port } = await ownRedis("--requirepass", password);
  await workerOn(url, [sspd], { password });
  expect(
    await listWorkers(`redis://:${encodeURIComponent(password)}@127.0.0.1:${port}`),
  ).toMatchObject([{ threads: 1 }]);
  await expect(listWorkers(url)).rejects.toThrow("refused the login");
  const error = await listWorkers(`redis://:hunter2@127.0.0.1:${port}`).catch((thrown) => thrown);
  expect(error.message).toMatch("refused the login");
  expect(inspect(error, { depth: null })).not.toMatch("hunter2");
  await expect(listWorkers(`${url}/99`, { password })).rejects.toThrow("DB index");
});
