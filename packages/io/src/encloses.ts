import type { Position } from "geojson";

/** Whether a closed ring holds a point, by the even-odd rule. */
export function encloses(ring: readonly Position[], [x, y]: Position): boolean {
  let inside = false;
  for (let k = 1; k < ring.length; k++) {
    const [[ax, ay], [bx, by]] = [ring[k - 1], ring[k]];
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
  }
  return inside;
}
