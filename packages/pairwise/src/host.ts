// What Node and browsers do differently. Node's modules are named in ways that bundlers leave alone.

/** A worker thread of either kind. */
export interface Thread {
  send(message: unknown): void;
  /** Replaces the listeners. */
  listen(onMessage: (message: unknown) => void, onFailure: () => void): void;
  /** Whether the thread keeps the process alive. */
  setBusy(busy: boolean): void;
  stop(): void;
}

const inNode = (): boolean => globalThis.process?.versions?.node !== undefined;

function nodeModule<Module>(name: string): Promise<Module> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ `node:${name}`);
}

/** Starts a script that talks through a variable named `port`. */
export async function startThread(script: string): Promise<Thread> {
  let listeners = { onMessage: (_message: unknown): void => {}, onFailure: (): void => {} };
  const listen: Thread["listen"] = (onMessage, onFailure) => {
    listeners = { onMessage, onFailure };
  };
  if (inNode()) {
    const { Worker } = await nodeModule<typeof import("node:worker_threads")>("worker_threads");
    const source = `const port = require("node:worker_threads").parentPort; ${script}`;
    const worker = new Worker(source, { eval: true, execArgv: [] });
    worker.on("message", (message) => listeners.onMessage(message));
    worker.on("error", () => listeners.onFailure());
    return {
      listen,
      send: (message) => worker.postMessage(message),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
      stop: () => void worker.terminate(),
    };
  }
  const url = URL.createObjectURL(
    new Blob([`const port = self; ${script}`], { type: "text/javascript" }),
  );
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => listeners.onMessage(data);
  worker.onerror = () => listeners.onFailure();
  return {
    listen,
    send: (message) => worker.postMessage(message),
    setBusy: () => {},
    stop: () => {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

/** Lets messages, timers and signals in. A browser would hold a timer back for 4 ms. */
export function pause(): Promise<void> {
  return new Promise((resume) => {
    if (inNode()) {
      globalThis.setImmediate(resume);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume();
    port2.postMessage(undefined);
  });
}
