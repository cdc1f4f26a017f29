const MAX_QUOTE_LENGTH = 60;
const MAX_LISTED = 10;

/** A value from a file, made safe and short for a message. */
export function quote(value: unknown): string {
  const text = typeof value === "object" ? jsonText(value) : String(value);
  return JSON.stringify(
    text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text,
  );
}

/** The first few of some names, for a message. */
export function listed(names: readonly string[]): string {
  return `${names.slice(0, MAX_LISTED).join(", ")}${names.length > MAX_LISTED ? ", …" : ""}`;
}

/** `JSON.stringify` for cells, which may hold Parquet's 64-bit integers. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value, (_, item) => (typeof item === "bigint" ? `${item}` : item));
}
