export type { SimilarOptions, SimilarResult, SimilarTrip } from "./similar.js";
