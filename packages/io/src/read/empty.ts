import { InputError } from "@trajkit/geometry";
import type { Log } from "../log.js";

/** The error for an input of which nothing is left. */
export function emptyError(name: string, things: string, { dropped }: Log): InputError {
  const reasons = Object.entries(dropped).map(([reason, count]) => `${reason}: ${count}`);
  const cause =
    reasons.length > 0 ? `. Dropped ${reasons.join("; ")}` : ": it is empty, or has no rows";
  return new InputError("missing-data", `${name} holds no ${things}${cause}.`);
}
