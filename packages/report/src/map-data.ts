// Turns maps into the data that the page's script draws.
import { greatCircleDistance, InputError, NOISE, type Space } from "@trajkit/geometry";
import { boundsOf, checkChoice } from "@trajkit/geometry/internal";
import { type Drawn, drawnPart } from "./drawn-part.js";
import { formatValue } from "./format.js";
import { shapesOf } from "./layer-shapes.js";
import type { Basemap, Layer, MapFigure } from "./types.js";
import {
  type EncodedShapes,
  encodeShapes,
  type WireGroup,
  type WireLayer,
  type WireMap,
} from "./wire.js";

/** Metres across. On a smaller map, the world's coarse coastline would mislead. */
const MIN_COASTLINE_EXTENT = 200_000;

interface Stored extends Drawn {
  readonly index: number;
  readonly count: number;
  readonly ids?: readonly string[];
}

/** Collects the shapes of a page's maps, so that data shown twice is stored once. */
export class MapData {
  readonly shapes: EncodedShapes[] = [];
  /** Whether any map draws the world's land. */
  coastlines = false;
  readonly #stored = new Map<string, Map<Layer["data"], Stored>>();

  constructor(
    readonly basemap: Basemap | undefined,
    readonly overlays: readonly Layer[],
  ) {}

  /** A map's data, and what its caption must say about the parts left out. */
  add(own: MapFigure): { wire: WireMap; notes: string[] } {
    const map = {
      ...own,
      layers: [...this.overlays.map((layer) => ({ ...layer, fit: false })), ...own.layers],
    };
    const space = checkChoice("space", map.space, ["plane", "sphere"]);
    const stored = map.layers.map((layer) => this.#store(layer, space));
    const layers = map.layers.map((layer, index) => wireLayer(layer, stored[index]));
    const basemap = space === "sphere" && !map.panels ? this.basemap : undefined;
    const coastlines = space === "sphere" && (map.coastlines ?? needsCoastlines(stored));
    this.coastlines ||= coastlines;
    const { unit, panels } = map;
    return {
      wire: { space, layers, groups: groupsOf(map), unit, coastlines, panels, basemap },
      notes: map.layers.flatMap((layer, index) => omissions(layer.name, stored[index])),
    };
  }

  #store(layer: Layer, space: Space): Stored {
    const kind = `${checkChoice("type", layer.type, ["lines", "points", "polygons"])} ${space}`;
    const known = this.#stored.get(kind) ?? new Map<Layer["data"], Stored>();
    this.#stored.set(kind, known);
    let stored = known.get(layer.data);
    if (!stored) {
      const all = shapesOf(layer, space);
      const drawn = drawnPart(all, layer.type, space);
      const index = this.shapes.push(encodeShapes(drawn.shapes)) - 1;
      stored = { ...drawn, index, count: all.items.length - 1, ids: all.ids };
      known.set(layer.data, stored);
    }
    return stored;
  }
}

function wireLayer({ data: _, ...layer }: Layer, stored: Stored): WireLayer {
  const { sample, count, index, ids } = stored;
  const drawn = <Item>(name: string, values?: ArrayLike<Item>): Item[] | undefined => {
    if (!values) return undefined;
    if (values.length !== count) {
      throw new InputError(
        "invalid-data",
        `The layer "${layer.name}" has ${count} items, but ${values.length} ${name}.`,
      );
    }
    return sample ? Array.from(sample, (item) => values[item]) : Array.from(values);
  };
  return {
    ...layer,
    shapes: index,
    groups: drawn("groups", layer.groups),
    sizes: drawn("sizes", layer.sizes)?.map((size) => Math.round(10 * size) / 10),
    labels: drawn("labels", layer.labels ?? ids),
  };
}

/** The number of items in each group that has any. */
export function groupSizes(groups: ArrayLike<number>): Map<number, number> {
  const sizes = new Map<number, number>();
  for (let item = 0; item < groups.length; item++) {
    const group = groups[item];
    if (!Number.isInteger(group) || group < NOISE) {
      throw new InputError(
        "invalid-data",
        `Item ${item} is in group ${group}, but groups count from 0, with -1 for noise.`,
      );
    }
    sizes.set(group, (sizes.get(group) ?? 0) + 1);
  }
  return sizes;
}

function groupsOf({ layers, groupNames }: MapFigure): WireGroup[] {
  const sizes = layers.map(({ groups = [] }) => groupSizes(groups));
  const rank = (group: number): number => (group === NOISE ? Infinity : group);
  return [...new Set(sizes.flatMap((layer) => [...layer.keys()]))]
    .sort((a, b) => rank(a) - rank(b))
    .map((group) => ({
      group,
      count: Math.max(...sizes.map((layer) => layer.get(group) ?? 0)),
      name: group === NOISE ? "Noise" : (groupNames?.[group] ?? `Cluster ${group}`),
    }));
}

function needsCoastlines(layers: readonly Stored[]): boolean {
  const points = layers.map(({ shapes }) => shapes.coordinates);
  const [west, south, east, north] = boundsOf(points, "sphere");
  // Twice the way to the middle, since the corners of a box round the globe meet.
  const across = 2 * greatCircleDistance(west, south, (west + east) / 2, (south + north) / 2);
  return across >= MIN_COASTLINE_EXTENT;
}

function omissions(name: string, { sample, count, stride }: Stored): string[] {
  const notes: string[] = [];
  if (sample) {
    notes.push(
      `${name}: a random sample of ${formatValue(sample.length)} of ${formatValue(count)} is drawn.`,
    );
  }
  if (stride > 1) notes.push(`${name}: one point in ${stride} is drawn.`);
  return notes;
}
