// Errors here are made anew from a message, without a cause: the client's own carry the password.
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis, ReplyError } from "ioredis";

const ANSWER_MILLISECONDS = 8000;
const RETRY_MILLISECONDS = 250;

/** What both sides of a job take. */
export interface RedisOptions {
  /** For a URL that has no password of its own. */
  readonly password?: string;
  /** Called with a sentence when something changes, such as a lost connection. */
  readonly onNote?: (text: string) => void;
}

/** A checked address. */
export interface Address {
  readonly url: string;
  /** Host and port, which are safe to print. */
  readonly label: string;
  readonly database: number;
  readonly tls?: { readonly servername?: string };
}

/** Checks a URL without ever quoting it. */
export function addressOf(text: string, { password }: RedisOptions): Address {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // A bare / ? or # in a password ends the host early, and part of the password would pass for it.
  const whole = url?.hostname && /^\/?\d*$/.test(url.pathname + url.search + url.hash);
  if (!url || !whole || !/^rediss?:$/.test(url.protocol) || /%(?![\da-f]{2})/i.test(text)) {
    throw new TypeError(
      "A Redis URL is redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS. In a password, write / ? # % as %2F %3F %23 %25.",
    );
  }
  if (password && !url.password) url.password = encodeURIComponent(password);
  // Node sends no server name by itself. RFC 6066 allows neither an IP address nor a final dot.
  const host = url.hostname.replace(/^\[|[\].]$/g, "");
  return {
    url: url.href,
    tls: url.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
    label: `${url.hostname}:${url.port || 6379}`,
    database: Number(url.pathname.slice(1)),
  };
}

/** Whether Redis asks for another try, as it loads its data or runs a long script. */
export function isTemporary(error: Error): boolean {
  return error instanceof ReplyError && /^(LOADING|BUSY) /.test(error.message);
}

/** Whether Redis has answered with an error that waiting will not mend. */
export function isRefusal(error: Error): boolean {
  return error instanceof ReplyError && !isTemporary(error);
}

/** Repeats a request while Redis asks for another try. Closing its connection ends that. */
async function retrying<Reply>(request: () => Promise<Reply>): Promise<Reply> {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!isTemporary(error as Error)) throw error;
      await sleep(RETRY_MILLISECONDS);
    }
  }
}

/** The connections of one worker or one job. Once open, each reconnects for as long as it takes. */
export class Connections {
  private readonly clients: Redis[] = [];

  constructor(readonly address: Address) {}

  /** Opens a connection, or throws at the first failure. */
  async open(): Promise<Redis> {
    const client = new Redis(this.address.url, {
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MILLISECONDS,
      disconnectTimeout: 0,
      tls: this.address.tls,
      // That check sends INFO, which is among the commands that Redis calls dangerous.
      enableReadyCheck: false,
      // Both sides renew their own subscriptions, and so learn of a refusal.
      autoResubscribe: false,
    });
    this.clients.push(client);
    const ready = new Promise((resolve, reject) => client.on("ready", resolve).on("error", reject));
    try {
      await this.answer(() => ready);
    } catch (error) {
      this.close();
      throw error;
    }
    return client;
  }

  /**
   * Sends a request that is safe to repeat, and explains a failure. It waits no longer than
   * `milliseconds`, or until `signal`.
   */
  answer<Reply>(
    request: () => Promise<Reply>,
    milliseconds = ANSWER_MILLISECONDS,
    signal?: AbortSignal,
  ): Promise<Reply> {
    let stopWaiting = (): void => {};
    return new Promise<Reply>((resolve, reject) => {
      const fail = (error: Error): void => reject(this.explain(error));
      const abort = (): void => reject(signal?.reason);
      const silence = (): void =>
        fail(new Error(`no answer in ${Math.round(milliseconds / 1000)} s`));
      const timer = setTimeout(silence, Math.min(milliseconds, 2 ** 31 - 1));
      stopWaiting = () => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", abort);
      };
      retrying(request).then(resolve, fail);
      signal?.addEventListener("abort", abort);
      if (signal?.aborted) abort();
    }).finally(stopWaiting);
  }

  /** Tells when a connection is lost, and when it is back. */
  watch(client: Redis, onNote: RedisOptions["onNote"]): void {
    let lost = false;
    client.on("reconnecting", () => {
      if (!lost) onNote?.(`Lost Redis at ${this.address.label}; trying again.`);
      lost = true;
    });
    client.on("ready", () => {
      if (lost) onNote?.(`Redis at ${this.address.label} is back.`);
      lost = false;
    });
  }

  close(): void {
    for (const client of this.clients) client.disconnect();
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
