import { getSystemErrorMap } from "node:util";
import { InputError } from "@trajkit/geometry";

/** Turns the system's error about a file into a sentence. Other errors pass through. */
export function fileError(error: unknown, action: "read" | "write", path: string): unknown {
  const { errno, syscall, message } = (error ?? {}) as NodeJS.ErrnoException;
  if (syscall === undefined || errno === undefined) return error;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
  return new InputError("file-access", `Cannot ${action} ${path}: ${reason}.`, { cause: error });
}
