export { align, type Backtrack, backtrackCoupling } from "./align.js";
export { defineDistance, quadraticWorstCase } from "./define.js";
export { checkPointCount, KernelInstance } from "./instance.js";
export { instantiate, lazyModule, reserve } from "./module.js";
export { optionNames } from "./options.js";
