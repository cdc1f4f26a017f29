import { setInterval } from "node:timers/promises";
import { checkInteger } from "@trajkit/geometry/internal";
import { defaultThreads } from "@trajkit/pairwise/internal";
import { Worker } from "bullmq";
import { loadSolver, sendResult } from "./compute.js";
import { addressOf, Connections, isRefusal, isTemporary, type RedisOptions } from "./connection.js";
import { HEARTBEAT_MILLISECONDS, heartbeatOf, liveRuns, runChannel } from "./presence.js";
import { type BuiltIn, QUEUE, type TileOrder, VERSION } from "./protocol.js";
import { openQueue, QUEUE_OPTIONS, sweep } from "./queue.js";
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
  /**
   * Resolves after `close`. Rejects if Redis refuses a command, which stops the worker for good.
   * If nothing has read this property by then, the error becomes a process warning.
   */
  readonly closed: Promise<void>;
  /** Finishes the tiles in hand if that takes no more than a moment, and disconnects. */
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
  const { onNote } = options;
  const threads = checkInteger("threads", options.threads ?? defaultThreads(), 1);
  if (!Array.isArray(distances) || !distances.every((distance) => distance?.kernel)) {
    throw new TypeError("A worker takes an array of built-in distances, such as [sspd, dtw].");
  }
  const address = addressOf(url, options);
  const connections = new Connections(address);
  const [client, listener] = await Promise.all([connections.open(), connections.open()]);
  const solvers = new Solvers((run) => loadSolver(client, run, distances, threads, onNote));
  const worker = new Worker<TileOrder>(QUEUE, ({ data }) => compute(data).catch(stopIfRefused), {
    connection: client,
    ...QUEUE_OPTIONS,
    // While one tile travels, the thread has the next.
    concurrency: 2 * threads,
    ...RECOVERY,
  });
  const beat = heartbeatOf(client, listener, address, { version: VERSION, threads });
  const beating = new AbortController();
  let tiles = 0;
  let stop: (refusal?: Error) => void;
  const stopped = new Promise<Error | undefined>((resolve) => {
    stop = resolve;
  });

  /** Any other error is a lost connection or lock, which the coordinator makes up for. */
  function stopIfRefused(error: Error): void {
    if (isRefusal(error)) stop(connections.explain(error));
  }

  async function compute({ run, index, start, end }: TileOrder): Promise<void> {
    const values = await solvers.solve(run, { start, end }).catch(async (error) => {
      if (isRefusal(error) || isTemporary(error) || client.status === "end") throw error;
      onNote?.(`A tile failed: ${error.message}`);
      await client.publish(runChannel(address, run), error.message);
    });
    if (!values) return;
    await sendResult(client, run, { index, values });
    tiles++;
  }

  async function keepBeating(): Promise<void> {
    for await (const _ of setInterval(HEARTBEAT_MILLISECONDS, null, { signal: beating.signal }))
      await beat().catch(stopIfRefused);
  }

  async function leave(refusal?: Error): Promise<void> {
    if (refusal) {
      for (const run of await liveRuns(client, address))
        await client.publish(runChannel(address, run), refusal.message);
    }
    await listener.unsubscribe();
    await worker.close(refusal !== undefined);
    await sweep(client, address, openQueue(client));
  }

  function disconnect(): void {
    worker.close(true).catch(() => {});
    solvers.close();
    connections.close();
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
    connections.answer(() => asked.then(beat)).catch((error: Error) => error),
  ]);
  if (failure) {
    disconnect();
    throw failure;
  }
  connections.watch(client, onNote);
  keepBeating().catch(() => {});

  const closed = stopped.then(async (refusal) => {
    beating.abort();
    await connections.answer(() => leave(refusal), LEAVE_MILLISECONDS).catch(() => {});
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
