// Groups stays into places. Hot spots have no scale, and trips give them one: a place is narrow
// beside the trips that lead to it, and no narrower than the scatter of a stop. O(n log n).
import { hotSpots, kMeans } from "@trajkit/clustering/points";
import { NOISE, type Space } from "@trajkit/geometry";
import { median, membersOf, metricOf } from "@trajkit/geometry/internal";
import { coordinatesAt, type Disc, discOf, rangeSearch } from "./discs.js";
import type { Stay } from "./stays.js";

/** A wider spot would hold both ends of many of its trips. */
const MAX_RADIUS_PER_EXTENT = 1 / 4;
/** Ends this near, as a share of their trips' extent, are together however few they are. */
const TOGETHER_PER_EXTENT = 1 / 20;
/** The disc that holds 90% of a normal scatter holds 99% when it is this much wider. */
const FRINGE = 1.5;
/** A group stands alone if it has most of the stays within this many times its reach. */
const SURROUNDINGS = 3;

export interface PlaceSettings {
  readonly space: Space;
  /** The scatter of a stop. */
  readonly stopRadius: number;
  readonly placeRadius?: number;
  readonly signal?: AbortSignal;
}

/** The place of each stay, or -1. Some numbers may be unused. */
export function labelPlaces(stays: readonly Stay[], settings: PlaceSettings): Int32Array {
  const all = Int32Array.from(stays.keys());
  const spots = spotsAmong(stays, all, settings).flatMap((spot) => narrow(stays, spot, settings));
  const labels = new Int32Array(stays.length).fill(NOISE);
  for (const [label, spot] of joinNear(stays, spots, settings).entries())
    for (const stay of spot) labels[stay] = label;
  addFringes(stays, labels, settings);
  addSmallGroups(stays, labels, spots.length, settings);
  return labels;
}

function spotsAmong(
  stays: readonly Stay[],
  members: Int32Array,
  { space, signal }: PlaceSettings,
): Int32Array[] {
  return partsOf(members, hotSpots(coordinatesAt(stays, members), { space, signal }));
}

function partsOf(members: Int32Array, labels: Int32Array): Int32Array[] {
  return membersOf(labels).map((part) => part.map((at) => members[at]));
}

/** Halves a spot until each part is narrow. */
function narrow(stays: readonly Stay[], spot: Int32Array, settings: PlaceSettings): Int32Array[] {
  const { space, stopRadius, signal } = settings;
  const extents = Array.from(spot, (stay) => stays[stay].extent).filter((extent) => extent > 0);
  const limit = Math.max(MAX_RADIUS_PER_EXTENT * median(extents) || 0, stopRadius);
  if (discOf(stays, spot, space).radius <= limit) return [spot];
  const { labels } = kMeans(coordinatesAt(stays, spot), { clusters: 2, starts: 1, space, signal });
  const halves = partsOf(spot, labels);
  return halves.length < 2 ? halves : halves.flatMap((half) => narrow(stays, half, settings));
}

/** Each spot takes in the smaller ones whose centres are within the scatter of a stop. */
function joinNear(
  stays: readonly Stay[],
  given: readonly Int32Array[],
  { space, stopRadius }: PlaceSettings,
): number[][] {
  const spots = given.toSorted((a, b) => b.length - a.length);
  const centres = spots.map((spot) => discOf(stays, spot, space));
  const near = rangeSearch(centres, space);
  const isTaken = new Uint8Array(spots.length);
  return centres.flatMap((centre, spot) => {
    if (isTaken[spot]) return [];
    const joined = near(centre, stopRadius).filter((other) => !isTaken[other]);
    for (const other of joined) isTaken[other] = 1;
    return [joined.flatMap((other) => [...spots[other]])];
  });
}

function unlabelled(labels: Int32Array): Int32Array {
  return Int32Array.from(labels.keys()).filter((stay) => labels[stay] === NOISE);
}

/** Gives a stay at the edge of some places to the one with the nearest centre. */
function addFringes(
  stays: readonly Stay[],
  labels: Int32Array,
  { space, stopRadius }: PlaceSettings,
): void {
  const metric = metricOf(space);
  const discs: Disc[] = membersOf(labels).map((members) => discOf(stays, members, space));
  const loose = unlabelled(labels);
  const points = Array.from(loose, (stay) => stays[stay]);
  const near = rangeSearch(points, space);
  const least = new Float64Array(loose.length).fill(Infinity);
  for (const [label, disc] of discs.entries()) {
    for (const at of near(disc, Math.max(FRINGE * disc.radius, stopRadius))) {
      const distance = metric(disc.x, disc.y, points[at].x, points[at].y);
      if (distance < least[at]) [least[at], labels[loose[at]]] = [distance, label];
    }
  }
}

/** Finds the groups that are too small for a test of density, but lie together and stand alone. */
function addSmallGroups(
  stays: readonly Stay[],
  labels: Int32Array,
  firstLabel: number,
  { space, stopRadius }: PlaceSettings,
): void {
  const metric = metricOf(space);
  const loose = unlabelled(labels);
  const points = Array.from(loose, (stay) => stays[stay]);
  const near = rangeSearch(points, space);
  const reachOf = ({ extent }: Stay): number => Math.max(TOGETHER_PER_EXTENT * extent, stopRadius);
  const isTaken = new Uint8Array(loose.length);
  let label = firstLabel;
  for (const [at, leader] of points.entries()) {
    if (isTaken[at]) continue;
    const group = near(leader, reachOf(leader)).filter((other) => {
      const stay = points[other];
      return !isTaken[other] && metric(leader.x, leader.y, stay.x, stay.y) <= reachOf(stay);
    });
    for (const other of group) isTaken[other] = 1;
    if (2 * group.length <= near(leader, SURROUNDINGS * reachOf(leader)).length) continue;
    for (const other of group) labels[loose[other]] = label;
    label++;
  }
}
