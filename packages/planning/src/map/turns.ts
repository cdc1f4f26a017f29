// Measures a line's turns, drops redundant ones and rounds sharp ones.
import { RADIANS } from "@trajkit/geometry/internal";
import { between, type Position, type Surface, turnAt } from "./surface.js";

/** With a clearance, a turn sharper than this is replaced by several that are not. */
export const MAX_TURN = 10 * RADIANS;
const MAX_HALVINGS = 24;
/** Under a half, so that the curves at the two ends of a leg never meet. */
const MAX_LEG_SHARE = 0.45;

/** Whether `line` may take the place of `old`, which has the same ends. */
export type LineTest = (line: readonly Position[], old: readonly Position[]) => boolean;

/** The greatest change of heading, in radians. */
export function sharpestTurn(surface: Surface, line: readonly Position[]): number {
  let sharpest = 0;
  for (let k = 2; k < line.length; k++) {
    sharpest = Math.max(sharpest, Math.abs(turnAt(surface, line[k - 2], line[k - 1], line[k])));
  }
  return sharpest;
}

/** The line without points that are within `apart` of the one before. Its ends stay. */
export function withoutRepeats(line: readonly Position[], apart: number): Position[] {
  const isApart = (a: Position, b: Position): boolean =>
    Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) > apart;
  const kept = [line[0]];
  const end = line[line.length - 1];
  for (const point of line.slice(1, -1)) {
    if (isApart(point, kept[kept.length - 1]) && isApart(point, end)) kept.push(point);
  }
  return [...kept, end];
}

/** The line without each point whose neighbours may be joined directly. */
export function withoutRedundantTurns(line: readonly Position[], accepts: LineTest): Position[] {
  const kept: Position[] = [];
  for (const point of line) {
    while (kept.length > 1 && accepts([kept[kept.length - 2], point], [...kept.slice(-2), point])) {
      kept.pop();
    }
    kept.push(point);
  }
  return kept;
}

/** The line with a curve in each sharp turn, which starts up to `lead` before the corner. */
export function withRoundedTurns(
  surface: Surface,
  line: readonly Position[],
  lead: number,
  accepts: LineTest,
): Position[] {
  return line.flatMap((corner, k) => {
    const [before, after] = [line[k - 1], line[k + 1]];
    if (!before || !after || Math.abs(turnAt(surface, before, corner, after)) <= MAX_TURN) {
      return [corner];
    }
    const [back, ahead] = [before, after].map((end) => surface.distance(...corner, ...end));
    let cut = Math.min(lead, MAX_LEG_SHARE * Math.min(back, ahead));
    for (let halving = 0; halving < MAX_HALVINGS; halving++, cut /= 2) {
      const from = between(corner, before, cut / back);
      const to = between(corner, after, cut / ahead);
      const curve = [from, ...arcCorners(surface, from, corner, to), to];
      if (accepts(curve, [from, corner, to])) return curve.slice(1, -1);
    }
    return [corner];
  });
}

/** Corners round the circle that touches both legs at their far ends, which are equally far. */
function arcCorners(surface: Surface, from: Position, corner: Position, to: Position): Position[] {
  const turn = Math.abs(turnAt(surface, from, corner, to));
  if (!(turn > MAX_TURN)) return [corner];
  const share = 1 / (1 + Math.cos(Math.min(turn, 3) / 2));
  const first = between(corner, from, share);
  const second = between(corner, to, share);
  const middle = between(first, second, 0.5);
  return [...arcCorners(surface, from, first, middle), ...arcCorners(surface, middle, second, to)];
}
