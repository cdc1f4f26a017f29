export { discreteFrechet, discreteFrechetAlignment } from "./discrete-frechet.js";
export { frechet } from "./frechet.js";
export { type GridOwdOptions, gridOwd } from "./grid-owd.js";
export { type HausdorffOptions, hausdorff } from "./hausdorff.js";
export { orientedSspd } from "./oriented-sspd.js";
export { owd, sowd } from "./owd.js";
export { spd, sspd } from "./sspd.js";
