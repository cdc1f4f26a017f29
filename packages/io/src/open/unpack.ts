// Opens inputs down to the files that hold data, through compression and archives.
import { InputError } from "@trajkit/geometry";
import type { Request } from "../formats/format.js";
import { UNKNOWN_BINARY } from "../formats/refused.js";
import { drop, type Log } from "../log.js";
import { type Entry, openSource, type Source, stoppable } from "../source.js";
import { entriesOfArchive } from "./archive.js";
import { type Detected, detect } from "./detect.js";
import { Expansion } from "./expansion.js";
import { noteUnread } from "./folder.js";

/** A gzip file in a zip in a zip is at 3. An archive can be made to contain itself. */
const MAX_DEPTH = 8;

export interface UnpackRequest extends Request {
  /** The layer of each input that names none of its own. */
  readonly layer?: string;
  readonly signal?: AbortSignal;
}

/** A file of data. It is closed when the next one is asked for. */
export interface Unpacked extends Detected, Pick<Entry, "layer" | "isListed"> {
  /** Whether there is no other. */
  readonly isAlone: boolean;
}

/** Where an entry lies within one input. */
interface Nesting {
  readonly isAlone: boolean;
  readonly depth: number;
  readonly expansion?: Expansion;
}

export async function* unpack(
  entries: readonly Entry[],
  request: UnpackRequest,
  log: Log,
): AsyncGenerator<Unpacked> {
  const unread: string[] = [];
  let plainFiles: Set<string> | undefined;
  /** Whether a member is also among the inputs, as when an archive lies beside its own content. */
  function isUnpackedAlready(member: Entry): boolean {
    plainFiles ??= new Set(entries.map(fingerprint));
    return plainFiles.has(fingerprint(member));
  }

  async function* open(entry: Entry, nesting: Nesting): AsyncGenerator<Unpacked> {
    const { name, layer, isListed } = entry;
    if (nesting.depth > MAX_DEPTH)
      throw new InputError("limit-exceeded", `${name} is packed over ${MAX_DEPTH} times.`);
    const opened = await entry.open();
    const sidecars: (Promise<Source> | undefined)[] = [];
    function sidecar(ending: string): Promise<Source> | undefined {
      sidecars.push(entry.sidecar?.(ending));
      return sidecars.at(-1);
    }
    try {
      const expansion = nesting.expansion ?? new Expansion(opened);
      const inner = { ...nesting, expansion, depth: nesting.depth + 1 };
      const bytes = nesting.expansion ? opened : expansion.source;
      const source = await detect(stoppable(bytes, request.signal), request.encoding, log);
      const { format, members = [] } = source;
      expansion.addMembers(members);
      if (format.remedy) {
        // A text file that turns out to be binary may be a damaged part of the data.
        if (!isListed || nesting.isAlone || format === UNKNOWN_BINARY) throw refusal(source);
        unread.push(name);
      } else if (format.decompress) {
        const chunks = expansion.countExpanded(await format.decompress(bytes));
        yield* open({ ...entry, open: () => openSource(source.name, chunks) }, inner);
      } else if (format.listMembers) {
        const files = await entriesOfArchive(entry, members, request.content, log);
        for (const file of files) {
          if (isUnpackedAlready(file)) drop(log, "files given twice");
          else yield* open(file, { ...inner, isAlone: inner.isAlone && files.length === 1 });
        }
      } else yield { ...source, layer, isListed, sidecar, isAlone: nesting.isAlone };
    } finally {
      await Promise.allSettled([opened, ...sidecars].map(async (file) => (await file)?.close()));
    }
  }

  const isAlone = entries.length === 1;
  for (const entry of entries)
    yield* open({ ...entry, layer: entry.layer ?? request.layer }, { isAlone, depth: 0 });
  noteUnread(unread, log);
}

function refusal({ name, format }: Detected): InputError {
  return new InputError("unsupported-format", `${name} is ${format.name}. ${format.remedy}.`);
}

function fingerprint({ name, size }: Entry): string {
  return `${name.replace(/^.*[\\/]/, "")} ${size}`;
}
