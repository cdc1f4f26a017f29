import { pairCount, trajectoryCount } from "@trajkit/geometry";
import { checkInteger } from "@trajkit/geometry/internal";
import { createTileSolver, defaultThreads, type TileSolver } from "@trajkit/pairwise/internal";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { addressOf, Connections, type RedisOptions } from "./connection.js";
import { workerChannel } from "./presence.js";
import {
  type BuiltIn,
  dataKey,
  decodeJob,
  encodeResult,
  LEASE_SECONDS,
  PREFIX,
  QUEUE,
  type Result,
  resultsKey,
  type TileOrder,
} from "./protocol.js";
import { commit, openQueue, sweep } from "./queue.js";
import { Solvers } from "./solvers.js";

const LEAVE_MILLISECONDS = 3000;

/**
 * A killed worker's locks run out soon, and the coordinator orders those tiles again. BullMQ's own
 * check for that would keep keys in Redis for as long as a worker waits.
 */
const RECOVERY = { lockDuration: 4000, skipStalledCheck: true, runRetryDelay: 1000 };

/** The options of `startWorker`. */
export interface WorkerOptions extends RedisOptions {
  /** By default, one a core. */
  readonly threads?: number;
}

/** A worker that takes tiles until it is closed. */
export interface RunningWorker {
  /** How many tiles it has computed. */
  readonly tiles: number;
  /** Finishes the tiles in hand if that takes no more than a moment, and disconnects. */
  close(): Promise<void>;
}

/**
 * Computes tiles for any `redisRunner` on the same Redis. A job names its distance, which must be
 * one of `distances`. Throws if Redis cannot be reached now; later, it waits for Redis to return.
 */
export async function startWorker(
  url: string,
  distances: readonly BuiltIn[],
  options: WorkerOptions = {},
): Promise<RunningWorker> {
  const { onNote } = options;
  const threads = checkInteger("threads", options.threads ?? defaultThreads(), 1);
  if (!Array.isArray(distances) || !distances.every((distance) => distance?.kernel)) {
    throw new TypeError("A worker takes an array of built-in distances, such as [sspd, dtw].");
  }
  const address = addressOf(url, options);
  const connections = new Connections(address);
  const [client, listener] = await Promise.all([connections.open(), connections.open()]);
  await connections.answer(listener.subscribe(workerChannel(address, threads))).catch((error) => {
    connections.close();
    throw error;
  });
  connections.watch(client, onNote);

  const solvers = new Solvers(async (run) => {
    const fields = await client.hgetallBuffer(dataKey(run));
    return fields.distance && prepare(fields, distances, { threads, onNote });
  });
  let tiles = 0;
  async function compute({ run, index, start, end }: TileOrder): Promise<void> {
    try {
      const values = await solvers.solve(run, { start, end });
      if (!values) return;
      await reply(client, run, { index, values });
      tiles++;
    } catch (error) {
      const failure = (error as Error).message;
      onNote?.(`A tile failed: ${failure}`);
      await reply(client, run, { failure });
    }
  }
  const worker = new Worker<TileOrder>(QUEUE, ({ data }) => compute(data), {
    connection: client,
    prefix: PREFIX,
    // While one tile travels, the thread has the next.
    concurrency: 2 * threads,
    ...RECOVERY,
  });
  // These are lost connections and locks, which the coordinator makes up for.
  worker.on("error", () => {});

  async function leave(): Promise<void> {
    await listener.unsubscribe();
    await worker.close();
    await sweep(client, address, openQueue(client));
  }
  return {
    get tiles() {
      return tiles;
    },
    async close() {
      await connections
        .answer(leave(), LEAVE_MILLISECONDS)
        .catch(() => void worker.close(true).catch(() => {}));
      solvers.close();
      connections.close();
    },
  };
}

async function prepare(
  fields: Record<string, Buffer>,
  distances: readonly BuiltIn[],
  { threads, onNote }: WorkerOptions,
): Promise<TileSolver> {
  const job = decodeJob(fields, distances);
  const count = trajectoryCount(job.set);
  onNote?.(`Computing ${job.kernel.name} between ${count.toLocaleString("en-US")} trajectories.`);
  const { solve, close } = await createTileSolver(job, { threads });
  return {
    solve: ({ start, end }) => {
      checkInteger("A tile's end", end, checkInteger("A tile's start", start, 0), pairCount(count));
      return solve({ start, end });
    },
    close,
  };
}

async function reply(client: Redis, run: string, result: Result): Promise<void> {
  const key = resultsKey(run);
  const pushing = client.multi().rpush(key, encodeResult(result)).expire(key, LEASE_SECONDS);
  const [, , wanted] = await commit(pushing.exists(dataKey(run)));
  if (!wanted) await client.del(key);
}
