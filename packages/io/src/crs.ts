// Coordinate reference systems, by proj4 and the EPSG index, which are loaded only when needed.
/// <reference path="./modules.d.ts" />
import { InputError } from "@trajkit/geometry";
import type Proj4 from "proj4";
import { findDatum, isEsriWkt, lacksShift, standardWkt } from "./esri-wkt.js";
import { quote } from "./quote.js";

/** The members of PROJJSON that name a system. */
interface ProjJson {
  readonly type?: string;
  readonly name?: string;
  readonly id?: { readonly authority: string; readonly code: string | number };
}

/** A code such as `EPSG:32633`, as text, a number or a URN; a PROJ string; WKT; or PROJJSON. */
export type CrsDefinition = string | number | ProjJson;

export interface Crs {
  readonly name: string;
  /** A local system, such as that of a building, has no place on the globe. */
  readonly kind: "geographic" | "projected" | "local";
  /** Gives WGS 84 longitude and latitude, or NaN. Absent if positions need no conversion. */
  readonly toLonLat?: (x: number, y: number) => number[];
}

const WGS84 = "EPSG:4326";
const WEB_MERCATOR = "EPSG:3857";
const EPSG_CODE = /^(?:\S*(?:epsg|srid)(?:[:/]+[\d.]*(?=[:/]))?\D*?)?(\d+)$/i;
/** Systems that differ by fewer degrees, about a centimetre, are the same. */
const SAME_POSITION = 1e-7;
const DEGREES_PER_GRAD = 0.9;

/** A system's EPSG code if it has one, or else its name or its definition. */
export function crsName(definition: CrsDefinition): string {
  if (typeof definition === "object") {
    const { id, name } = definition;
    return id
      ? crsName(`${id.authority}:${id.code}`)
      : `${name ?? "unknown"}`.replace(/^unknown$/, "an unnamed system");
  }
  const text = `${definition}`.trim();
  if (/^\S*(CRS:?8[34]h?|WGS ?84)$/i.test(text) && !text.includes("=")) return WGS84;
  if (/^\S*\b102100$/.test(text)) return WEB_MERCATOR;
  const code = EPSG_CODE.exec(text.replace(/\/(proj4|\w+wkt)\/?$/, ""))?.[1];
  return code ? `EPSG:${code}` : (/^\w+\s*\[\s*"([^"]+)/.exec(text)?.[1] ?? text);
}

/** The system that a definition describes. `file` is named if it is unknown. */
export async function resolveCrs(definition: CrsDefinition, file: string): Promise<Crs> {
  const name = crsName(definition);
  if (name === WGS84) return { name, kind: "geographic" };
  const type = typeof definition === "object" ? definition.type : definition;
  if (/^\s*(Engineering|ENG|LOCAL_CS)/.test(`${type}`)) return { name, kind: "local" };

  const { default: proj4 } = await import("proj4");
  const isBuiltIn = name.startsWith("EPSG:") && proj4.defs(name) !== undefined;
  try {
    const indexed = isBuiltIn
      ? undefined
      : await (isEsriWkt(definition) ? translate(proj4, definition) : lookUp(proj4, name));
    const parsed = new proj4.Proj((isBuiltIn ? name : (indexed?.text ?? definition)) as string);
    // proj4 knows that Web Mercator ignores the ellipsoid only under its EPSG code.
    const projection = /pseudo.?mercator/i.test(`${(parsed as { projName?: string }).projName}`)
      ? new proj4.Proj(WEB_MERCATOR)
      : parsed;
    const { projName, axis, nadgrids } = projection as unknown as Record<string, string>;
    if (projName === "geocent" || (nadgrids && !nadgrids.startsWith("@")))
      throw new Error("It needs heights or a grid file.");
    const { forward } = proj4(projection, WGS84);
    // Files put x first whatever the official order of axes, but some systems count west and south.
    const signs = /^(ws|sw)/.test(axis) ? -1 : 1;
    const scale = signs * (indexed?.unit === "grad" ? DEGREES_PER_GRAD : 1);
    const toLonLat = (x: number, y: number): number[] =>
      Number.isFinite(x + y)
        ? forward(axis.startsWith("sw") ? [scale * y, scale * x] : [scale * x, scale * y])
        : [NaN, NaN];
    if (projName !== "longlat") return { name, kind: "projected", toLonLat };
    const [lon, lat] = toLonLat(45, 45);
    const isSame = Math.hypot(lon - 45, lat - 45) < SAME_POSITION;
    return { name, kind: "geographic", toLonLat: isSame ? undefined : toLonLat };
  } catch (cause) {
    throw new InputError(
      "unsupported-format",
      `${file}: the coordinate system ${quote(name)} is unknown, or cannot be converted. \`space: "plane"\` takes the numbers as they are.`,
      { cause },
    );
  }
}

/** A definition that proj4 takes, and the unit of its coordinates. */
interface Definition {
  readonly text: string;
  readonly unit: string | null;
}

/** Esri's WKT, with the shift of the EPSG datum that has the same name. */
async function translate(proj4: typeof Proj4, wkt: string): Promise<Definition> {
  const unit = /^\s*GEOGCS.*UNIT\["Grad/is.test(wkt) ? "grad" : null;
  if (!lacksShift(wkt)) return { text: standardWkt(wkt), unit };
  const code = findDatum(wkt, (await import("epsg-index/all.json")).default);
  const shift = /.*\+towgs84=(\S+)/.exec((await lookUp(proj4, `EPSG:${code}`))?.text ?? "")?.[1];
  return { text: standardWkt(wkt, shift), unit };
}

/** The PROJ string of an EPSG code. */
async function lookUp(proj4: typeof Proj4, name: string): Promise<Definition | undefined> {
  if (!name.startsWith("EPSG:")) return undefined;
  const entry = (await import("epsg-index/all.json")).default[name.slice("EPSG:".length)];
  if (!entry?.proj4) return undefined;
  // proj4's own datum shifts come first: some in the index need grid files, or have wrong units.
  const wkt = entry.wkt ?? "";
  const base = /"(\d+)"]](,PROJECTION|$)/.exec(wkt)?.[1];
  const shift = [`EPSG_${base}`, /DATUM\["(\w+)/.exec(wkt)?.[1]]
    .map((datum) => new proj4.Proj(`+proj=longlat +datum=${datum}`))
    .map((projection) => (projection as { datum_params?: string[] }).datum_params)
    .find(Boolean);
  const text = entry.proj4.replace(/\+nadgrids=("[^"]*"|[^@\s]\S*)/, "");
  return { text: shift ? `${text} +towgs84=${shift.join()}` : text, unit: entry.unit };
}
