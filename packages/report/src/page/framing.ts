// What a map shows first. A bad fix at (0, 0), or a few long journeys that are in no cluster, must
// not shrink a city to a dot.
import { NOISE } from "@trajkit/geometry";
import { type Box, boxOf } from "@trajkit/geometry/internal";
import type { ProjectedShapes } from "./projected-shapes.js";

/** On each side, the share of the items that may count as outliers. */
const OUTLIER_SHARE = 0.005;
/** Outliers are left out only if they make the view this many times as large. */
const MIN_CROP_RATIO = 4;

export interface Framing {
  readonly everything: Box;
  readonly first: Box;
  /** Whether the first view leaves anything out. */
  readonly cropped: boolean;
}

const sizeOf = ([left, bottom, right, top]: Box): number => Math.max(right - left, top - bottom);

interface Framed {
  readonly shapes: Pick<ProjectedShapes, "boxes">;
  readonly groups?: readonly number[];
}

export function framingOf(layers: readonly Framed[]): Framing {
  const boxesOf = (keeps: (group?: number) => boolean): number[] =>
    layers.flatMap(({ shapes, groups }) => [
      ...shapes.boxes.filter((value, at) => Number.isFinite(value) && keeps(groups?.[at >> 2])),
    ]);
  const all = boxesOf(() => true);
  const clustered = boxesOf((group) => group !== NOISE);
  const boxes = clustered.length > 0 ? clustered : all;
  const everything = boxOf([all.length > 0 ? all : [0, 0]]);
  const outliers = Math.floor((OUTLIER_SHARE * boxes.length) / 4);
  const edge = (side: number): number => {
    const edges = Float64Array.from(boxes.filter((_, at) => at % 4 === side)).sort();
    return edges[side < 2 ? outliers : edges.length - 1 - outliers];
  };
  const core: Box = [edge(0), edge(1), edge(2), edge(3)];
  const cropped = sizeOf(core) > 0 && sizeOf(everything) > MIN_CROP_RATIO * sizeOf(core);
  return { everything, first: cropped ? core : everything, cropped };
}
