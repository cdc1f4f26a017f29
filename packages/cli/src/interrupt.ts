import { constants } from "node:os";
import { note } from "./terminal.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/**
 * Runs work that must at times tidy up when it is stopped. While it has `listen` on, Ctrl-C aborts
 * its signal, and the process ends once the work has settled; a second Ctrl-C does not wait. At
 * other times Ctrl-C ends the process at once, which a listener could not do in a long computation.
 */
export async function interruptible<Result>(
  work: (signal: AbortSignal, listen: (on: boolean) => void) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  let received: (typeof SIGNALS)[number] | undefined;
  let listening = false;

  function stop(name: (typeof SIGNALS)[number]): void {
    received = name;
    controller.abort(new Error("Interrupted."));
  }

  function listen(on: boolean): void {
    if (on === listening) return;
    listening = on;
    for (const name of SIGNALS) process[on ? "once" : "off"](name, stop);
  }

  try {
    return await work(controller.signal, listen);
  } finally {
    listen(false);
    if (received) {
      note("Interrupted.");
      process.exit(128 + constants.signals[received]);
    }
  }
}
