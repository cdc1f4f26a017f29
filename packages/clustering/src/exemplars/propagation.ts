// Runs affinity propagation to convergence, and turns its exemplars into clusters.
import { type DistanceMatrix, InputError } from "@trajkit/geometry";
import {
  checkInteger,
  checkMatrix,
  checkMatrixLength,
  checkValue,
  membersOf,
} from "@trajkit/geometry/internal";
import { indices } from "../arrays.js";
import type { SignalOptions } from "../signal.js";
import { DampingSchedule } from "./damping.js";
import { medoidOf } from "./k-medoids.js";
import { MAX_AFFINITY_ITEMS, Messages } from "./messages.js";
import { NearestMedoids } from "./nearest-medoids.js";

/** How affinity propagation iterates. */
export interface PropagationOptions extends SignalOptions {
  /** The share of each message that is kept, from 0.5 up to 1. Default 0.5; it rises if they oscillate. */
  readonly damping?: number;
  /** Converged means the same exemplars for this many iterations at damping 0.5, and longer above. Default 15. */
  readonly steadyIterations?: number;
  /** Without convergence by then, the call throws. Default 3,000. */
  readonly maxIterations?: number;
}

/** What affinity propagation found. */
export interface AffinityResult {
  readonly labels: Int32Array;
  /** The item that stands for each cluster. */
  readonly exemplars: Int32Array;
  readonly preference: number;
  readonly iterations: number;
  /** The damping at the end. */
  readonly damping: number;
  /** What the method maximizes: the preference for each cluster, less the distances to the exemplars. */
  readonly netSimilarity: number;
}

/** The exemplars that the messages settled on. */
export interface Run {
  readonly exemplars: ArrayLike<number> & Iterable<number>;
  readonly preference: number;
  readonly iterations: number;
  readonly damping: number;
}

/** Affinity propagation on one matrix, for any number of preferences. */
export class Propagation {
  /** The largest distance. */
  readonly diameter: number;
  private readonly messages: Messages;
  private readonly settings: Required<Omit<PropagationOptions, "signal">> & SignalOptions;

  constructor(
    readonly matrix: DistanceMatrix,
    { damping = 0.5, steadyIterations = 15, maxIterations = 3000, signal }: PropagationOptions,
  ) {
    checkMatrixLength(matrix);
    if (matrix.size > MAX_AFFINITY_ITEMS) {
      throw new InputError(
        "limit-exceeded",
        `Affinity propagation takes at most ${MAX_AFFINITY_ITEMS} items, but there are ${matrix.size}. Use k-medoids, which also gives exemplars.`,
      );
    }
    checkValue(damping >= 0.5 && damping < 1, "damping", "from 0.5 up to 1", damping);
    checkInteger("steadyIterations", steadyIterations, 1);
    checkInteger("maxIterations", maxIterations, 1);
    checkMatrix(matrix);
    this.settings = { damping, steadyIterations, maxIterations, signal };
    this.diameter = maxOf(matrix.values);
    this.messages = new Messages(matrix);
  }

  /** The number of items that are not duplicates of others. */
  get distinct(): number {
    return this.messages.items.length;
  }

  /** Passes messages until the exemplars stop changing; undefined if they never do. */
  tryRun(preference: number): Run | undefined {
    const { messages, settings } = this;
    if (preference >= 0 || this.distinct < 2) {
      const exemplars = preference > 0 ? indices(this.matrix.size) : messages.items;
      return { exemplars, preference, iterations: 0, damping: settings.damping };
    }
    messages.reset(preference);
    const schedule = new DampingSchedule(settings.damping, settings.steadyIterations);
    for (let iterations = 1; iterations <= settings.maxIterations; iterations++) {
      settings.signal?.throwIfAborted();
      const { exemplars, flips } = messages.iterate(schedule.damping);
      if (schedule.isSteady(flips, exemplars.length) && this.arePlausible(exemplars, preference)) {
        return { exemplars, preference, iterations, damping: schedule.damping };
      }
      if (schedule.perturbation > 0) messages.reinforce(schedule.perturbation);
    }
    return undefined;
  }

  /** A slow oscillation can pause at no exemplars, or at many that are not worth half their cost. */
  private arePlausible(exemplars: Int32Array, preference: number): boolean {
    const losses = new NearestMedoids(this.matrix, exemplars).removalLosses();
    return exemplars.length > 0 && losses.every((loss) => loss >= -preference / 2);
  }

  /** As `tryRun`, but throws without convergence. */
  run(preference: number): Run {
    const run = this.tryRun(preference);
    if (run) return run;
    throw new InputError(
      "limit-exceeded",
      `Affinity propagation did not converge in ${this.settings.maxIterations} iterations at preference ${preference}. Raise \`maxIterations\` or \`damping\`, or use k-medoids.`,
    );
  }

  /** Moves each exemplar to the medoid of its cluster, as Frey and Dueck do, and assigns the items. */
  finish(run: Run): AffinityResult {
    const { matrix } = this;
    const centres = membersOf(new NearestMedoids(matrix, run.exemplars).clusters().labels).map(
      (members) => medoidOf(matrix, members),
    );
    const nearest = new NearestMedoids(matrix, centres);
    const { labels, medoids } = nearest.clusters();
    const netSimilarity = medoids.length * run.preference - nearest.loss();
    return { ...run, labels, exemplars: medoids, netSimilarity };
  }
}

function maxOf(values: Float64Array): number {
  let max = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > max) max = values[at];
  return max;
}
