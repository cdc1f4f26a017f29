// The box that routes stay in. Coast files are clipped, and beyond a cut edge there is real land
// that the file does not show, so default bounds stop there.

import { InputError, type Point, type Space } from "@trajkit/geometry";
import { type Box, boxOf, unionOf } from "@trajkit/geometry/internal";
import { nearLongitude } from "../input/longitudes.js";
import type { Regions } from "../input/regions.js";
import type { Polygon } from "../input/shapes.js";
import { boxSize, type Chain, paddedBox } from "../mesh/plane.js";
import { enclosingCap, fitsOneChart, METRES_PER_DEGREE, paddedByMetres } from "./extent.js";

/** Paddings to try, as shares of the map's radius, until the bounds fit on one chart. */
const PADDINGS = [1, 1 / 2, 1 / 4, 1 / 16, 1 / 128];
/** A ring with no more vertices than this may have been drawn by hand, straight sides and all. */
const MAX_DRAWN_VERTICES = 24;
/** A flat stretch of coast is a cut when it is so many times as long as the ring's mean edge. */
const MIN_EDGES_PER_CUT = 5;

/** What a map is made from, checked and in the user's coordinates. */
export interface Scene {
  readonly space: Space;
  readonly obstacles: readonly Polygon[];
  readonly regions: Regions;
  /** Bounds that the user or the file gave. */
  readonly bounds?: Box;
  readonly places: readonly Point[];
}

/** Checks bounds. East is then above west, past 180 if need be. */
export function readBounds(name: string, given: readonly number[], space: Space): Box {
  // GeoJSON's bbox may hold heights.
  const flat = given?.length === 6 ? [given[0], given[1], given[3], given[4]] : given;
  const [west, south, east, north] = Array.isArray(flat) ? flat : [];
  const box: Box = [west, south, space === "sphere" && east < west ? east + 360 : east, north];
  const isBox = flat?.length === 4 && flat.every(Number.isFinite) && west < box[2] && south < north;
  const fits = space === "plane" || (south >= -90 && north <= 90 && box[2] - west <= 360);
  if (isBox && fits) return box;
  throw new InputError(
    "invalid-option",
    `${name} must be west, south, east, north round some area${space === "sphere" ? ", in degrees" : ""}, but is ${JSON.stringify(given)}.`,
  );
}

/** The bounds of a scene, with room for a route to pass its obstacles at `clearance`. */
export function sceneBounds(scene: Scene, clearance: number): Box {
  if (scene.bounds) return scene.bounds;
  const { space, obstacles, regions, places } = scene;
  const outlines = obstacles.map(([outline]) => outline);
  const land = outlines.map((outline) => boxOf([outline]));
  const ends = places.map(([x, y]): Box => [x, y, x, y]);
  const weighted = [
    ...regions.areas.map(({ polygon }) => boxOf([polygon[0]])),
    ...regions.lanes.map(({ line }) => boxOf([line])),
  ];
  const extent = (boxes: Box[]): Box => (boxes.length > 0 ? unionOf(boxes, space) : [0, 0, 0, 0]);
  const whole = extent([...land, ...ends, ...weighted]);
  const room = 2 * clearance + regions.lanes.reduce((max, lane) => Math.max(max, lane.width), 0);
  if (space === "plane") return paddedBox(whole, (boxSize(whole) || 1) + room);

  const cuts = cutSides(outlines, extent(land), places);
  const withoutRegions = extent([...land, ...ends]);
  const candidates = [whole, withoutRegions].flatMap((box) => {
    const radius = (enclosingCap(box).radius || 1) * METRES_PER_DEGREE;
    return PADDINGS.map((share) =>
      stoppedAt(cuts, box, paddedByMetres(box, share * radius + room)),
    );
  });
  candidates.push(stoppedAt(cuts, withoutRegions, withoutRegions));
  const world = paddedByMetres(whole, 180 * METRES_PER_DEGREE);
  const widest = stoppedAt(cuts, whole, world);
  return (
    candidates.find(fitsOneChart) ??
    (widest[0] === world[0] && widest[2] === world[2] ? [-180, widest[1], 180, widest[3]] : widest)
  );
}

/** How far beyond its bounds a map looks for land, when the clearance is not known yet. */
export function surroundingsOf(scene: Scene): number {
  const bounds = sceneBounds(scene, 0);
  if (scene.space === "plane") return boxSize(bounds) / 8;
  return Math.min(1, enclosingCap(bounds).radius / 4) * METRES_PER_DEGREE;
}

/** `grown`, but no further than the cuts, which are sides of something within `box`. */
function stoppedAt(cuts: readonly (number | undefined)[], box: Box, grown: Box): Box {
  const [west, south, east, north] = cuts;
  const middle = (box[0] + box[2]) / 2;
  return [
    west === undefined ? grown[0] : nearLongitude(west, middle),
    south ?? grown[1],
    east === undefined ? grown[2] : nearLongitude(east, middle),
    north ?? grown[3],
  ];
}

/** Each side of the land's extent along which a coast was cut off. */
function cutSides(
  outlines: readonly Chain[],
  extent: Box,
  places: readonly Point[],
): (number | undefined)[] {
  const middle = (extent[0] + extent[2]) / 2;
  return extent.map((limit, side) => {
    const axis = side % 2;
    if (axis === 0 ? extent[2] - extent[0] >= 360 : Math.abs(limit) >= 90) return undefined;
    const beyond = (value: number): number =>
      ((axis === 0 ? nearLongitude(value, middle) : value) - limit) * (side < 2 ? -1 : 1);
    const isPassed = places.some((place) => beyond(place[axis]) > 0);
    // Clipping is done at round numbers; a coast that is flat by chance is flat only briefly.
    const isRound = Math.abs(limit * 100 - Math.round(limit * 100)) < 1e-7;

    const showsCut = (ring: Chain): boolean => {
      let [flat, perimeter, slanted] = [0, 0, 0];
      for (let at = 2; at < ring.length; at += 2) {
        const dx = Math.abs(ring[at] - ring[at - 2]);
        const dy = Math.abs(ring[at + 1] - ring[at - 1]);
        perimeter += dx + dy;
        if (dx > 0 && dy > 0) slanted++;
        if (Math.min(beyond(ring[at + axis]), beyond(ring[at - 2 + axis])) > -1e-9) flat += dx + dy;
      }
      const edges = ring.length / 2 - 1;
      if (edges <= MAX_DRAWN_VERTICES) return flat > 0 && slanted > 0 && !isPassed;
      return flat > (isRound ? 0 : Math.min(MIN_EDGES_PER_CUT / edges, 0.05) * perimeter);
    };
    return outlines.some(showsCut) ? limit : undefined;
  });
}
