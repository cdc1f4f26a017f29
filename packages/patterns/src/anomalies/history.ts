// The trips that others are compared with, and what they say about one path: how near they pass
// each of its steps, and which of them are most like it as a whole.
import { median } from "@trajkit/geometry/internal";
import { type Aligner, type Alignment, aligner } from "./align.js";
import { outlineOf, type Path, reversed, type Steps } from "./path.js";
import { emptyNeighbours, type Neighbours, StepTree } from "./step-tree.js";

/** In spacings: what a unit of difference in heading counts for. A right angle is about two steps off. */
const HEADING_WEIGHT = 1.5;
/** In spacings: a mismatch this small is noise. It keeps ratios finite. */
export const NOISE = 0.05;
/** The nearest trips that show the direction at a place. More would reach into the next street. */
const WITNESSES = 2;
/** In spacings: a trip that passes farther off says nothing about a place. */
export const LANE_WIDTH = 1 / 3;
/** The trips that are most often nearest get aligned with an outline of this many steps. */
const CANDIDATES = 32;
const OUTLINE_STEPS = 4;
/** A path of few steps asks for more neighbours at each, so that it has enough candidates. */
const VOTES_PER_PEER = 20;
/** An outline can mislead, so this many more than the peers are aligned in full. */
const SPARE_PEERS = 2;
/** The share of the median duration that is too short to matter, so that a red light is no delay. */
const SLACK = 0.25;

export interface History {
  readonly paths: readonly Path[];
  /** The length of a step, and the unit of mismatches. */
  readonly spacing: number;
  /** The length that a unit of difference in heading counts for. */
  readonly weight: number;
  /** The median length of a trip. */
  readonly length: number;
  /** A time that is too short to matter. */
  readonly slack: number;
  /** How many trips make a route known. Fewer odd trips than this cannot vouch for each other. */
  readonly peers: number;
  readonly tree: StepTree;
  readonly align: Aligner;
}

/** `paths` must all have steps. */
export function historyOf(paths: readonly Path[], spacing: number): History {
  const weight = HEADING_WEIGHT * spacing;
  return {
    paths,
    spacing,
    weight,
    length: median(paths.map(({ along, size }) => along[size])),
    slack: SLACK * median(paths.map(({ times, size }) => times[size] - times[0])),
    // It grows slowly, since a larger history also has more rare routes.
    peers: Math.round(paths.length ** 0.25),
    tree: new StepTree(paths, weight),
    align: aligner(weight),
  };
}

export interface Comparison {
  /** The path's own index in the history, or -1. */
  readonly self: number;
  /** For each step: its mismatch with the nearest step of any trip, in spacings. */
  readonly mismatches: readonly number[];
  /** For each step: the logarithm of how much nearer the opposite traffic is than its own. */
  readonly opposition: readonly number[];
  /** The trips that are most like the path, best first. */
  readonly alignments: readonly Alignment[];
}

/** `self` is the path's own index in the history, or -1. The history must have another trip. */
export function compare(path: Steps, history: History, self: number): Comparison {
  const { tree, spacing, peers } = history;
  const own = emptyNeighbours(
    Math.max(
      WITNESSES,
      peers,
      Math.ceil((VOTES_PER_PEER * peers) / Math.max(path.size, OUTLINE_STEPS)),
    ),
  );
  const opposite = emptyNeighbours(WITNESSES);
  const back = reversed(path);
  const mismatches: number[] = [];
  const opposition: number[] = [];
  const votes = new Map<number, number>();
  for (let step = 0; step < path.size; step++) {
    tree.search(path, step, self, Infinity, own);
    tree.search(back, path.size - 1 - step, self, LANE_WIDTH * spacing, opposite);
    mismatches.push(Math.sqrt(own.costs[0]) / spacing);
    opposition.push(Math.log(remoteness(own, spacing) / remoteness(opposite, spacing)) / WITNESSES);
    own.trips.forEach((trip, rank) => {
      if (trip >= 0) votes.set(trip, (votes.get(trip) ?? 0) + 1 / Math.sqrt(rank + 1));
    });
  }
  return { self, mismatches, opposition, alignments: mostAlike(path, votes, history) };
}

/** The product of the witnesses' mismatches, which falls as traffic gets denser. */
function remoteness({ costs }: Neighbours, spacing: number): number {
  let product = 1;
  for (let rank = 0; rank < WITNESSES; rank++)
    product *= NOISE + Math.min(Math.sqrt(costs[rank]) / spacing, LANE_WIDTH);
  return product;
}

/** Each step of the path has voted for its nearest trips, and most for the first. */
function mostAlike(path: Steps, votes: Map<number, number>, history: History): Alignment[] {
  const ranked = (own: Steps, references: readonly Path[]): Alignment[] =>
    references.map((other) => history.align(own, other)).sort((a, b) => a.distance - b.distance);
  const candidates = [...votes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, CANDIDATES)
    .map(([trip]) => history.paths[trip]);
  const shortlist = ranked(outlineOf(path, OUTLINE_STEPS), candidates)
    .slice(0, history.peers + SPARE_PEERS)
    .map(({ reference }) => reference);
  return ranked(path, shortlist);
}
