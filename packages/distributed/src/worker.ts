import { setInterval } from "node:timers/promises";
import { InputError } from "@trajkit/geometry";
import { checkInteger, checkOptions } from "@trajkit/geometry/internal";
import { defaultThreads } from "@trajkit/pairwise/internal";
import { Worker } from "bullmq";
import { addressOf } from "./address.js";
import { loadSolver, sendResult } from "./compute.js";
import { Connection, isRefusal, isTemporary, type RedisOptions } from "./connection.js";
import { HEARTBEAT_MS, heartbeatOf, liveRuns, runChannel } from "./presence.js";
import { type BuiltIn, encodeFailure, QUEUE, type TileTask, VERSION } from "./protocol.js";
import { openQueue, QUEUE_OPTIONS, removeEndedRuns } from "./queue.js";
import { SolverCache } from "./solver-cache.js";

const SHUTDOWN_MS = 3000;

/**
 * A killed worker's locks run out soon, and the coordinator enqueues those tiles again. BullMQ's own
 * check for that would keep keys in Redis for as long as a worker waits.
 */
const RECOVERY = { lockDuration: 4000, skipStalledCheck: true, runRetryDelay: 1000 };

/** The options of `startWorker`. */
export interface WorkerOptions extends RedisOptions {
  /** By default, one per core. */
  readonly threads?: number;
}

/** A worker that takes tiles until it is closed. */
export interface RunningWorker {
  /** How many tiles it has computed. */
  readonly tiles: number;
  /**
   * Resolves after `close`. Rejects if Redis refuses a command, which stops the worker for good.
   * If nothing has read this property by then, the error becomes a process warning.
   */
  readonly closed: Promise<void>;
  /** Finishes its current tiles if that takes under three seconds, and disconnects. */
  close(): Promise<void>;
}

/**
 * Computes tiles for any `redisRunner` on the same Redis. A job names its distance, which must be
 * one of `distances`. Throws if Redis is out of reach or refuses it now; later, it waits for a
 * lost Redis to return.
 */
export async function startWorker(
  url: string,
  distances: readonly BuiltIn[],
  options: WorkerOptions = {},
): Promise<RunningWorker> {
  checkOptions(options, ["password", "onNote", "threads"]);
  const { onNote } = options;
  const threads = checkInteger("threads", options.threads ?? defaultThreads(), 1);
  const builtIn = Array.isArray(distances) && distances.every((distance) => distance?.kernel);
  if (!builtIn) {
    throw new InputError(
      "invalid-option",
      "A worker takes an array of built-in distances, such as [sspd, dtw].",
    );
  }
  const connection = await Connection.open(addressOf(url, options.password), onNote);
  const { client, subscriber, address } = connection;
  const solvers = new SolverCache((run) => loadSolver(client, run, distances, threads, onNote));
  const worker = new Worker<TileTask>(QUEUE, ({ data }) => compute(data).catch(stopIfRefused), {
    connection: client,
    ...QUEUE_OPTIONS,
    // Two per thread, so that it computes one while the other is in transit.
    concurrency: 2 * threads,
    ...RECOVERY,
  });
  const heartbeat = heartbeatOf(connection, { version: VERSION, threads });
  const heartbeats = new AbortController();
  let tiles = 0;
  let stop: (refusal?: Error) => void;
  const stopped = new Promise<Error | undefined>((resolve) => {
    stop = resolve;
  });

  /** Any other error is a lost connection or lock, which the coordinator recovers from. */
  function stopIfRefused(error: Error): void {
    if (isRefusal(error)) stop(connection.explain(error));
  }

  async function compute({ run, index, start, end }: TileTask): Promise<void> {
    const values = await solvers.solve(run, { start, end }).catch(async (error) => {
      if (isRefusal(error) || isTemporary(error) || client.status === "end") throw error;
      onNote?.(`A tile failed: ${error.message}`);
      await client.publish(runChannel(address, run), encodeFailure(error));
    });
    if (!values) return;
    await sendResult(client, run, { index, values });
    tiles++;
  }

  async function sendHeartbeats(): Promise<void> {
    for await (const _ of setInterval(HEARTBEAT_MS, null, { signal: heartbeats.signal }))
      await heartbeat().catch(stopIfRefused);
  }

  async function shutDown(refusal?: Error): Promise<void> {
    if (refusal) {
      for (const run of await liveRuns(connection))
        await client.publish(runChannel(address, run), refusal.message);
    }
    await subscriber.unsubscribe();
    await worker.close(refusal !== undefined);
    await removeEndedRuns(connection, openQueue(client));
  }

  function disconnect(): void {
    worker.close(true).catch(() => {});
    solvers.close();
    connection.close();
  }

  // It is ready once Redis has let it ask for a tile.
  const asked = new Promise((resolve) =>
    worker
      .on("error", stopIfRefused)
      .once("drained", () => resolve(null))
      .once("active", resolve),
  );
  const failure = await Promise.race([
    stopped,
    connection.request(() => asked.then(heartbeat)).catch((error: Error) => error),
  ]);
  if (failure) {
    disconnect();
    throw failure;
  }
  sendHeartbeats().catch(() => {});

  const closed = stopped.then(async (refusal) => {
    heartbeats.abort();
    await connection.request(() => shutDown(refusal), SHUTDOWN_MS).catch(() => {});
    disconnect();
    if (refusal) throw refusal;
  });
  let awaited = false;
  const ended = closed.catch((error) => void (awaited || process.emitWarning(error)));
  return {
    get tiles() {
      return tiles;
    },
    get closed() {
      awaited = true;
      return closed;
    },
    close() {
      stop();
      return ended;
    },
  };
}
