export { adjustedRandIndex, type Labels, normalizedMutualInformation } from "./agreement.js";
export { type ClusterCount, type ClusterCountLevel, chooseClusterCount } from "./cluster-count.js";
export {
  betweenLike,
  type ClusterCriteria,
  type Criteria,
  criteria,
  exemplars,
  withinLike,
} from "./criteria.js";
export { silhouette, silhouettes } from "./silhouette.js";
export { type CutRange, treeCriteria } from "./tree-criteria.js";
