// What trajkit's other packages need from this one. It may change in any release.
export { checkPointCount } from "@trajkit/kernel";
export { pause } from "../host.js";
export { snapshot } from "../inputs.js";
export { defaultThreads, memoryLimit } from "../limits.js";
export { createTileSolver, type TileSolver } from "./tile-solver.js";
