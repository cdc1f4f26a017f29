// The second test: within a mode, two blobs stay apart if there is a neck between them.
import { indices } from "../../arrays.js";
import { DisjointSets } from "../../labels.js";
import type { Basins } from "./basins.js";
import { straightenBorders } from "./borders.js";
import type { DensityField } from "./density-field.js";
import { Moments } from "./moments.js";
import { type Group, MIN_BLOB, neckScore, sidesOfDip } from "./neck-score.js";

/** The z-score that separates two blobs; higher for a straight cut, as many are tried. */
const NECK_Z = 2.8;
const CUT_Z = 3.1;
const DIRECTIONS = 16;
/** Two blobs side by side have at most this negentropy. */
const MAX_PAIR_NEGENTROPY = 0.7;

/** Splits the sets of basins at their necks. Returns a label for each site. */
export function splitAtNecks(field: DensityField, basins: Basins, modes: DisjointSets): Int32Array {
  const labels = new Int32Array(field.count);
  const byMode = new Map<number, Group[]>();
  for (const group of joinBlobs(field, basins, modes).flatMap((part) => cutStraight(field, part))) {
    const mode = modes.find(basins.basinOf[group.members[0]]);
    const parts = byMode.get(mode) ?? [];
    parts.push(group);
    byMode.set(mode, parts);
  }
  const groups = [...byMode.values()].flatMap((parts) => rejoinOversplit(field, parts));
  for (const [label, { members }] of groups.entries())
    for (const site of members) labels[site] = label;
  straightenBorders(field, labels);
  return labels;
}

function groupOf(field: DensityField, members: number[]): Group {
  return { members, moments: Moments.of(field, members) };
}

/** Moves all of `other` into `group`. */
function merge(group: Group, other: Group): void {
  group.moments.merge(other.moments);
  for (const site of other.members) group.members.push(site);
  other.members.length = 0;
}

/** Joins the whole basins of each mode, densest saddle first, until only necks separate them. */
function joinBlobs(field: DensityField, basins: Basins, modes: DisjointSets): Group[] {
  const { count, basinOf, saddleEnds } = basins;
  const groups = Array.from({ length: count }, () => groupOf(field, []));
  for (let site = 0; site < field.count; site++) {
    groups[basinOf[site]].members.push(site);
    groups[basinOf[site]].moments.add(site);
  }
  const sets = new DisjointSets(count);
  let open = indices(saddleEnds.length / 2);
  // A neck between two parts may vanish once they have grown, so go round until nothing joins.
  for (let before = Infinity; open.length < before; ) {
    before = open.length;
    const refused = new Set<number>();
    open = open.filter((saddle) => {
      const a = sets.find(saddleEnds[2 * saddle]);
      const b = sets.find(saddleEnds[2 * saddle + 1]);
      const pair = Math.min(a, b) * count + Math.max(a, b);
      if (a === b || modes.find(a) !== modes.find(b) || refused.has(pair)) return false;
      if (neckScore(field, groups[a], groups[b]) > NECK_Z) return refused.add(pair);
      const root = sets.union(a, b);
      merge(groups[root], groups[a + b - root]);
      return false;
    });
  }
  return groups.filter(({ members }) => members.length > 0);
}

/** Two cuts may leave a sliver of one blob. Of three parts, joins two that have no neck between them. */
function rejoinOversplit(field: DensityField, parts: Group[]): Group[] {
  if (parts.length !== 3) return parts;
  const [best] = parts
    .map((third, at) => {
      const [a, b] = [parts[(at + 1) % 3], parts[(at + 2) % 3]];
      const both = groupOf(field, [...a.members, ...b.members]);
      return { both, third, z: both.moments.isBlob ? neckScore(field, a, b) : Infinity };
    })
    .sort((a, b) => a.z - b.z);
  return best.z > NECK_Z ? parts : [best.both, best.third];
}

/** A basin may straddle a neck, so also try the best straight cut in each of some directions. */
function cutStraight(field: DensityField, group: Group): Group[] {
  const { moments } = group;
  let best = { z: CUT_Z, parts: [group] };
  if (moments.sites < 3 * MIN_BLOB * field.k || moments.negentropy > MAX_PAIR_NEGENTROPY)
    return best.parts;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const sides = sidesOfDip(field, group, (Math.PI * direction) / DIRECTIONS, NECK_Z);
    if (!sides) continue;
    const parts = sides.map((side) => groupOf(field, side));
    const z = neckScore(field, parts[0], parts[1]);
    if (z > best.z) best = { z, parts };
  }
  return best.parts.length > 1 ? best.parts.flatMap((part) => cutStraight(field, part)) : [group];
}
