// What a worker does with a tile: prepare its run's trajectories, compute it and send the values.
import { pairCount, trajectoryCount } from "@trajkit/geometry";
import { checkInteger, groupDigits } from "@trajkit/geometry/internal";
import { createTileSolver, type TileSolver } from "@trajkit/pairwise/internal";
import type { Redis } from "ioredis";
import type { RedisOptions } from "./connection.js";
import {
  type BuiltIn,
  dataKey,
  decodeJob,
  encodeResult,
  resultsKey,
  type TileResult,
  TTL_SECONDS,
} from "./protocol.js";
import { commit } from "./queue.js";

/** A solver for a run, or undefined when its trajectories are not in Redis. */
export async function loadSolver(
  client: Redis,
  run: string,
  distances: readonly BuiltIn[],
  threads: number,
  onNote: RedisOptions["onNote"],
): Promise<TileSolver | undefined> {
  const fields = await client.hgetallBuffer(dataKey(run));
  if (!fields.distance) return undefined;
  const job = decodeJob(fields, distances);
  const count = trajectoryCount(job.set);
  onNote?.(`Computing ${job.kernel.name} between ${groupDigits(count)} trajectories.`);
  const { solve, close } = createTileSolver(job, threads);
  return {
    solve: ({ start, end }) => {
      checkInteger("end", end, checkInteger("start", start, 0), pairCount(count));
      return solve({ start, end });
    },
    close,
  };
}

/** Leaves a tile's values for its run, unless that has ended. */
export async function sendResult(client: Redis, run: string, result: TileResult): Promise<void> {
  const key = resultsKey(run);
  const pushing = client.multi().rpush(key, encodeResult(result)).expire(key, TTL_SECONDS);
  const [, , wanted] = await commit(pushing.exists(dataKey(run)));
  if (!wanted) await client.del(key);
}
