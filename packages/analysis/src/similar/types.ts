export type { SimilarOptions } from "./options.js";
export type { SimilarResult, SimilarTrip } from "./similar.js";
