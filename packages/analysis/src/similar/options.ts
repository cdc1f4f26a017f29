export { SIMILAR_OPTIONS } from "./similar.js";
