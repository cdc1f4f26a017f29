import { memoryLimit } from "./limits.js";

// Asking the system costs more than computing a result of this size.
const ALWAYS_FITS = 2 ** 20;

/** Room for `count` distances, or at once an error that says `what` needs how much, and the `remedy`. */
export function allocateResults(count: number, what: string, remedy: string): Float64Array {
  const bytes = 8 * count;
  const available = bytes > ALWAYS_FITS ? memoryLimit() : Infinity;
  const refusal = (reason: string): RangeError =>
    new RangeError(`${what} needs ${gigabytes(bytes)}, ${reason}. ${remedy}`);
  if (bytes > available) throw refusal(`but the memory holds only ${gigabytes(available)}`);
  try {
    return new Float64Array(count);
  } catch {
    throw refusal("which is more than this process can hold in one array");
  }
}

function gigabytes(bytes: number): string {
  return `${(bytes / 1e9).toLocaleString("en-US", { maximumSignificantDigits: 3 })} GB`;
}
