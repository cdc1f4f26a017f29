import type { RedisOptions } from "@trajkit/distributed";
import type { TileRunner } from "@trajkit/geometry";
import { formatCount } from "@trajkit/geometry/internal";
import { version } from "../../package.json";
import { interruptible } from "../shared/interrupt.js";
import { note } from "../shared/terminal.js";
import type { RemoteFlags } from "./flags.js";

/** Loads the optional package, or says how to install it. Its version stands for our kernels'. */
export async function loadDistributed(): Promise<typeof import("@trajkit/distributed")> {
  const distributed = await import("@trajkit/distributed").catch((error) => {
    if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
  });
  if (distributed?.VERSION === version) return distributed;
  const lack = distributed
    ? `version ${version} of a package, not ${distributed.VERSION}`
    : "one more package";
  throw new Error(
    `--redis needs ${lack}. Install it beside trajkit: npm install @trajkit/distributed@${version} (with --global, if trajkit is global).`,
  );
}

/** What the command line gives every Redis client. */
export function redisOptions(): RedisOptions {
  return { password: process.env.TRAJKIT_REDIS_PASSWORD, onNote: note };
}

/** The runner that the flags ask for, if any. Call it first: it fails if Redis is out of reach. */
export async function remoteRunner({
  redis,
  redisWait,
}: RemoteFlags): Promise<TileRunner | undefined> {
  if (redis === undefined) {
    if (redisWait !== undefined) throw new Error("--redis-wait goes with --redis.");
    return undefined;
  }
  if (redisWait === 0) throw new Error("--redis-wait must be more than 0.");
  const { listWorkers, redisRunner } = await loadDistributed();
  const workers = await listWorkers(redis, redisOptions());
  const threads = workers.reduce((sum, worker) => sum + worker.threads, 0);
  if (threads > 0)
    note(`Found ${formatCount(workers.length, "worker")} with ${formatCount(threads, "thread")}.`);
  const run = redisRunner(redis, { ...redisOptions(), patienceSeconds: redisWait });
  // Ctrl-C must leave Redis clean, also in a command that does not listen for it.
  return (job, tiles, deliver, signal) =>
    signal
      ? run(job, tiles, deliver, signal)
      : interruptible((own) => run(job, tiles, deliver, own));
}
