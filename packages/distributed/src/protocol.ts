// What goes through Redis. A run stores its trajectories once, and each tile is a BullMQ job that
// names the run. Values come back as raw bytes in a list, since BullMQ would turn them into JSON.
// A failure is published on the run's channel, which works even when Redis is full or read-only.
import {
  type Distance,
  type ErrorCode,
  InputError,
  type MatrixJob,
  pack,
  type Space,
  type Tile,
} from "@trajkit/geometry";
import { version } from "../package.json";

/** The version of this package. A job goes only to workers of the same one. */
export const VERSION: string = version;
export const PREFIX = "trajkit";
/** Versions never share a queue: their last digits could differ. */
export const QUEUE = `tiles-${VERSION}`;
/** The ids of the runs that may have keys. */
export const RUNS_KEY = `${PREFIX}:runs-${VERSION}`;
/** A run's keys expire this long after its coordinator last renewed them. */
export const TTL_SECONDS = 30;

export const dataKey = (run: string): string => `${PREFIX}:run:${run}:data`;
export const resultsKey = (run: string): string => `${PREFIX}:run:${run}:results`;

/** The data of a BullMQ job. */
export interface TileTask extends Tile {
  readonly run: string;
  readonly index: number;
}

/** Any built-in distance. */
export type BuiltIn = Pick<Distance<never>, "kernel">;

const bytesOf = (array: Float64Array | Uint32Array): Buffer =>
  Buffer.from(array.buffer, array.byteOffset, array.byteLength);

/** A copy, as a reply may start at any byte. */
const aligned = (bytes: Buffer): ArrayBuffer => new Uint8Array(bytes).buffer;

/** A job as the fields of a hash. Ids and attributes are not sent. */
export function encodeJob({ kernel, parameters, set }: MatrixJob): Record<string, Buffer> {
  return {
    distance: Buffer.from(kernel.name),
    space: Buffer.from(set.space),
    parameters: bytesOf(Float64Array.from(parameters)),
    coordinates: bytesOf(set.coordinates),
    offsets: bytesOf(set.offsets),
    ...(set.times && { times: bytesOf(set.times) }),
  };
}

/** The inverse of `encodeJob`, with the kernel taken from the worker's own distances. */
export function decodeJob(
  fields: Record<string, Buffer>,
  distances: readonly BuiltIn[],
): MatrixJob {
  const name = String(fields.distance);
  const kernel = distances.find((distance) => distance.kernel.name === name)?.kernel;
  if (!kernel) throw new Error(`It was not given the distance ${name}.`);
  const set = pack({
    space: String(fields.space) as Space,
    coordinates: new Float64Array(aligned(fields.coordinates)),
    offsets: new Uint32Array(aligned(fields.offsets)),
    ...(fields.times && { times: new Float64Array(aligned(fields.times)) }),
  });
  return { kernel, parameters: [...new Float64Array(aligned(fields.parameters))], set };
}

/** An error as text. A fault in the input keeps its code, as it would on the caller's machine. */
export function encodeFailure(error: Error): string {
  return error instanceof InputError ? `${error.message}\0${error.code}` : error.message;
}

export function decodeFailure(text: string): Error {
  const [reason, code] = text.split("\0");
  return code ? new InputError(code as ErrorCode, reason) : new Error(`A worker failed: ${reason}`);
}

export interface TileResult {
  /** Of the tile. */
  readonly index: number;
  readonly values: Float64Array;
}

/** The tile's index as a double, and then its values. */
export function encodeResult({ index, values }: TileResult): Buffer {
  return Buffer.concat([bytesOf(Float64Array.of(index)), bytesOf(values)]);
}

export function decodeResult(bytes: Buffer): TileResult {
  const values = new Float64Array(aligned(bytes.subarray(Float64Array.BYTES_PER_ELEMENT)));
  return { index: bytes.readDoubleLE(), values };
}
