// Samples and thins a layer that is too large to draw smoothly.
import type { Space } from "@trajkit/geometry";
import { sampleIndices, seededRandom, take } from "@trajkit/geometry/internal";
import { lineShapes } from "./layer-shapes.js";
import type { Layer } from "./types.js";
import type { Shapes } from "./wire.js";

/** A layer with more items draws a sample of this size. */
const MAX_DRAWN = { lines: 20_000, points: 100_000, polygons: Infinity } as const;

const MIN_DRAWN_OF_GROUP = 5;

/** In a layer of lines, their ends aside. */
const MAX_VERTICES = 1_500_000;

/** The part of a layer that is drawn. */
export interface Drawn {
  readonly shapes: Shapes;
  /** The items in the sample, if one was needed. */
  readonly sample?: Int32Array;
  /** Lines keep one point in this many. */
  readonly stride: number;
}

/** A random sample, with the items that tables link to, and enough of every group to see it. */
function sampleOf(
  count: number,
  { type, groups }: Layer,
  isLinked: (item: number) => boolean,
): Int32Array {
  const sample = sampleIndices(count, MAX_DRAWN[type], seededRandom());
  if (sample.length === count) return sample;
  const drawn = new Uint8Array(count);
  const sizes = new Map<number | undefined, number>();
  function draw(item: number): void {
    drawn[item] = 1;
    sizes.set(groups?.[item], (sizes.get(groups?.[item]) ?? 0) + 1);
  }
  sample.forEach(draw);
  const kept: number[] = [];
  for (let item = 0; item < count; item++) {
    const isRare = (sizes.get(groups?.[item]) ?? 0) < MIN_DRAWN_OF_GROUP;
    if (!drawn[item] && (isRare || isLinked(item))) draw(item);
    if (drawn[item]) kept.push(item);
  }
  return Int32Array.from(kept);
}

export function drawnPart(
  shapes: Shapes,
  layer: Layer,
  space: Space,
  isLinked: (item: number) => boolean,
): Drawn {
  const { coordinates, runs } = shapes;
  const count = shapes.items.length - 1;
  if (layer.type === "polygons") return { shapes, stride: 1 };

  const kept = sampleOf(count, layer, isLinked);
  const vertices = kept.reduce((sum, item) => sum + runs[item + 1] - runs[item], 0);
  const stride = Math.ceil(vertices / MAX_VERTICES) || 1;
  const sample = kept.length < count ? kept : undefined;
  if (!sample && stride === 1) return { shapes, stride };

  const points = new Uint32Array(Math.ceil(vertices / stride) + 2 * kept.length);
  const offsets = new Uint32Array(kept.length + 1);
  let size = 0;
  kept.forEach((item, index) => {
    const last = runs[item + 1] - 1;
    for (let point = runs[item]; point < last; point += stride) points[size++] = point;
    points[size++] = last;
    offsets[index + 1] = size;
  });
  const thinned = take(
    { space, coordinates, offsets: runs },
    { offsets, points: points.subarray(0, size) },
  );
  return { shapes: lineShapes(thinned), sample, stride };
}
