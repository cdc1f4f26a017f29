// Decides the space of an input's coordinates, and how they get there.
import type { Space } from "@trajkit/geometry";
import { boxOf, wrapLongitude } from "@trajkit/geometry/internal";
import { type Crs, type CrsDefinition, crsName, resolveCrs } from "../crs.js";
import { type Log, note } from "../log.js";
import type { CoordinateOptions } from "./options.js";

export interface Frame {
  readonly space: Space;
  /** Whether the file and the options let the coordinates be degrees, after any conversion. */
  readonly degrees: boolean;
  /** The system that positions are converted from. */
  readonly from?: Required<Crs>;
}

/**
 * The frame of a file that declares the system `declared`, or else has the one in the options.
 * With neither, it lies in its `usual` space.
 */
export async function frameOf(
  file: string,
  declared: CrsDefinition | null | undefined,
  { crs, space }: CoordinateOptions,
  log: Log,
  usual: Space = "sphere",
): Promise<Frame> {
  const definition = declared ?? crs;
  if (definition === undefined) {
    if (declared === null && !space) {
      note(
        log,
        "The coordinate system is declared unknown, and is taken as longitude and latitude. Name another with `crs`.",
      );
    }
    return { space: space ?? usual, degrees: usual === "sphere" || space === "sphere" };
  }
  if (space === "plane") {
    // Numbers that are taken as they are need no system that can be converted.
    const system = await resolveCrs(definition, file).catch(() => undefined);
    return { space, degrees: system?.kind === "geographic" };
  }
  const system = await resolveCrs(definition, file);
  if (crs !== undefined && crsName(crs) !== system.name)
    note(log, `A file that declares ${system.name} is read in that system. \`crs\` is for others.`);
  if (system.kind === "local" && !space) return { space: "plane", degrees: false };
  if (!system.toLonLat) return { space: "sphere", degrees: true };
  note(
    log,
    `Converted the coordinates from ${system.name} to longitude and latitude. \`space: "plane"\` takes the numbers as they are.`,
  );
  return { space: "sphere", degrees: true, from: system as Required<Crs> };
}

/** Whether x and y in turn could all be longitudes and latitudes. */
export function fitsGlobe(coordinates: Float64Array | readonly number[]): boolean {
  return coordinates.every((value, at) => !(Math.abs(value) > (at % 2 === 0 ? 360 : 90)));
}

/** Points on each side of a box, whose sides are curved in longitude and latitude. */
const POINTS_PER_SIDE = 32;

/** The GeoJSON `bbox` in degrees that holds one in another system. */
export function convertBox(box: readonly number[], { toLonLat }: Required<Crs>): number[] {
  const [west, south] = box;
  const [east, north] = box.slice(box.length / 2);
  const outline = Array.from({ length: 4 * POINTS_PER_SIDE + 1 }, (_, k) => {
    const around = k / POINTS_PER_SIDE;
    const share = (from: number): number =>
      Math.max(0, Math.min(1, around - from, from + 3 - around));
    return toLonLat(west + (east - west) * share(0), south + (north - south) * share(1));
  }).filter(([lon, lat]) => Number.isFinite(lon + lat));
  // Each longitude follows on from the one before, across the antimeridian too.
  for (let k = 1; k < outline.length; k++)
    outline[k][0] = outline[k - 1][0] + wrapLongitude(outline[k][0] - outline[k - 1][0]);
  const [left, low, right, high] = boxOf(outline);
  // An outline that winds round the globe encloses a pole.
  if (Math.abs(outline[outline.length - 1]?.[0] - outline[0]?.[0]) > 180)
    return low + high > 0 ? [-180, low, 180, 90] : [-180, -90, 180, high];
  return right - left >= 360
    ? [-180, low, 180, high]
    : [wrapLongitude(left), low, wrapLongitude(right), high];
}
