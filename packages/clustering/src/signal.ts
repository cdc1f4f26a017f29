/** The option of the methods that can take seconds. */
export interface SignalOptions {
  /** Checked between iterations. The call is synchronous, so no timer can abort it meanwhile. */
  readonly signal?: Signal;
}

/** An `AbortSignal`, or any object with this method, such as one that checks a deadline. */
export type Signal = Pick<AbortSignal, "throwIfAborted">;
