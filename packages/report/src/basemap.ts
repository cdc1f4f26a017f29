import { InputError } from "@trajkit/geometry";

/** Throws unless `url` is an address of tiles, and returns it. Call it before a long job. */
export function checkBasemap(url: string): string {
  const placeholders = ["{z}", "{x}", "{y}"].every((part) => url.includes(part));
  if (!placeholders || !/^https?:\/\//i.test(url) || !URL.canParse(tileUrl(url, 0, 0, 0))) {
    // The address is not repeated, since it may hold a key.
    throw new InputError(
      "invalid-option",
      "A basemap is an http or https address with {z}, {x} and {y} in it, such as https://tiles.example.org/{z}/{x}/{y}.png.",
    );
  }
  return url;
}

/** The address of one tile. `{s}` and `{r}` are the usual optional subdomain and resolution. */
export function tileUrl(url: string, x: number, y: number, z: number): string {
  const parts: Record<string, string | number> = { x, y, z, s: "a", r: "" };
  return url.replace(/\{([xyzsr])\}/g, (_, name: string) => String(parts[name]));
}
