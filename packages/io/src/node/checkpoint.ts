// An unfinished array on disk: `OUT.JOB.PID.partial`. It has the layout of the finished .npy file,
// but until every value is safe its header holds only their count, so no reader takes it for a
// result. JOB is a hash of what is computed, and PID the process that is writing it.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
} from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { uptime } from "node:os";
import { basename, dirname, join } from "node:path";
import { InputError } from "@trajkit/geometry";
import { formatBytes } from "@trajkit/geometry/internal";
import { npyHeader } from "../write/npy.js";
import type { StagedFile } from "./atomic.js";
import { fileError } from "./file-error.js";
import { isDevice, openReplacement, targetOf } from "./outputs.js";

const VALUE_BYTES = Float64Array.BYTES_PER_ELEMENT;
const SAVE_MILLISECONDS = 1000;
const MARK = "unfinished trajkit matrix, values:";

export interface CheckpointOptions {
  /** Sixteen hexadecimal digits that differ whenever the values would. */
  readonly job: string;
  /** The number of values. */
  readonly total: number;
  /** Further room that the result needs on the disk. */
  readonly extraBytes: number;
  readonly onNote?: (note: string) => void;
}

/**
 * Runs `work` with a checkpoint beside `path`: an earlier run's of the same job, or a new one.
 * After a failure it stays on the disk, unless it is empty.
 */
export async function withCheckpoint<Result>(
  path: string,
  { job, total, extraBytes, onNote }: CheckpointOptions,
  work: (checkpoint: Checkpoint) => Promise<Result>,
): Promise<Result> {
  const target = isDevice(path) ? path : targetOf(path);
  const name = `${target}.${job}.${process.pid}.partial`;
  const percent = (count: number): string => `${Math.floor((100 * count) / total)}%`;
  let checkpoint: Checkpoint | undefined;
  try {
    mkdirSync(dirname(target), { recursive: true });
    for (const earlier of abandonedCheckpoints(target)) {
      if (earlier.job === job) renameSync(earlier.path, name);
      else
        onNote?.(
          `${earlier.path} is left from another unfinished run. Delete it unless you will resume that.`,
        );
    }
    checkpoint = new Checkpoint(
      name,
      await openReplacement(name, existsSync(name) ? "r+" : "w+", target),
      total,
    );
    await checkpoint.resume();
    checkSpace(name, VALUE_BYTES * (total - checkpoint.written) + extraBytes);
    if (checkpoint.written > 0)
      onNote?.(`Resuming an interrupted run at ${percent(checkpoint.written)}.`);
    const result = await work(checkpoint);
    rmSync(name, { force: true });
    return result;
  } catch (error) {
    // On a full disk this can fail too, and then the last save stands.
    await checkpoint?.save().catch(() => {});
    if (checkpoint?.saved === 0) rmSync(name, { force: true });
    else if (checkpoint) {
      onNote?.(
        `${percent(checkpoint.saved)} of the matrix is kept in ${name}. Run the same command again to resume.`,
      );
    }
    throw fileError(error, "write", path);
  } finally {
    await checkpoint?.file.close();
  }
}

function checkSpace(path: string, needed: number): void {
  const { bavail, blocks, bsize } = statfsSync(path);
  // Some network file systems report no size at all.
  if (blocks === 0 || needed <= bavail * bsize) return;
  throw new InputError(
    "limit-exceeded",
    `The matrix needs ${formatBytes(needed)} more on the disk, which has ${formatBytes(bavail * bsize)} free. Make room, choose another \`out\`, or cluster the trips, which needs no full matrix.`,
  );
}

/** The checkpoints that ended processes left for the result at `target`. */
function abandonedCheckpoints(target: string): { path: string; job: string }[] {
  return readdirSync(dirname(target)).flatMap((name) => {
    const [, result, job, pid] = /^(.*)\.([0-9a-f]{16})\.(\d+)\.partial$/.exec(name) ?? [];
    const path = join(dirname(target), name);
    if (result !== basename(target)) return [];
    return isAnotherProcess(Number(pid)) && isWrittenSinceBoot(path) ? [] : [{ path, job }];
  });
}

/** After a restart of the machine, a checkpoint's PID belongs to some other program. */
function isWrittenSinceBoot(path: string): boolean {
  const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
  return written > Date.now() - 1000 * uptime();
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** An array of doubles that grows on disk, and survives the end of its process. */
export class Checkpoint {
  /** How many values the file holds. */
  written = 0;
  /** How many of them a later run can rely on. */
  saved = 0;
  private readonly header: Uint8Array;
  private savedAt = performance.now();
  private saving: Promise<void> = Promise.resolve();

  constructor(
    private readonly path: string,
    readonly file: FileHandle,
    private readonly total: number,
  ) {
    this.header = npyHeader([total]);
  }

  /** Goes on after the values that the file's header vouches for. */
  async resume(): Promise<void> {
    const { buffer } = await this.file.read(Buffer.alloc(this.header.length), { position: 0 });
    const text = buffer.toString("latin1");
    const sealed = buffer.equals(this.header);
    const count = sealed ? this.total : text.startsWith(MARK) ? Number(text.slice(MARK.length)) : 0;
    const { size } = await this.file.stat();
    this.written = this.saved = count <= this.total && size >= this.offsetOf(count) ? count : 0;
  }

  /** Adds the next values. Now and then it saves, without making the computation wait. */
  async append(values: Float64Array): Promise<void> {
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    await this.writeAt(bytes, this.offsetOf(this.written));
    this.written += values.length;
    if (performance.now() - this.savedAt < SAVE_MILLISECONDS) return;
    this.savedAt = Infinity;
    // A failure is kept in `saving`, and thrown by the next `save` or `seal`.
    this.save().catch(() => {});
  }

  /** Makes the values so far durable, and only then records their count. */
  save(): Promise<void> {
    this.saving = this.saving.then(async () => {
      const count = this.written;
      await this.file.datasync();
      await this.writeAt(Buffer.from(`${MARK}${count}`.padEnd(this.header.length)), 0);
      this.saved = count;
      this.savedAt = performance.now();
    });
    return this.saving;
  }

  /** Fills `values` from entry `start` on. */
  read(values: Float64Array, start: number): void {
    readSync(this.file.fd, values, 0, values.byteLength, this.offsetOf(start));
  }

  /** Turns the full checkpoint into a .npy file, for `writeFilesAtomically` to move into place. */
  async seal(): Promise<StagedFile> {
    await this.save();
    await this.writeAt(this.header, 0);
    await this.file.datasync();
    return { staged: this.path };
  }

  private offsetOf(index: number): number {
    return this.header.length + VALUE_BYTES * index;
  }

  private async writeAt(bytes: Uint8Array, offset: number): Promise<void> {
    // A write stops short where the disk fills up, and only the next one fails.
    for (let done = 0; done < bytes.length; ) {
      done += (await this.file.write(bytes, done, bytes.length - done, offset + done)).bytesWritten;
    }
  }
}
