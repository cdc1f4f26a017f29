// A graph's links in a byte or two each, for storing. A node's neighbours are sorted, and each
// is kept as its step from the one before, in a varint: 7 bits a byte, and the eighth for "more".
import type { Links } from "./links.js";

export interface PackedLinks {
  /** A node's bytes are from its entry here up to the next node's. */
  readonly offsets: Int32Array;
  readonly bytes: Uint8Array;
}

const MORE = 0x80;

/** Every node must have been linked. Costs are not kept. */
export function packLinks({ first, last, nodes }: Links): PackedLinks {
  const offsets = new Int32Array(first.length + 1);
  const bytes: number[] = [];
  for (let node = 0; node < first.length; node++) {
    let before = 0;
    for (const next of nodes.slice(first[node], last[node]).sort()) {
      let step = next - before;
      for (; step >= MORE; step >>= 7) bytes.push(MORE | (step % MORE));
      bytes.push(step);
      before = next;
    }
    offsets[node + 1] = bytes.length;
  }
  return { offsets, bytes: Uint8Array.from(bytes) };
}

export function eachPackedLink(
  { offsets, bytes }: PackedLinks,
  node: number,
  visit: (next: number) => void,
): void {
  for (let at = offsets[node], next = 0, shift = 0; at < offsets[node + 1]; at++) {
    next += (bytes[at] % MORE) << shift;
    shift = bytes[at] < MORE ? 0 : shift + 7;
    if (shift === 0) visit(next);
  }
}
