// Text tables whose columns are fixed, and so have no header.
import { openDelimited } from "../table/delimited.js";
import type { Layout } from "../table/layout.js";
import type { Format } from "./format.js";

function headerless(
  about: Pick<Format, "name" | "extensions" | "start">,
  header: readonly string[],
  layoutOf: (text: string) => Pick<Layout, "separator" | "start">,
): Format {
  return {
    ...about,
    openTable: (source, log) =>
      openDelimited(source, (text) => ({ format: about.name, header, ...layoutOf(text) }), log),
  };
}

export const GEOLIFE = /* @__PURE__ */ headerless(
  { name: "GeoLife", extensions: ["plt"], start: /^\s*Geolife trajectory/i },
  ["lat", "lon", "zero", "altitude", "days", "date", "time"],
  (text) => {
    const lines = text.split("\n", 20);
    const start = lines.findIndex((line) => /\d:\d\d/.test(line));
    const separator = /[;\t]/.exec(lines[start] ?? "")?.[0] ?? ",";
    return { separator, start: start < 0 ? lines.length : start };
  },
);

const CAB_ROW = /^\s*-?\d+[.,]\d+([ \t,;]) *-?\d+[.,]\d+\1 *[01]\1 *\d{10}[ \t]*(\n|$)/;

export const CABSPOTTING = /* @__PURE__ */ headerless(
  { name: "cabspotting", extensions: ["txt"], start: CAB_ROW },
  ["lat", "lon", "occupied", "time"],
  (text) => ({ separator: CAB_ROW.exec(text)?.[1] ?? " ", start: 0 }),
);

export const BARE_WKT = /* @__PURE__ */ headerless(
  { name: "WKT", extensions: ["wkt"], start: /^\s*(SRID=\d+;)?(MULTI)?LINESTRING(.*\) *\n|.*$)/i },
  ["1"],
  // One column, whose commas are not quoted: the separator is a character that text never holds.
  () => ({ separator: "\x1f", start: 0 }),
);
