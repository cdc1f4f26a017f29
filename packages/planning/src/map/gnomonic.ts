// The gnomonic projection: the sphere seen from its centre, on a plane that touches it. Great circles
// are straight there, so the planar algorithms are exact on the sphere. The point (x, y) of the
// chart is the direction (x, y, 1).
import { EARTH_RADIUS, type Point } from "@trajkit/geometry";
import { RADIANS, wrapLongitude } from "@trajkit/geometry/internal";
import type { Chain } from "../mesh/plane.js";
import { between, type Position, positionsOf, type Surface } from "./surface.js";

/** Degrees. A line that is offset from a longer edge would curve away from it. */
const MAX_EDGE_DEGREES = 1;

export class Gnomonic implements Surface {
  private readonly sinLat: number;
  private readonly cosLat: number;

  constructor(
    private readonly centre: Point,
    readonly tolerance: number,
  ) {
    this.sinLat = Math.sin(centre[1] * RADIANS);
    this.cosLat = Math.cos(centre[1] * RADIANS);
  }

  project([lon, lat]: Point): Position {
    const turn = (lon - this.centre[0]) * RADIANS;
    const ring = Math.cos(lat * RADIANS);
    const height = Math.sin(lat * RADIANS);
    const forward = ring * Math.cos(turn);
    const depth = Math.max(0, forward * this.cosLat + height * this.sinLat);
    return [
      (ring * Math.sin(turn)) / depth,
      (height * this.cosLat - forward * this.sinLat) / depth,
    ];
  }

  unproject(x: number, y: number): Position {
    const forward = this.cosLat - y * this.sinLat;
    const height = this.sinLat + y * this.cosLat;
    return [
      this.centre[0] + Math.atan2(x, forward) / RADIANS,
      Math.atan2(height, Math.sqrt(x * x + forward * forward)) / RADIANS,
    ];
  }

  projectChain(chain: Chain): Chain {
    const points = positionsOf(chain);
    const projected = points.slice(0, 1).flatMap((point) => this.project(point));
    for (let k = 1; k < points.length; k++) {
      const [a, b] = [points[k - 1], points[k]];
      const degrees = Math.max(Math.abs(b[0] - a[0]), Math.abs(b[1] - a[1]));
      const parts = Math.ceil(
        Math.max(Math.sqrt(maxSagitta(a, b) / this.tolerance), degrees / MAX_EDGE_DEGREES),
      );
      for (let part = 1; part < parts; part++) {
        // The same numbers in either direction, so that areas which share an edge still do.
        const mix = (axis: number): number => ((parts - part) * a[axis] + part * b[axis]) / parts;
        projected.push(...this.project([mix(0), mix(1)]));
      }
      projected.push(...this.project(b));
    }
    return projected;
  }

  draw(corners: readonly Position[]): Position[] {
    const drawn = [this.unproject(...corners[0])];
    const drawTo = (a: Position, b: Position): void => {
      const last = drawn[drawn.length - 1];
      const end = this.unproject(b[0], b[1]);
      end[0] = last[0] + wrapLongitude(end[0] - last[0]);
      const sagitta = maxSagitta(last, end);
      if (sagitta <= this.tolerance || this.distance(a[0], a[1], b[0], b[1]) <= this.tolerance) {
        drawn.push(end);
        return;
      }
      const parts = Math.min(8, Math.ceil(Math.sqrt(sagitta / this.tolerance)));
      for (let part = 0; part < parts; part++) {
        drawTo(between(a, b, part / parts), between(a, b, (part + 1) / parts));
      }
    };
    for (let k = 1; k < corners.length; k++) drawTo(corners[k - 1], corners[k]);
    return drawn;
  }

  distance(ax: number, ay: number, bx: number, by: number): number {
    const dx = bx - ax;
    const dy = by - ay;
    const twist = ax * dy - ay * dx;
    const sine = Math.sqrt(dx * dx + dy * dy + twist * twist);
    return EARTH_RADIUS * Math.atan2(sine, 1 + ax * bx + ay * by);
  }

  nearestAlong(px: number, py: number, ax: number, ay: number, bx: number, by: number): number {
    // Where the cosine between p and a + t d is stationary, with e = p - a.
    const dx = bx - ax;
    const dy = by - ay;
    const aa = 1 + ax * ax + ay * ay;
    const ad = ax * dx + ay * dy;
    const ea = (px - ax) * ax + (py - ay) * ay;
    const ed = (px - ax) * dx + (py - ay) * dy;
    const rise = ed * aa - ea * ad;
    const run = (aa + ea) * (dx * dx + dy * dy) - (ad + ed) * ad;
    return rise <= 0 ? 0 : rise >= run ? 1 : rise / run;
  }

  reach(x: number, y: number, distance: number): number {
    const squared = x * x + y * y;
    const step = Math.tan(Math.min(distance / EARTH_RADIUS, Math.PI / 2));
    return (step * (1 + squared)) / Math.max(0, 1 - step * Math.sqrt(squared));
  }

  heading(ax: number, ay: number, bx: number, by: number): number {
    const across = 1 + ay * ay;
    const norm = Math.sqrt(across + ax * ax);
    return Math.atan2((by - ay) * norm, (bx - ax) * across - (by - ay) * ax * ay);
  }

  travel(x: number, y: number, heading: number, distance: number): Position {
    // The ground's unit axes at the point are (1 + y², -xy, -x) / (norm root) and (0, 1, -y) / root.
    const root = Math.sqrt(1 + y * y);
    const norm = Math.sqrt(1 + x * x + y * y);
    const step = Math.tan(distance / EARTH_RADIUS) / root;
    const along = step * Math.cos(heading);
    const aside = step * Math.sin(heading) * norm;
    const depth = 1 - along * x - aside * y;
    return [(x + along * root * root) / depth, (y - along * x * y + aside) / depth];
  }
}

/**
 * A bound, in metres, on how far the great circle between two places lies from the line that is
 * straight in lon/lat or on Mercator's map.
 */
export function maxSagitta(a: Position, b: Position): number {
  const east = Math.abs(b[0] - a[0]) * RADIANS;
  const north = Math.abs(b[1] - a[1]) * RADIANS;
  const highest = Math.max(Math.abs(a[1]), Math.abs(b[1])) * RADIANS;
  const length = Math.sqrt(north ** 2 + (east * Math.cos(Math.max(0, highest - north))) ** 2);
  return (EARTH_RADIUS * length * east * Math.sin(highest)) / 4;
}
