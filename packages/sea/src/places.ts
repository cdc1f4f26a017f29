// Reads the notation in which this package's places are written.
import type { Chain, Polygon } from "@trajkit/planning/internal";

/** The lines of "lon lat, lon lat; lon lat, …". */
export function linesOf(text = ""): Chain[] {
  return text
    .split(";")
    .filter(Boolean)
    .map((line) => line.trim().split(/,? /).map(Number));
}

export function polygonsOf(outlines: Readonly<Record<string, string>>): Polygon[] {
  return Object.values(outlines).map((text) =>
    linesOf(text).map((line) => [...line, line[0], line[1]]),
  );
}
