import { InputError } from "@trajkit/geometry";
import { formatBytes } from "@trajkit/geometry/internal";
import { reserve } from "@trajkit/kernel";

type ArrayType = typeof Float64Array | typeof Float32Array | typeof Int32Array;

const MAX_BYTES = 2 ** 32 - 2 ** 16;
const VECTOR_BYTES = 16;
// Vector loops may read and write this far past the end of an array.
const PADDING = 2 * VECTOR_BYTES;

/**
 * Lays out arrays, each given by its type and length, in the memory of a new kernel. Where the
 * kernel exports a global of an array's name, that gets the address. `job` names it in a refusal.
 */
export function allocate<Layout extends Record<string, readonly [ArrayType, number]>>(
  kernel: object,
  job: string,
  layout: Layout,
): { [Name in keyof Layout]: Layout[Name][0]["prototype"] } {
  const exported = kernel as Record<string, WebAssembly.Global> & { memory: WebAssembly.Memory };
  let total = 0;
  const addresses = Object.values(layout).map(([Type, length]) => {
    const address = total;
    total += VECTOR_BYTES * Math.ceil((Type.BYTES_PER_ELEMENT * length) / VECTOR_BYTES) + PADDING;
    return address;
  });
  if (total > MAX_BYTES) {
    throw new InputError(
      "limit-exceeded",
      `${job} needs ${formatBytes(total)}, but the limit is 4 GiB. Cluster a sample.`,
    );
  }
  reserve(exported.memory, total);
  const arrays = Object.entries(layout).map(([name, [Type, length]], at) => {
    if (name in exported) exported[name].value = addresses[at];
    return [name, new Type(exported.memory.buffer, addresses[at], length)];
  });
  return Object.fromEntries(arrays);
}
