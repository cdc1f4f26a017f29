// The cost of a metre at each point of the chart.

import { InputError } from "@trajkit/geometry";
import { boxOf } from "@trajkit/geometry/internal";
import type { Regions } from "../input/regions.js";
import { Locator } from "../mesh/locate.js";
import { type Area, outlines, overlay } from "../mesh/overlay.js";
import { boxRing, type Chain, paddedBox, reversed } from "../mesh/plane.js";
import type { Mesh } from "../mesh/subdivision.js";
import { paddedByMetres } from "./extent.js";
import type { Land } from "./land.js";
import { offsetMesh } from "./offset.js";
import { SegmentIndex } from "./segment-index.js";
import { between, leftNormal, type Position } from "./surface.js";
import { linesInWindow, overlayInWindow } from "./window.js";

const OPEN_WATER = 1;
const UNCOVERED = 0;

type View = Pick<Land, "space" | "window" | "surface" | "isWater">;

/** The rings round all that has one cost. */
type Contour = readonly [cost: number, rings: Chain[]];

/** The highest cost among the contours that cover a face, or that of open water. */
function maxCost(covering: Iterable<number>, contours: readonly Contour[]): number {
  let cost = 0;
  for (const area of covering) cost = Math.max(cost, contours[area]?.[0] ?? 0);
  return cost || OPEN_WATER;
}

export class CostField {
  private readonly contours: Contour[];
  private readonly locator: Locator;
  private readonly borders: SegmentIndex;

  constructor(
    regions: Regions,
    private readonly view: View,
  ) {
    const layers = [...areaContours(regions, view), ...laneContours(regions, view)];
    const areas = layers.map(([, rings]): Area => [rings]);
    // With no region in the window there is still a mesh, of open water.
    if (areas.length === 0) areas.push([[boxRing([0, 0, 1, 1])]]);
    const mesh = overlay(areas, (covering) => maxCost(covering, layers));
    this.contours = [...outlines(mesh)];
    this.locator = new Locator(mesh);
    const rings = this.contours.flatMap((contour) => contour[1]);
    this.borders = SegmentIndex.ofChains(view.surface, rings);
  }

  /** The field, if any of the window costs more or less than open water. */
  static ifWeighted(regions: Regions, view: View): CostField | undefined {
    if (regions.areas.length + regions.lanes.length === 0) return undefined;
    const field = new CostField(regions, view);
    return field.contours.length > 0 ? field : undefined;
  }

  /** A mesh of free space with each triangle's cost in place of 1. */
  weigh(free: Mesh): Mesh {
    const { contours } = this;
    const areas = contours.map(([, rings]): Area => [rings]);
    const water = areas.push([outlines(free).get(1) ?? []]) - 1;
    return overlay(areas, (covering) =>
      covering.has(water) ? maxCost(covering, contours) : Infinity,
    );
  }

  /** The sum of length times cost. Within rounding of a border, the cheaper side counts. */
  costOf(line: readonly Position[]): number {
    let cost = 0;
    for (let k = 1; k < line.length; k++) {
      this.eachPart(line[k - 1], line[k], (length, left, right) => {
        cost += length * Math.min(left, right);
      });
    }
    return cost;
  }

  /** Visits the parts into which borders cut a leg, with the costs at `offset` to either side. */
  eachPart(
    a: Position,
    b: Position,
    visit: (length: number, left: number, right: number) => void,
    offset = this.locator.mesh.resolution,
  ): void {
    const { borders, locator, view } = this;
    const { values } = locator.mesh;
    const [ax, ay] = a;
    const [bx, by] = b;
    const [dx, dy] = leftNormal(a, b, offset);
    const cuts = new Set([1]);
    borders.someNear(ax, ay, bx, by, offset, (border) => {
      for (let side = -1; side <= 1; side += 2) {
        const x = side * dx;
        const y = side * dy;
        const cut = borders.crossing(border, ax + x, ay + y, bx + x, by + y);
        if (cut > 0) cuts.add(cut);
      }
    });
    let from = a;
    for (const cut of [...cuts].sort((one, other) => one - other)) {
      const to = cut < 1 ? between(a, b, cut) : b;
      const [x, y] = between(from, to, 0.5);
      const onLeft = locator.triangleAt(x + dx, y + dy);
      let left = values[onLeft] ?? OPEN_WATER;
      let right = values[locator.triangleAt(x - dx, y - dy, onLeft)] ?? OPEN_WATER;
      // Along a shore, only the water's side has a cost.
      if (left < right && !view.isWater(x + dx, y + dy)) left = right;
      if (right < left && !view.isWater(x - dx, y - dy)) right = left;
      visit(view.surface.distance(from[0], from[1], to[0], to[1]), left, right);
      from = to;
    }
  }
}

function areaContours({ areas }: Regions, { space, window, surface }: View): Contour[] {
  const polygons = areas.map(({ polygon }) => polygon);
  const mesh = overlayInWindow(polygons, window, space, UNCOVERED, (covering) =>
    covering.reduce((max, area) => Math.max(max, areas[area].cost), UNCOVERED),
  );
  return [...outlines(mesh)].map(([cost, rings]) => [
    cost,
    rings.map((ring) => surface.projectChain(ring)),
  ]);
}

/** Lanes of one cost and width are widened together. */
function laneContours({ lanes }: Regions, { space, window, surface }: View): Contour[] {
  const kinds = new Map<string, { cost: number; width: number; rings: Chain[] }>();
  for (const { line, cost, width } of lanes) {
    const near = space === "sphere" ? paddedByMetres(window, width) : paddedBox(window, width);
    for (const part of linesInWindow(line, near, space)) {
      const kind = kinds.get(`${cost} ${width}`) ?? { cost, width, rings: [] };
      const there = surface.projectChain(part);
      if (!boxOf([there]).every(Number.isFinite)) {
        throw new InputError(
          "limit-exceeded",
          `A lane ${width} m wide reaches past the hemisphere of the map.`,
        );
      }
      kind.rings.push([...there, ...reversed(there).slice(2)]);
      kinds.set(`${cost} ${width}`, kind);
    }
  }
  return [...kinds.values()].map(({ cost, width, rings }) => {
    const index = SegmentIndex.ofChains(surface, rings);
    const mesh = offsetMesh({
      rings,
      index,
      distance: width / 2,
      boundary: [],
      isOpen: () => true,
    });
    return [cost, outlines(mesh).get(Infinity) ?? []];
  });
}
