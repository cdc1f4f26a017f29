import { InputError } from "@trajkit/geometry";
import type { Basemap } from "./types.js";

/** What a map's button for streets shows. */
export const STREETS: Basemap = {
  url: "https://tile.openstreetmap.org/{z}/{x}/{y}.png",
  credit: "© OpenStreetMap contributors, openstreetmap.org/copyright",
};

/** Throws unless `url` is an address of tiles, and returns it. Call it before a long job. */
export function checkBasemap(url: string): string {
  const placeholders = [/\{z\}/, /\{x\}/, /\{-?y\}/].every((part) => part.test(url));
  if (!placeholders || !/^https?:\/\//i.test(url) || !URL.canParse(tileUrl(url, 0, 0, 0))) {
    // The address is not repeated, since it may hold a key.
    throw new InputError(
      "invalid-option",
      "A basemap is an http or https address with {z}, {x} and {y} in it, such as https://tiles.example.org/{z}/{x}/{y}.png.",
    );
  }
  return url;
}

/**
 * The address of one tile. `{-y}` counts rows from the south, and a range such as `{a-c}` names
 * servers that take turns. `{s}` and `{r}` are the usual optional subdomain and resolution.
 */
export function tileUrl(url: string, x: number, y: number, z: number): string {
  const parts: Record<string, string | number> = { x, y, z, "-y": 2 ** z - 1 - y, s: "a", r: "" };
  return url
    .replace(/\{([xyzsr]|-y)\}/g, (_, name: string) => String(parts[name]))
    .replace(/\{(\w)-(\w)\}/g, (_, first: string, last: string) => {
      const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
      return String.fromCharCode(from + ((x + y) % (to - from + 1)));
    });
}
