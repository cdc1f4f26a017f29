import { pickOptions } from "@trajkit/geometry/internal";
import { columnsMeant } from "../table/names.js";
import type { ReadOptions } from "./options.js";

/** Options that name columns, and the options that describe those same columns. */
const GROUPS = [
  [["id"], ["separateFiles"]],
  [["time"], ["timeFormat"]],
  [["lon", "lat"], ["crs"]],
  [["occupancy"], []],
] as const;

/** The options for a table, with each `expected` one whose columns it has and the user left open. */
export function withExpected<Options extends ReadOptions>(
  options: Options,
  header: readonly string[],
): Options {
  const { expected = {} } = options;
  const inherited = GROUPS.map(([naming, describing]) => {
    const isOpen = naming.every((name) => options[name] === undefined || options[name] === true);
    const isPresent = naming
      .flatMap((name) => expected[name] ?? [])
      .every((column) => column === "none" || columnsMeant(header, `${column}`).length === 1);
    const rest = describing.filter((name) => options[name] === undefined);
    return isOpen && isPresent ? pickOptions(expected, [...naming, ...rest]) : {};
  });
  return Object.assign({ ...options }, ...inherited);
}
