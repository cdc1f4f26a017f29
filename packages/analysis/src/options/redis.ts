import type { OptionSpecs } from "@trajkit/geometry";
import { THREADS } from "./common.js";

const URL_FORM =
  "as redis://[:PASSWORD@]HOST[:PORT]; the password may also be in $TRAJKIT_REDIS_PASSWORD";

/** In Node, `cluster` and `matrix` also take these. */
export const REDIS_OPTIONS = {
  redis: { kind: "text", help: `have the workers on this Redis compute the matrix, ${URL_FORM}` },
  redisWait: {
    kind: "duration",
    positive: true,
    help: "how long to go on without a worker or without Redis (default: 20s)",
  },
} as const satisfies OptionSpecs;

export const WORKER_OPTIONS = {
  redis: { kind: "text", required: true, help: `the Redis to take work from, ${URL_FORM}` },
  threads: THREADS,
} as const satisfies OptionSpecs;
