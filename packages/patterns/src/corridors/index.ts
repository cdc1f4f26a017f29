export {
  type Corridor,
  type CorridorNetwork,
  type FindCorridorsOptions,
  findCorridors,
} from "./corridors.js";
