// Runs affinity propagation to convergence, and turns its exemplars into clusters.
import type { DistanceMatrix } from "@trajkit/geometry";
import {
  checkInteger,
  checkMatrix,
  checkMatrixLength,
  distanceSums,
  leastSumAt,
  membersOf,
} from "@trajkit/geometry/internal";
import { indices } from "../labels.js";
import { Assignment } from "./assignment.js";
import { MAX_AFFINITY_ITEMS, Messages } from "./messages.js";
import { Pace } from "./pace.js";

/** How affinity propagation iterates. */
export interface PropagationOptions {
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
  private readonly settings: Required<PropagationOptions>;

  constructor(
    readonly matrix: DistanceMatrix,
    { damping = 0.5, steadyIterations = 15, maxIterations = 3000 }: PropagationOptions,
  ) {
    checkMatrixLength(matrix);
    if (matrix.size > MAX_AFFINITY_ITEMS) {
      throw new RangeError(
        `Affinity propagation takes at most ${MAX_AFFINITY_ITEMS} items, but there are ${matrix.size}. Use k-medoids, which also gives exemplars.`,
      );
    }
    if (!(damping >= 0.5 && damping < 1)) {
      throw new RangeError(`damping must be from 0.5 up to 1, but is ${damping}.`);
    }
    checkInteger("steadyIterations", steadyIterations, 1);
    checkInteger("maxIterations", maxIterations, 1);
    checkMatrix(matrix);
    this.settings = { damping, steadyIterations, maxIterations };
    this.diameter = largestOf(matrix.values);
    this.messages = new Messages(matrix);
  }

  /** The number of items that are not copies of others. */
  get distinct(): number {
    return this.messages.items.length;
  }

  /** Passes messages until the exemplars hold still; undefined if they never do. */
  tryRun(preference: number): Run | undefined {
    const { messages, settings } = this;
    if (preference >= 0 || this.distinct < 2) {
      const exemplars = preference > 0 ? indices(this.matrix.size) : messages.items;
      return { exemplars, preference, iterations: 0, damping: settings.damping };
    }
    messages.reset(preference);
    const pace = new Pace(settings.damping, settings.steadyIterations);
    for (let iterations = 1; iterations <= settings.maxIterations; iterations++) {
      const { exemplars, flips } = messages.iterate(pace.damping);
      if (pace.isSteady(flips, exemplars.length) && this.arePlausible(exemplars, preference)) {
        return { exemplars, preference, iterations, damping: pace.damping };
      }
      if (pace.nudge > 0) messages.reinforce(pace.nudge);
    }
    return undefined;
  }

  /** A slow swing can rest at no exemplars, or at many that are not worth half their cost. */
  private arePlausible(exemplars: Int32Array, preference: number): boolean {
    const losses = new Assignment(this.matrix, exemplars).removalLosses();
    return exemplars.length > 0 && losses.every((loss) => loss >= -preference / 2);
  }

  /** As `tryRun`, but throws without convergence. */
  run(preference: number): Run {
    const run = this.tryRun(preference);
    if (run) return run;
    throw new Error(
      `Affinity propagation did not converge in ${this.settings.maxIterations} iterations at preference ${preference}. Raise maxIterations or damping, or use k-medoids.`,
    );
  }

  /** Moves each exemplar to the middle of its cluster, as Frey and Dueck do, and assigns the items. */
  finish(run: Run): AffinityResult {
    const { matrix } = this;
    const middles = membersOf(new Assignment(matrix, run.exemplars).clusters().labels).map(
      (members) => members[leastSumAt(distanceSums(matrix, members))],
    );
    const assignment = new Assignment(matrix, middles);
    const { labels, medoids } = assignment.clusters();
    const netSimilarity = medoids.length * run.preference - assignment.loss();
    return { ...run, labels, exemplars: medoids, netSimilarity };
  }
}

function largestOf(values: Float64Array): number {
  let largest = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > largest) largest = values[at];
  return largest;
}
