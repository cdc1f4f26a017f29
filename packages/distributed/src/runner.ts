import type { TileRunner } from "@trajkit/geometry";
import { checkPositive } from "@trajkit/geometry/internal";
import { addressOf, Connections, type RedisOptions } from "./connection.js";
import { Run } from "./run.js";

const PATIENCE_SECONDS = 20;

/** The options of `redisRunner`. */
export interface RunnerOptions extends RedisOptions {
  /** How long a job goes on without a worker, or after losing Redis. 20 by default. */
  readonly patienceSeconds?: number;
}

/**
 * A `runner` for `distanceMatrix`, `streamMatrix` and `clusterTrajectories` that has workers
 * compute the tiles. It is connected only while a job runs.
 */
export function redisRunner(url: string, options: RunnerOptions = {}): TileRunner {
  const address = addressOf(url, options);
  const patience =
    1000 * checkPositive("patienceSeconds", options.patienceSeconds ?? PATIENCE_SECONDS);
  return async (job, tiles, deliver, signal) => {
    signal?.throwIfAborted();
    if (tiles.length === 0) return;
    const connections = new Connections(address);
    try {
      const [client, listener] = await Promise.all([connections.open(), connections.open()]);
      connections.watch(client, options.onNote);
      await new Run(connections, client, listener, {
        job,
        tiles,
        patience,
        signal,
        onNote: options.onNote,
      }).complete(deliver);
    } finally {
      connections.close();
    }
  };
}
