// Errors here are made anew from a message, without a cause: the client's own carry the password.
import { setTimeout as sleep } from "node:timers/promises";
import { Redis, ReplyError } from "ioredis";
import type { Address } from "./address.js";

const TIMEOUT_MS = 8000;
const RETRY_MS = 250;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** What both sides of a job take. */
export interface RedisOptions {
  /** For a URL that has no password of its own. */
  readonly password?: string;
  /** Called with a sentence when something changes, such as a lost connection. */
  readonly onNote?: (text: string) => void;
}

/** Whether Redis asks for another try, as it loads its data or runs a long script. */
export function isTemporary(error: Error): boolean {
  return error instanceof ReplyError && /^(LOADING|BUSY) /.test(error.message);
}

/** Whether Redis has answered with an error that a retry will not fix. */
export function isRefusal(error: Error): boolean {
  return error instanceof ReplyError && !isTemporary(error);
}

/** Repeats a request while Redis asks for another try. Closing its connection ends that. */
async function retrying<Reply>(send: () => Promise<Reply>): Promise<Reply> {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (!isTemporary(error as Error)) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** The link of one worker or one job to Redis. Once open, it reconnects without limit. */
export class Connection {
  readonly client: Redis;
  /** A client that subscribes can send no other command. */
  readonly subscriber: Redis;

  private constructor(readonly address: Address) {
    this.client = new Redis(address.url, {
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MS,
      disconnectTimeout: 0,
      tls: address.tls,
      // That check sends INFO, which is among the commands that Redis calls dangerous.
      enableReadyCheck: false,
      // Both sides renew their own subscriptions, and so learn of a refusal.
      autoResubscribe: false,
    });
    this.subscriber = this.client.duplicate();
  }

  /** Throws at the first failure. Later, `onNote` is told when Redis is lost and when it is back. */
  static async open(
    address: Address,
    onNote?: RedisOptions["onNote"],
    signal?: AbortSignal,
  ): Promise<Connection> {
    const connection = new Connection(address);
    const { client, subscriber } = connection;
    const ready = (each: Redis): Promise<unknown> =>
      new Promise((resolve, reject) => each.on("ready", resolve).on("error", reject));
    await connection
      .request(() => Promise.all([client, subscriber].map(ready)), TIMEOUT_MS, signal)
      .catch((error) => {
        connection.close();
        throw error;
      });
    const watch = (): unknown =>
      client.once("reconnecting", () => {
        onNote?.(`Lost Redis at ${address.label}; trying again.`);
        client
          .once("ready", () => onNote?.(`Redis at ${address.label} is back.`))
          .once("ready", watch);
      });
    watch();
    return connection;
  }

  /** Sends what is safe to repeat, and explains a failure. A timeout or `signal` ends the wait. */
  request<Reply>(
    send: () => Promise<Reply>,
    timeoutMs = TIMEOUT_MS,
    signal?: AbortSignal,
  ): Promise<Reply> {
    let cleanUp: () => void;
    return new Promise<Reply>((resolve, reject) => {
      const fail = (error: Error): void => reject(this.explain(error));
      const abort = (): void => reject(signal?.reason);
      const timeOut = (): void => fail(new Error(`no answer in ${Math.round(timeoutMs / 1000)} s`));
      const timer = setTimeout(timeOut, Math.min(timeoutMs, MAX_TIMER_MS));
      cleanUp = () => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", abort);
      };
      retrying(send).then(resolve, fail);
      signal?.addEventListener("abort", abort);
      if (signal?.aborted) abort();
    }).finally(() => cleanUp());
  }

  close(): void {
    this.client.disconnect();
    this.subscriber.disconnect();
  }

  /** A sentence for the user, from an error of the client. */
  explain(error: Error): Error {
    const { label } = this.address;
    // Redis quotes the arguments of a command that it does not know, and a failed script's hash.
    const reason = error.message.replace(/(, with args.*|\.? script: .*|\.)$/s, "");
    if (/^(NOAUTH|WRONGPASS)/.test(reason)) {
      return new Error(
        `Redis at ${label} refused the login: the user or the password is missing or wrong.`,
      );
    }
    if (error instanceof ReplyError) return new Error(`Redis at ${label} refused: ${reason}.`);
    return new Error(
      `Cannot reach Redis at ${label} (${(error as NodeJS.ErrnoException).code ?? reason}). Check the address, and that the server runs.`,
    );
  }
}
