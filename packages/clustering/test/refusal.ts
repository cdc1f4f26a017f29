import { expect } from "vitest";

/** Matches an InputError of this code. */
export const refusal = (code, message) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });
