// The k nearest sites of every site, found by walking the triangulation: the next nearest site is
// always a Delaunay neighbour of the site itself or of a nearer one. O(n k log k).
import type { Mesh } from "../mesh.js";

const MAX_EDGES_PER_NEIGHBOUR = 4;

/** Finds nearest sites, one site after another. */
export class NeighbourSearch {
  /** After `find`, the nearest sites and their distances, rising. The first is the site itself. */
  readonly sites: Int32Array;
  readonly distances: Float64Array;
  private readonly squares: Float64Array;
  private readonly seenBy: Int32Array;
  private search = 0;

  /** `size` counts the site itself, and is at most the number of sites. */
  constructor(
    private readonly mesh: Mesh,
    readonly size: number,
  ) {
    this.sites = new Int32Array(size);
    this.distances = new Float64Array(size);
    this.squares = new Float64Array(size);
    this.seenBy = new Int32Array(mesh.count);
  }

  find(site: number): void {
    const { sites, squares, seenBy, size } = this;
    const { offsets, neighbours, coordinates, mapScale } = this.mesh;
    const search = ++this.search;
    const x = coordinates[2 * site];
    const y = coordinates[2 * site + 1];
    sites[0] = site;
    seenBy[site] = search;
    let found = 1;
    let farthest = Infinity;
    // The sorted list is also the queue: nothing is ever inserted before its head.
    for (let head = 0; head < found && head < size - 1; head++) {
      const start = offsets[sites[head]];
      // Edges come shortest first, and a site with thousands cannot need them all.
      const end = Math.min(offsets[sites[head] + 1], start + MAX_EDGES_PER_NEIGHBOUR * size);
      for (let edge = start; edge < end; edge++) {
        const other = neighbours[edge];
        if (seenBy[other] === search) continue;
        seenBy[other] = search;
        const dx = coordinates[2 * other] - x;
        const dy = coordinates[2 * other + 1] - y;
        const scale = mapScale[site] * mapScale[other];
        const square = (dx * dx + dy * dy) * scale * scale;
        if (square >= farthest) continue;
        let at = found < size ? found++ : size - 1;
        for (; at > head + 1 && squares[at - 1] > square; at--) {
          squares[at] = squares[at - 1];
          sites[at] = sites[at - 1];
        }
        squares[at] = square;
        sites[at] = other;
        if (found === size) farthest = squares[size - 1];
      }
    }
    for (let rank = 1; rank < size; rank++) this.distances[rank] = Math.sqrt(squares[rank]);
  }
}
