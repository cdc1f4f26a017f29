// Who is connected. Each worker and each run subscribes to a channel whose name describes it:
// that needs no key, and ends with the process, however that ends. A suspended process keeps its
// subscriptions, so a worker's channel also names the time, and is replaced at each heartbeat.
import { randomUUID } from "node:crypto";
import { checkOptions } from "@trajkit/geometry/internal";
import type { Redis } from "ioredis";
import { type Address, addressOf } from "./address.js";
import { Connection, type RedisOptions } from "./connection.js";
import { PREFIX } from "./protocol.js";

export const HEARTBEAT_MS = 1000;
/** A worker whose last heartbeat is older than this does not count. */
const MAX_HEARTBEAT_AGE_SECONDS = 5;

/** A worker that is connected. */
export interface WorkerInfo {
  readonly version: string;
  readonly threads: number;
}

// Channels are shared by all of a server's databases.
const channelsOf = ({ database }: Address, kind: "worker" | "run"): string =>
  `${PREFIX}:${database}:${kind}:`;

/** By the server's clock, so that the machines' clocks need not agree. */
async function serverSeconds(client: Redis): Promise<number> {
  return Number((await client.time())[0]);
}

/** Returns a worker's heartbeat: a function that announces it with the current time. */
export function heartbeatOf(
  { client, subscriber, address }: Connection,
  { version, threads }: WorkerInfo,
): () => Promise<void> {
  const name = `${channelsOf(address, "worker")}${version}:${threads}:${randomUUID()}`;
  let previous: string | undefined;
  return async () => {
    const channel = `${name}:${await serverSeconds(client)}`;
    await subscriber.subscribe(channel);
    if (previous && previous !== channel) await subscriber.unsubscribe(previous);
    previous = channel;
  };
}

export function runChannel(address: Address, run: string): string {
  return channelsOf(address, "run") + run;
}

async function namesAfter(client: Redis, start: string): Promise<string[]> {
  const channels = (await client.pubsub("CHANNELS", `${start}*`)) as string[];
  return channels.map((channel) => channel.slice(start.length));
}

export function liveRuns({ client, address }: Connection): Promise<string[]> {
  return namesAfter(client, channelsOf(address, "run"));
}

export async function liveWorkers({ client, address }: Connection): Promise<WorkerInfo[]> {
  const now = await serverSeconds(client);
  // By id, since a worker has two channels for a moment.
  const workers = new Map<string, WorkerInfo>();
  for (const name of await namesAfter(client, channelsOf(address, "worker"))) {
    // A worker of the first release names no time, and must still be reported with its version.
    const [version, threads, id, heartbeat = now] = name.split(":");
    if (now - Number(heartbeat) <= MAX_HEARTBEAT_AGE_SECONDS)
      workers.set(id, { version, threads: Number(threads) });
  }
  return [...workers.values()];
}

/** The workers that are connected to a Redis, of any version. Throws if it cannot be reached. */
export async function listWorkers(url: string, options: RedisOptions = {}): Promise<WorkerInfo[]> {
  checkOptions(options, ["password", "onNote"]);
  const connection = await Connection.open(addressOf(url, options.password));
  return connection.request(() => liveWorkers(connection)).finally(() => connection.close());
}
