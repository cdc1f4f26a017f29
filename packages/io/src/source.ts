// Inputs as streams of bytes.
import { InputError } from "@trajkit/geometry";
import { peek, reaches } from "./peek.js";

/** The content of a file: its text, its bytes, or a stream of either. A `File` gives its name. */
export type Data =
  string | Uint8Array | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array | string>;

/** Content, alone or with the name that messages and unnamed tracks should use. */
export type Input = Data | { readonly name: string; readonly data: Data };

/** Bytes that can be read at any place, which spares loading a whole Parquet file. */
export interface RandomAccess {
  readonly byteLength: number;
  slice(start: number, end?: number): ArrayBuffer | Promise<ArrayBuffer>;
}

/** An input whose first bytes are known. It can be read once, and must be closed. */
export interface Source {
  readonly name: string;
  /** The first bytes, to tell the format and the encoding by. */
  readonly headBytes: Uint8Array;
  /** All bytes, from the first. */
  readonly chunks: AsyncIterable<Uint8Array>;
  readonly file?: RandomAccess;
  /** Whether it was given as a string, so that its bytes are UTF-8 whatever it declares. */
  readonly isString?: boolean;
  close(): Promise<unknown>;
}

const HEAD_BYTES = 128;

export async function openInput(input: Input): Promise<Source> {
  const named = typeof input === "object" && input !== null && "data" in input;
  const data = named ? input.data : input;
  if (typeof data === "string" && /^[^\n{[<]{1,300}\.[a-z]{2,8}$/i.test(data)) {
    throw new InputError(
      "invalid-data",
      `${data} looks like a path. Give its content, or use the readers of @trajkit/io/node.`,
    );
  }
  const name = (input as { name?: string })?.name ?? "input";
  if (!(data instanceof Blob))
    return { ...(await openSource(name, bytesOf(data))), isString: typeof data === "string" };
  const slice = (start: number, end?: number): Promise<ArrayBuffer> =>
    data.slice(start, end).arrayBuffer();
  return openSource(name, bytesOf(data.stream()), { byteLength: data.size, slice });
}

async function* bytesOf(data: Exclude<Data, Blob>): AsyncGenerator<Uint8Array> {
  if (typeof data === "string") yield new TextEncoder().encode(data);
  else if (data instanceof Uint8Array) yield data;
  else if (data instanceof ReadableStream) {
    // Safari's streams cannot be iterated.
    const reader = data.getReader();
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
    } finally {
      await reader.cancel();
    }
  } else if (data?.[Symbol.asyncIterator]) for await (const chunk of data) yield* bytesOf(chunk);
  else throw new InputError("invalid-data", "An input is text, a Uint8Array, a Blob or a stream.");
}

export async function openSource(
  name: string,
  bytes: AsyncIterable<Uint8Array>,
  file?: RandomAccess,
): Promise<Source> {
  const iterator = bytes[Symbol.asyncIterator]();
  const { first, all } = await peek(iterator, reaches(HEAD_BYTES));
  const headBytes = joinBytes(first.map((chunk) => chunk.subarray(0, HEAD_BYTES)));
  return { name, headBytes, chunks: all, file, close: async () => iterator.return?.() };
}

/** Runs `read` on a source, and closes it whatever happens. */
export async function withSource<Result>(
  opening: Promise<Source>,
  read: (source: Source) => Promise<Result>,
): Promise<Result> {
  const source = await opening;
  try {
    return await read(source);
  } finally {
    await source.close();
  }
}

/** All chunks of a source whose format cannot be streamed. `remedy` ends the refusal. */
export async function collect<Chunk extends Uint8Array | string>(
  { name, file }: Source,
  stream: AsyncIterable<Chunk>,
  megabytes: number,
  remedy: string,
): Promise<Chunk[]> {
  const check = (length: number): void => {
    if (length <= megabytes * 1e6) return;
    const fault = `${name} is over its format's limit of ${megabytes} MB.`;
    throw new InputError("limit-exceeded", `${fault} ${remedy}`);
  };
  check(file?.byteLength ?? 0);
  const chunks: Chunk[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    check(length);
  }
  return chunks;
}

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** A file's name without its folders and extensions. */
export function stemOf(name: string): string {
  return name.replace(/^.*[\\/]/, "").replace(/(?<=.)(\.[a-z]\w{0,9})?(\.gz)?$/i, "");
}

/** A source that throws the signal's reason once that is aborted. */
export function stoppable(source: Source, signal?: AbortSignal): Source {
  if (!signal) return source;
  signal.throwIfAborted();
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for await (const chunk of source.chunks) {
      signal?.throwIfAborted();
      yield chunk;
    }
  }
  return { ...source, chunks: chunks() };
}
