// Path smoothing after Bhattacharya and Gavrilova (2007): drops redundant turns, and cuts the rest.
import { between, divided, lengthOf, type Position, type Surface, turnAt } from "../map/surface.js";
import { withoutRedundantTurns } from "../map/turns.js";

/** Whether a straight leg is allowed. */
type LegTest = (leg: readonly Position[]) => boolean;

/** Steiner points are at multiples of 2⁻⁵ of a leg, or closer to the corner if none of those fit. */
const BISECTIONS = 5;
const MIN_STEP = 2 ** -16;
/** A turn of fewer radians than this is left alone. */
const MIN_TURN = 0.02;
/** Shortcuts may also start and end at about so many points along the legs. */
const POINTS_FOR_SHORTCUTS = 32;
/** A shortcut may skip this many points, which keeps the work linear. */
const MAX_SHORTCUT = 48;

/** A path without the turns that a straight leg can pass by. */
export function straightened(
  surface: Surface,
  path: readonly Position[],
  allows: LegTest,
): Position[] {
  const turns = withoutRedundantTurns(path, allows);
  const stride = lengthOf(surface, turns) / POINTS_FOR_SHORTCUTS;
  const line = divided(turns, (a, b) => Math.ceil(surface.distance(...a, ...b) / stride));
  const lengths = [0];
  const parents = [-1];
  for (let to = 1; to < line.length; to++) {
    const through = (from: number): number =>
      lengths[from] + surface.distance(...line[from], ...line[to]);
    let parent = to - 1;
    for (let from = Math.max(0, to - MAX_SHORTCUT); from < to - 1; from++) {
      if (through(from) < through(parent) && allows([line[from], line[to]])) parent = from;
    }
    parents.push(parent);
    lengths.push(through(parent));
  }
  const kept: Position[] = [];
  for (let point = line.length - 1; point >= 0; point = parents[point]) kept.push(line[point]);
  return withoutRedundantTurns(kept.reverse(), allows);
}

/** Cuts corners in rounds, until a round gains less than `tolerance` of the length. */
export function withCornersCut(
  surface: Surface,
  start: readonly Position[],
  allows: LegTest,
  tolerance: number,
): Position[] {
  let line = [...start];
  for (let length = lengthOf(surface, line), gain = Infinity; gain > tolerance * length; ) {
    // Each cut shortens the leg that the next one needs, so the direction alternates.
    for (let pass = 0; pass < 2; pass++) {
      const cut = cutOnce(surface, line, allows, (tolerance * length) / line.length);
      line = withoutRedundantTurns(cut, allows).reverse();
    }
    gain = length - lengthOf(surface, line);
    length -= gain;
  }
  return line;
}

/** Replaces each corner by the furthest pair of Steiner points on its legs that may be joined. */
function cutOnce(
  surface: Surface,
  line: readonly Position[],
  allows: LegTest,
  minGain: number,
): Position[] {
  const cut = [line[0]];
  for (let k = 1; k < line.length - 1; k++) {
    const [before, corner, after] = [cut[cut.length - 1], line[k], line[k + 1]];
    const chord = (share: number): Position[] =>
      [before, after].map((end) => between(corner, end, share));
    const detour =
      lengthOf(surface, [before, corner, after]) - surface.distance(...before, ...after);
    let share = 0;
    if (Math.abs(turnAt(surface, before, corner, after)) > MIN_TURN) {
      for (let step = 1 / 2, found = 0; found < BISECTIONS && step >= MIN_STEP; step /= 2) {
        if (step * detour < minGain) break;
        if (allows(chord(share + step))) share += step;
        if (share > 0) found++;
      }
    }
    cut.push(...(share > 0 ? chord(share) : [corner]));
  }
  return [...cut, line[line.length - 1]];
}
