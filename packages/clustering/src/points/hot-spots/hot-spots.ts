// The default method: the modes of the density, kept apart where a test finds the gap between them
// significant. O(n log n). docs/points.md explains the four tests.
import { NOISE } from "@trajkit/geometry";
import { numberClusters } from "../../labels.js";
import { type PointMethodOptions, type Points, pointCloud } from "../input.js";
import { meshOf } from "../mesh.js";
import { pointLabels, type Sites, sitesOf } from "../sites.js";
import { basinsOf } from "./basins.js";
import { densityFieldOf, neighbourCount } from "./density-field.js";
import { separateLayers } from "./layers.js";
import { splitAtNecks } from "./necks.js";
import { markNoise } from "./noise.js";
import { zFactorOf } from "./uniformity.js";
import { joinAcrossShallowValleys } from "./valleys.js";

/**
 * Finds clusters of any shape and density among two-dimensional points, with nothing to tune.
 * @returns A label for each point, with -1 for noise.
 */
export function hotSpots(points: Points, options: PointMethodOptions = {}): Int32Array {
  const sites = sitesOf(pointCloud(points, options), "hotSpots");
  const labels = sites.count < 3 ? new Int32Array(sites.count) : labelSites(sites, options);

  // Many points at one place are a cluster, if it lies alone or there are too few places to compare.
  const many = Math.max(neighbourCount(sites.siteOf.length), 3);
  const unused = labels.reduce((max, label) => Math.max(max, label), 0) + 1;
  for (let site = 0, label = unused; site < sites.count; site++) {
    if (sites.weights[site] < many) continue;
    if (labels[site] === NOISE || sites.count <= 2 * many) labels[site] = label++;
  }
  return numberClusters(pointLabels(labels, sites.siteOf));
}

function labelSites(sites: Sites, { signal }: PointMethodOptions): Int32Array {
  const measured = densityFieldOf(meshOf(sites));
  signal?.throwIfAborted();
  const field = { ...measured, zFactor: zFactorOf(measured) };
  const basins = basinsOf(field);
  const labels = splitAtNecks(field, basins, joinAcrossShallowValleys(field, basins));
  signal?.throwIfAborted();
  markNoise(field, labels, separateLayers(field, labels));
  return labels;
}
