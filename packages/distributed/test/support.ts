import { TRAJKIT } from "@support/command";
import { freePort, watch } from "@support/processes";
import { startRedis } from "@support/redis";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";

export const SOON = { timeout: 60_000, interval: 20 };

/** Runs the command until it ends, or the current test does. */
export function start(args, env) {
  const running = watch(process.execPath, [TRAJKIT, ...args], env);
  onTestFinished(() => running.stop());
  return running;
}

/** A Redis of the current test's own, with a client that looks into it. */
export async function ownRedis(...settings) {
  const port = await freePort();
  const password = settings[0] === "--requirepass" ? settings[1] : undefined;
  const redis = {
    port,
    url: `redis://127.0.0.1:${port}`,
    server: await startRedis(port, ...settings),
  };
  const client = new Redis({
    host: "127.0.0.1",
    port,
    password,
    retryStrategy: () => 50,
    maxRetriesPerRequest: null,
  });
  client.on("error", () => {});
  onTestFinished(async () => {
    client.disconnect();
    await redis.server.stop();
  });
  return Object.assign(redis, { client, keys: () => client.keys("*") });
}
