// The coordinator of one matrix. It alone knows which tiles are done, so Redis may forget anything:
// whatever is missing is stored or ordered again, and a tile that comes twice is passed over.
import { randomUUID } from "node:crypto";
import type { MatrixJob, Tile, TileRunner } from "@trajkit/geometry";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Connections, RedisOptions } from "./connection.js";
import { liveWorkers, runChannel, type WorkerInfo } from "./presence.js";
import {
  dataKey,
  decodeResult,
  encodeJob,
  LEASE_SECONDS,
  RUNS_KEY,
  resultsKey,
  type TileOrder,
  VERSION,
} from "./protocol.js";
import { commit, openQueue, sweep } from "./queue.js";
import { TileWindow } from "./window.js";

const CHECK_MILLISECONDS = 1000;
const TIDY_MILLISECONDS = 2000;
/** A link this slow still gets the time to take the trajectories. */
const LEAST_BYTES_A_MILLISECOND = 250;

interface Plan extends Pick<RedisOptions, "onNote"> {
  readonly job: MatrixJob;
  readonly tiles: readonly Tile[];
  /** In milliseconds. */
  readonly patience: number;
  readonly signal?: AbortSignal;
}

export class Run {
  private readonly id = randomUUID();
  private readonly queue: Queue<TileOrder>;
  private readonly window: TileWindow;
  private threads = 0;
  private checkedAt = -Infinity;
  private aloneSince?: number;

  constructor(
    private readonly connections: Connections,
    private readonly client: Redis,
    private readonly listener: Redis,
    private readonly plan: Plan,
  ) {
    this.queue = openQueue(client);
    this.window = new TileWindow(plan.tiles);
  }

  async complete(deliver: Parameters<TileRunner>[2]): Promise<void> {
    const { connections, client, queue, id } = this;
    try {
      await this.collect(deliver);
    } finally {
      // What cannot be removed now expires.
      await connections
        .answer(() => sweep(client, connections.address, queue, id), TIDY_MILLISECONDS)
        .catch(() => {});
    }
  }

  private async collect(deliver: Parameters<TileRunner>[2]): Promise<void> {
    const { window, plan } = this;
    let failure: string | undefined;
    this.listener.on("message", (_, reason) => {
      failure ??= reason;
    });
    while (!window.finished) {
      if (failure !== undefined) throw new Error(`A worker failed: ${failure}`);
      if (performance.now() - this.checkedAt >= CHECK_MILLISECONDS) await this.check();
      await this.order(window.advance(this.threads));
      const pop = () => this.client.blpopBuffer(resultsKey(this.id), CHECK_MILLISECONDS / 2000);
      const popped = await this.answer(pop, CHECK_MILLISECONDS);
      if (!popped) {
        await this.orderAgain();
        continue;
      }
      const result = decodeResult(popped[1]);
      if (window.accept(result.index, result.values.length))
        await deliver(plan.tiles[result.index], result.values);
    }
  }

  /** Announces the run, counts the workers, and keeps the trajectories in Redis. */
  private async check(): Promise<void> {
    const { client, id } = this;
    const { address } = this.connections;
    await this.answer(() => this.listener.subscribe(runChannel(address, id)));
    this.countThreads(await this.answer(() => liveWorkers(client, address)));
    const renewal = () =>
      client
        .multi()
        .expire(dataKey(id), LEASE_SECONDS)
        .sadd(RUNS_KEY, id)
        .expire(RUNS_KEY, LEASE_SECONDS);
    const [stored] = await this.answer(() => commit(renewal()));
    if (!stored && this.threads > 0) {
      const fields = encodeJob(this.plan.job);
      const bytes = Object.values(fields).reduce((sum, field) => sum + field.length, 0);
      const storing = () =>
        client.multi().hset(dataKey(id), fields).expire(dataKey(id), LEASE_SECONDS);
      await this.answer(() => commit(storing()), bytes / LEAST_BYTES_A_MILLISECOND);
    }
    this.checkedAt = performance.now();
  }

  private countThreads(workers: readonly WorkerInfo[]): void {
    this.threads = workers.reduce(
      (sum, { version, threads }) => sum + (version === VERSION ? threads : 0),
      0,
    );
    if (this.threads > 0) {
      this.aloneSince = undefined;
      return;
    }
    const { patience, onNote } = this.plan;
    const { label } = this.connections.address;
    const versions = [...new Set(workers.map(({ version }) => version))].join(" and ");
    const [lack, remedy] = versions
      ? [
          `The workers at ${label} run version ${versions}, but this is ${VERSION}.`,
          "Install one version everywhere.",
        ]
      : [
          `No worker is connected to Redis at ${label}.`,
          "Start one with: trajkit worker --redis URL",
        ];
    if (this.aloneSince === undefined) onNote?.(`${lack} Waiting up to ${patience / 1000} s.`);
    this.aloneSince ??= performance.now();
    if (performance.now() - this.aloneSince >= patience) throw new Error(`${lack} ${remedy}`);
  }

  private async order(indices: readonly number[]): Promise<void> {
    if (indices.length === 0) return;
    const jobs = indices.map((index) => {
      const { start, end } = this.plan.tiles[index];
      return {
        name: "tile",
        data: { run: this.id, index, start, end },
        opts: { jobId: `${this.id}-${index}` },
      };
    });
    await this.answer(() => this.queue.addBulk(jobs));
  }

  /** BullMQ ignores a job whose id it still has, so only lost tiles are added. */
  private async orderAgain(): Promise<void> {
    // A sweep pauses the queue before it removes it, and may have been killed in between.
    if (await this.answer(() => this.queue.isPaused()))
      await this.answer(() => this.queue.resume());
    const taken = await this.answer(() => this.queue.getRanges(["active"], 0, -1));
    // Removing fails while a worker holds the lock, so it frees only the tiles of dead workers.
    const own = taken.filter((jobId) => jobId.startsWith(this.id));
    await this.answer(() => Promise.all(own.map((jobId) => this.queue.remove(jobId))));
    await this.order(this.window.open());
  }

  private answer<Reply>(request: () => Promise<Reply>, extraMilliseconds = 0): Promise<Reply> {
    return this.connections.answer(
      request,
      this.plan.patience + extraMilliseconds,
      this.plan.signal,
    );
  }
}
