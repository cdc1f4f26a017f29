/** The kinds of fault in a user's data, options or paths. */
export type ErrorCode =
  /** An option that the function does not have. */
  | "unknown-option"
  /** An option whose value is not allowed, or that does not go with the others. */
  | "invalid-option"
  /** An option that is required, or that the data gives no default for. */
  | "missing-option"
  /** A value, row or structure that is malformed. */
  | "invalid-data"
  /** Input that lacks what the job needs: a column, times, or any trajectory at all. */
  | "missing-data"
  /** Input with two plausible readings. The message names the option that decides. */
  | "ambiguous-data"
  /** A file in a format or version that trajkit does not read. */
  | "unsupported-format"
  /** Inputs whose coordinates cannot be compared, such as degrees and metres. */
  | "space-mismatch"
  /** A job past a stated limit, or too large for the memory or the disk. */
  | "limit-exceeded"
  /** A file that cannot be read or written. */
  | "file-access"
  /** An output that would replace an input, or a file that is not an earlier result. */
  | "output-conflict";

/**
 * A fault in the user's input. Its message names the place, the cause and the remedy, with options
 * in backticks so that a front end can spell them its own way.
 */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
