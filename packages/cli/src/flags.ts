// Makes flags from the descriptions of options, and spells options as flags in messages.
import type { OptionKind, OptionSpec } from "@trajkit/geometry";
import { Option } from "commander";

const SHORT: Readonly<Record<string, string>> = {
  out: "-o",
  clusters: "-k",
  method: "-m",
  distance: "-d",
};

const TEXTS: Readonly<Record<string, string>> = {
  assignTo: "folder",
  settings: "folder",
  queries: "file",
  basemap: "url",
  basemapCredit: "text",
  overlay: "file",
  redis: "url",
  by: "column",
  where: "column=value",
  after: "time",
  before: "time",
  skip: "steps",
};

const PLACEHOLDERS: Partial<Record<OptionKind, string>> = {
  "duration-or-count": "limit",
  integer: "number",
  point: "x,y",
  box: "w,s,e,n",
  columns: "column",
};

/** `cellSize` is `--cell-size`. */
function flagName(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** The flag for an option. The library checks its value, and converts its unit. */
export function flagOf(
  name: string,
  { kind, help, choices, required }: OptionSpec,
  placeholder?: string,
): Option {
  const value =
    placeholder ?? PLACEHOLDERS[kind] ?? (kind === "text" ? (TEXTS[name] ?? "name") : kind);
  const long = kind === "boolean" ? flagName(name) : `${flagName(name)} <${value}>`;
  const text = withFlags(choices ? `${help}; one of ${choices.join(", ")}` : help);
  const flag = new Option([SHORT[name] ?? [], long].flat().join(", "), text).makeOptionMandatory(
    required ?? false,
  );
  return kind === "boolean" ? flag : flag.argParser((typed) => parseValue(kind, typed));
}

/** Text that is no number stays text, so that the library's message can show it. */
function numeric(text: string): number | string {
  return text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text);
}

function parseValue(kind: OptionKind, text: string): unknown {
  if (kind === "number" || kind === "integer") return numeric(text);
  if (kind === "point" || kind === "box" || kind === "area") return text.split(",").map(numeric);
  return kind === "columns" && text.includes(",") ? text.split(",") : text;
}

/** Respells the options in a library's text: `` `splitGap: "30min"` `` becomes `--split-gap 30min`. */
export function withFlags(text: string): string {
  // What is in double quotes is the user's own text.
  return text.replace(
    /"(?:[^"\\]|\\.)*"|`([a-z]\w*)(?:: ([^`]*))?`/g,
    (match, name?: string, value?: string) => {
      if (name === undefined) return match;
      return value === undefined || value === "true"
        ? flagName(name)
        : `${flagName(name)} ${value.replace(/["[\]]|(?<=,) /g, "")}`;
    },
  );
}
