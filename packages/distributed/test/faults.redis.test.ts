import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { scratchFolder } from "@support/command";
import { freePort, watch } from "@support/processes";
import { fanOfTrips, tripsCsv } from "@support/trips";
import { listWorkers, redisRunner, startWorker } from "@trajkit/distributed";
import { distanceMatrix } from "@trajkit/pairwise";
import { sspd } from "@trajkit/shape";
import { expect, onTestFinished, test } from "vitest";
import { ownRedis, SOON, start } from "./support.js";

const trips = fanOfTrips(60);
const remotely = (url, options) =>
  distanceMatrix(trips, sspd, { runner: redisRunner(url, options) });
const startCommand = (url, env) => start(["worker", "--redis", url, "--threads", "1"], env);

/** A Redis whose `url` logs in as a user with every right but those that `rules` take away. */
async function redisWithUser(...rules) {
  const redis = await ownRedis();
  await redis.client.acl("SETUSER", "team", "on", ">hunter2", "~*", "&*", "+@all", ...rules);
  return { ...redis, url: `redis://team:hunter2@127.0.0.1:${redis.port}` };
}

test("a user without the dangerous commands works, with no warning, and SIGTERM stops its worker", async () => {
  const { url, keys } = await redisWithUser(
    "-@dangerous",
    "resetkeys",
    "~trajkit:*",
    "resetchannels",
    "&trajkit:*",
  );
  const worker = startCommand(url);
  await worker.prints(/is ready/);
  expect(await remotely(url)).toEqual(await distanceMatrix(trips, sspd));
  expect(await worker.stop("SIGTERM")).toBe(0);
  expect(worker.output()).toMatch(/^Worker .* ready.*\nComputing .*\nStopped after .*\n$/);
  expect(await keys()).toEqual([]);
});

const REFUSALS = [
  ["no scripts", (client) => client.acl("SETUSER", "team", "-@scripting"), /refused: NOPERM/],
  ["no writes", (client) => client.acl("SETUSER", "team", "-@write"), /refused: .*(NOPERM|can't)/],
  ["no channels", (client) => client.acl("SETUSER", "team", "resetchannels"), /refused: NOPERM/],
  ["a deleted user", (client) => client.acl("DELUSER", "team"), /refused the login/],
  [
    "a read-only replica",
    async (client) => client.replicaof("127.0.0.1", await freePort()),
    /refused: (READONLY|UNBLOCKED)/,
  ],
  ["no memory left", (client) => client.config("SET", "maxmemory", "1"), /refused: OOM/],
];

async function expectOneError(worker, message) {
  expect(await worker.ended).toBe(1);
  expect(worker.output().match(/refused/g)).toHaveLength(1);
  expect(worker.output()).toMatch(message);
  expect(worker.output()).not.toMatch(/hunter2|user_script|\n\s+at /);
}

test.each(REFUSALS)("%s stops a worker before it is ready", async (_, refuse, message) => {
  const { url, client } = await redisWithUser();
  await refuse(client);
  const worker = startCommand(url);
  await expectOneError(worker, message);
  expect(worker.output()).not.toMatch("ready");
});

test.each(REFUSALS)("%s ends a job, and a worker that was waiting", async (_, refuse, message) => {
  const { url, client } = await redisWithUser();
  const worker = startCommand(url);
  await worker.prints(/is ready/);
  await refuse(client);
  await expect(remotely(url)).rejects.toThrow(message);
  await expectOneError(worker, message);
});

test("what Redis refuses the worker alone reaches the caller, and rejects `closed`", async () => {
  const { url, port } = await redisWithUser("resetkeys", "~trajkit:tiles*");
  const worker = await startWorker(url, [sspd], { threads: 1 });
  onTestFinished(() => worker.close());
  const ending = worker.closed.catch((error) => error.message);
  await expect(remotely(`redis://127.0.0.1:${port}`, { patienceSeconds: 2 })).rejects.toThrow(
    /A worker failed: Redis at .* refused: NOPERM/,
  );
  expect(await ending).toMatch("refused: NOPERM");
  expect(await listWorkers(url)).toEqual([]);
});

test("both sides wait for a Redis that is loading its data", async () => {
  const slowly = ["--key-load-delay", "1000", "--loading-process-events-interval-bytes", "1024"];
  const settings = ["--dir", scratchFolder(), ...slowly];
  const redis = await ownRedis(...settings);
  const worker = await startWorker(redis.url, [sspd], { threads: 1 });
  await redis.client.mset(Array.from({ length: 6000 }, (_, at) => `filler-${at}`));
  await redis.client.save();
  await redis.server.stop();
  const [program, ...args] = redis.server.child.spawnargs;
  redis.server = watch(program, args);
  await redis.server.prints(/Loading RDB/);
  expect(await remotely(redis.url)).toEqual(await distanceMatrix(trips, sspd));
  await worker.close();
  await worker.closed;
});

test("a suspended worker stops counting, and counts again when it resumes", async () => {
  const { url } = await ownRedis();
  const worker = startCommand(url);
  await worker.prints(/is ready/);
  worker.child.kill("SIGSTOP");
  await expect.poll(() => listWorkers(url), { ...SOON, interval: 500 }).toEqual([]);
  await expect(remotely(url, { patienceSeconds: 1 })).rejects.toThrow("No worker is connected");
  worker.child.kill("SIGCONT");
  expect(await remotely(url)).toEqual(await distanceMatrix(trips, sspd));
  expect(await listWorkers(url)).toHaveLength(1);
});

test.each([
  ["localhost", "localhost"],
  ["127.0.0.1", false],
])("over TLS to %s, each connection sends the server name %s", async (host, name) => {
  const redis = await ownRedis();
  const folder = scratchFolder();
  const [key, cert, input] = ["key.pem", "cert.pem", "trips.csv"].map((file) => join(folder, file));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test";
  const names = "subjectAltName=DNS:localhost,IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-addext", names, "-keyout", key, "-out", cert], {
    stdio: "ignore",
  });
  const sent = new Set();
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) => {
    sent.add(socket.servername);
    pipeline(socket, connect(redis.port, "127.0.0.1"), socket, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());

  const url = `rediss://${host}:${proxy.address().port}`;
  const env = { NODE_EXTRA_CA_CERTS: cert };
  writeFileSync(input, tripsCsv(trips));
  await startCommand(url, env).prints(/is ready/);
  const job = start(["matrix", input, "--out", join(folder, "m.npy"), "--redis", url], env);
  expect(await job.ended, job.output()).toBe(0);
  expect([...sent]).toEqual([name]);
});
