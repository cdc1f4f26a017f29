import { analyses } from "./analyses.js";
import { memoryHost } from "./host.js";

export * from "./types.js";

export const {
  readTrips,
  inspect,
  trips,
  cluster,
  flows,
  corridors,
  check,
  matrix,
  similar,
  predict,
  points,
  route,
} = analyses(memoryHost);
