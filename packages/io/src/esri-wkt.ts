// Esri's dialect of WKT, as in a shapefile's .prj. It names no EPSG code and no datum shift, and
// proj4 would misplace a few of its projections.
import { RADIANS } from "@trajkit/geometry/internal";

/** These are within two metres of WGS 84, so the index need not be searched for their shifts. */
const MODERN_DATUM = /DATUM\["D_(WGS_1984|ETRS_1989|North_American_1983)"/;

export function isEsriWkt(definition: unknown): definition is string {
  return /^\s*(PROJ|GEOG)CS\[/.test(`${definition}`) && /"(GCS|D)_/.test(`${definition}`);
}

export function lacksShift(wkt: string): boolean {
  return !MODERN_DATUM.test(wkt) && !wkt.includes("TOWGS84");
}

/**
 * The code of the geographic system that has a system's ellipsoid and, with the fewest others, the
 * words of its names: Esri's "Belge_1972" is EPSG's "Reseau_National_Belge_1972".
 */
export function findDatum(
  wkt: string,
  index: Readonly<Record<string, { readonly wkt: string | null }>>,
): string | undefined {
  const [names, radius] = [namesOf(wkt), radiusOf(wkt)];
  let best: { code?: string; extra: number } = { extra: Infinity };
  for (const [code, { wkt: other }] of Object.entries(index)) {
    if (!other?.startsWith("GEOGCS") || radiusOf(other) !== radius) continue;
    namesOf(other).forEach((words, at) => {
      const extra = words.length - names[at].length;
      const fits = names[at].length > 0 && names[at].every((word) => words.includes(word));
      if (fits && extra < best.extra) best = { code, extra };
    });
  }
  return best.code;
}

/** The words in the names of the datum and of the geographic system, with years in two digits. */
function namesOf(wkt: string): string[][] {
  return [/DATUM\["(?:D_)?([^"]+)/, /GEOGCS\["(?:GCS_)?([^"]+)/].map((pattern) => {
    const name = `${pattern.exec(wkt)?.[1]}`.toLowerCase().replace(/datum|adj|19(?=\d\d)/g, "");
    return name.match(/[a-z]{2,}|\d+/g) ?? [];
  });
}

function radiusOf(wkt: string): number {
  return Math.round(Number(/SPHEROID\["[^"]*",([\d.]+)/.exec(wkt)?.[1]));
}

/** The same system in the terms that proj4 knows. `shift` is the numbers of its datum's shift. */
export function standardWkt(wkt: string, shift?: string): string {
  // Esri tells by a rotation whether Krovak counts east and north, as proj4 assumes.
  if (/"Krovak".*"XY_Plane_Rotation",0/is.test(wkt)) throw new Error("Its axes are turned.");
  const flattening = 1 / Number(/SPHEROID\[[^\]]*,([\d.]+)\]/.exec(wkt)?.[1]);
  const eccentricitySquared = Number.isFinite(flattening) ? flattening * (2 - flattening) : 0;
  /** Mercator is true to scale on its standard parallel. */
  const scaleAt = (latitude: number): number =>
    Math.cos(latitude) / Math.sqrt(1 - eccentricitySquared * Math.sin(latitude) ** 2);
  return wkt
    .replace(/SPHEROID\[[^\]]*\]/, (spheroid) =>
      shift ? `${spheroid},TOWGS84[${shift}]` : spheroid,
    )
    .replace('"Stereographic_North_Pole"', '"Polar Stereographic (variant B)"')
    .replace(
      /("Mercator"\].*)"Standard_Parallel_1",([-\d.]+)/is,
      (_, before, degrees) => `${before}"scale_factor",${scaleAt(RADIANS * degrees)}`,
    );
}
