import { once } from "node:events";
import { formatCount } from "@trajkit/geometry/internal";
import { defaultThreads } from "@trajkit/pairwise/internal";
import { DISTANCES } from "@trajkit/pipeline";
import { version } from "../../package.json";
import type { WorkerFlags } from "../commands/worker.js";
import { loadDistributed, redisOptions } from "../remote/distributed.js";
import { note } from "../shared/terminal.js";

/** Runs `trajkit worker`. Being stopped is its ordinary end. */
export async function run({ redis, threads = defaultThreads() }: WorkerFlags): Promise<void> {
  const { startWorker } = await loadDistributed();
  const worker = await startWorker(redis, Object.values(DISTANCES), { ...redisOptions(), threads });
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  note(`Worker ${version} is ready, with ${formatCount(threads, "thread")}. Ctrl-C stops it.`);
  await Promise.race([stopped, worker.closed]);
  await worker.close();
  note(`Stopped after ${formatCount(worker.tiles, "tile")}.`);
}
