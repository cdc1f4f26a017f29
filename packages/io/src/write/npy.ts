// NumPy's .npy format, version 1.0, for float64 values in row order.
import { InputError } from "@trajkit/geometry";
import { checkInteger } from "@trajkit/geometry/internal";

const MAGIC_AND_VERSION = [0x93, 0x4e, 0x55, 0x4d, 0x50, 0x59, 1, 0];
const PREAMBLE_BYTES = MAGIC_AND_VERSION.length + 2;
const ALIGNMENT = 64;
const VALUES_PER_CHUNK = 1 << 20;

/** The start of a .npy file of this shape. The values follow it as little-endian float64. */
export function npyHeader(shape: readonly number[]): Uint8Array {
  for (const size of shape) checkInteger("A size in shape", size, 0);
  const tuple = shape.length === 1 ? `${shape[0]},` : shape.join(", ");
  const fields = `{'descr': '<f8', 'fortran_order': False, 'shape': (${tuple}), }`;
  const total = Math.ceil((PREAMBLE_BYTES + fields.length + 1) / ALIGNMENT) * ALIGNMENT;
  const text = new TextEncoder().encode(`${fields.padEnd(total - PREAMBLE_BYTES - 1)}\n`);
  return Uint8Array.of(...MAGIC_AND_VERSION, text.length & 0xff, text.length >> 8, ...text);
}

/** A whole .npy file in pieces, which are views of `values` and not copies. */
export function* npyChunks(
  values: Float64Array,
  shape: readonly number[] = [values.length],
): Generator<Uint8Array> {
  if (shape.reduce((product, size) => product * size, 1) !== values.length) {
    throw new InputError(
      "invalid-option",
      `The shape (${shape.join(", ")}) does not hold ${values.length} values.`,
    );
  }
  yield npyHeader(shape);
  for (let start = 0; start < values.length; start += VALUES_PER_CHUNK) {
    const piece = values.subarray(start, start + VALUES_PER_CHUNK);
    yield new Uint8Array(piece.buffer, piece.byteOffset, piece.byteLength);
  }
}
