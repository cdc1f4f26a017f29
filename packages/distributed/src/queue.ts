import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Connection } from "./connection.js";
import { liveRuns } from "./presence.js";
import { dataKey, PREFIX, QUEUE, RUNS_KEY, resultsKey, type TileTask } from "./protocol.js";

/** BullMQ's version check sends INFO, which a user without the dangerous commands may not. */
export const QUEUE_OPTIONS = { prefix: PREFIX, skipVersionCheck: true };

/** The queue of tiles. It keeps no finished job, and next to no events. */
export function openQueue(client: Redis): Queue<TileTask> {
  const queue = new Queue<TileTask>(QUEUE, {
    connection: client,
    ...QUEUE_OPTIONS,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    streams: { events: { maxLen: 10 } },
  });
  // A failure also rejects the command that it concerns.
  return queue.on("error", () => {});
}

/**
 * Removes what the run `ended` and any killed runs have left, and the queue if no run needs it.
 * A run that starts at that very moment finds its tiles gone, and enqueues them again.
 */
export async function removeEndedRuns(
  connection: Connection,
  queue: Queue,
  ended?: string,
): Promise<void> {
  const { client } = connection;
  const known = await client.smembers(RUNS_KEY);
  const live = (await liveRuns(connection)).filter((run) => run !== ended);
  for (const run of known.filter((run) => !live.includes(run))) {
    // Not in a transaction, which a full Redis would refuse.
    await client.del(dataKey(run), resultsKey(run));
    await client.srem(RUNS_KEY, run);
  }
  if (live.length === 0) await queue.obliterate({ force: true });
}

/** Runs a transaction, and throws the first error in it. */
export async function commit(transaction: ReturnType<Redis["multi"]>): Promise<unknown[]> {
  const replies = await transaction.exec().catch((error) => {
    throw error.previousErrors?.[0] ?? error;
  });
  return (replies ?? []).map(([error, reply]) => {
    if (error) throw error;
    return reply;
  });
}
