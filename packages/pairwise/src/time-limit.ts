// A call into a kernel cannot be interrupted, and while it runs its thread sees no abort and no
// SIGINT. So the calling thread makes only calls whose worst case ends within a time limit.
import type { MatrixJob, TrajectorySet } from "@trajkit/geometry";
import { KernelInstance } from "@trajkit/kernel";

const LIMIT_MILLISECONDS = 400;
/** The worst case of preparing and indexing a point. */
const PREPARE_NANOSECONDS = 400;

/** Thrown in place of a call that could pass the limit. */
export class TimeLimitError extends Error {}

export class TimeLimitedInstance extends KernelInstance {
  private deadline = 0;
  /** The nanoseconds that are certainly left. The clock is read only when these run out. */
  private left = 0;
  private maxPoints = 0;

  constructor(private readonly job: MatrixJob) {
    super(job.kernel.module(job.set.space));
    this.restartClock();
    if (!this.spend((job.set.coordinates.length / 2) * PREPARE_NANOSECONDS))
      throw new TimeLimitError();
  }

  restartClock(): void {
    this.deadline = performance.now() + LIMIT_MILLISECONDS;
    this.left = 1e6 * LIMIT_MILLISECONDS;
  }

  /** A kernel may make many points of a few, so the count is known only afterwards. */
  override load(set: TrajectorySet, index: number): number {
    const track = super.load(set, index);
    const points = this.pointCount(track);
    this.maxPoints = Math.max(this.maxPoints, points);
    if (!this.spend(points * PREPARE_NANOSECONDS)) throw new TimeLimitError();
    return track;
  }

  /** Halves a list until its worst case fits. */
  override measure(
    track: number,
    list: number,
    count: number,
    results: number,
    cutoff?: number,
  ): void {
    const { kernel, parameters } = this.job;
    const upperBound = count * kernel.worstCase(this.pointCount(track), this.maxPoints, parameters);
    if (this.spend(upperBound) || this.spend(this.worstCase(track, list, count))) {
      super.measure(track, list, count, results, cutoff);
      return;
    }
    const half = count >> 1;
    if (half === 0) throw new TimeLimitError();
    this.measure(track, list, half, results, cutoff);
    this.measure(track, list + 4 * half, count - half, results + 8 * half, cutoff);
  }

  private worstCase(track: number, list: number, count: number): number {
    const { kernel, parameters } = this.job;
    const points = this.pointCount(track);
    let sum = 0;
    for (let at = list / 4; at < list / 4 + count; at++) {
      sum += kernel.worstCase(points, this.pointCount(this.words[at]), parameters);
    }
    return sum;
  }

  private spend(nanoseconds: number): boolean {
    if (nanoseconds > this.left) this.left = 1e6 * (this.deadline - performance.now());
    if (nanoseconds > this.left) return false;
    this.left -= nanoseconds;
    return true;
  }

  /** The first field of `Track` in the kernel package's assembly/track.ts. */
  private pointCount(track: number): number {
    return this.words[track >>> 2];
  }
}
