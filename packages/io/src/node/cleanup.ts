// The signal-exit library would also end the process on SIGXFSZ, where a write should just fail.
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const pending = new Set<() => void>();

function cleanAll(): void {
  for (const clean of pending) clean();
}

function onSignal(signal: NodeJS.Signals): void {
  // A program that listens too decides for itself whether to stop.
  if (process.listenerCount(signal) > 1) return;
  cleanAll();
  stopListening();
  process.kill(process.pid, signal);
}

function stopListening(): void {
  process.off("exit", cleanAll);
  for (const signal of SIGNALS) process.off(signal, onSignal);
}

/** Calls `clean` if the process exits or is stopped, until the returned function is called. */
export function onExit(clean: () => void): () => void {
  if (pending.size === 0) {
    process.on("exit", cleanAll);
    for (const signal of SIGNALS) process.prependListener(signal, onSignal);
  }
  pending.add(clean);
  return () => {
    pending.delete(clean);
    if (pending.size === 0) stopListening();
  };
}
