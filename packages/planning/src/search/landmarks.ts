// The ALT heuristic (Goldberg and Harrelson, 2005): lower bounds on the cost to a goal, from the
// triangle inequality and the costs to a few far sites. They allow for land and expensive regions.

const DEFAULT_COUNT = 8;

export class Landmarks {
  /** Bounds on the goal's own cost from each landmark. */
  private readonly lower: Float64Array;
  private readonly upper: Float64Array;

  /** `costs` holds, for each site, its cost from each landmark; 0 where there is no path. */
  constructor(
    private readonly siteCount: number,
    private readonly count = DEFAULT_COUNT,
    readonly costs: Float32Array | Float64Array = new Float64Array(count * siteCount),
  ) {
    this.lower = new Float64Array(count);
    this.upper = new Float64Array(count);
  }

  /**
   * Chooses each landmark as the site furthest from the others, within the component that has the
   * most sites. Until then, no bound is of use.
   */
  choose(componentOf: (site: number) => number, costsFrom: (site: number) => Float64Array): void {
    const { siteCount } = this;
    if (siteCount === 0) return;
    const first = costsFrom(siteOfLargestComponent(siteCount, componentOf));
    const nearest = new Float64Array(siteCount).map((_, site) =>
      first[2 * site] < Infinity ? first[2 * site] : -1,
    );
    for (let landmark = 0; landmark < this.count; landmark++) {
      let furthest = 0;
      for (let site = 1; site < siteCount; site++)
        if (nearest[site] > nearest[furthest]) furthest = site;
      const costs = costsFrom(furthest);
      for (let site = 0; site < siteCount; site++) {
        const cost = costs[2 * site];
        if (cost === Infinity) continue;
        this.costs[this.count * site + landmark] = cost;
        nearest[site] = landmark === 0 ? cost : Math.min(nearest[site], cost);
      }
    }
  }

  /** Starts on a new goal; or on none, which makes every bound 0. */
  reset(hasGoal: boolean): void {
    this.lower.fill(hasGoal ? Infinity : -Infinity);
    this.upper.fill(hasGoal ? -Infinity : Infinity);
  }

  /** Records that the goal is `cost` from a site that is linked to it. */
  addApproach(site: number, cost: number): void {
    const { count, costs, lower, upper } = this;
    for (let landmark = 0; landmark < count; landmark++) {
      lower[landmark] = Math.min(lower[landmark], costs[count * site + landmark] + cost);
      upper[landmark] = Math.max(upper[landmark], costs[count * site + landmark] - cost);
    }
  }

  /** No path from a site to the goal costs less than this. */
  estimate(site: number): number {
    const { count, costs, lower, upper } = this;
    let bound = 0;
    for (let landmark = 0; landmark < count; landmark++) {
      const here = costs[count * site + landmark];
      bound = Math.max(bound, lower[landmark] - here, here - upper[landmark]);
    }
    return bound;
  }
}

function siteOfLargestComponent(siteCount: number, componentOf: (site: number) => number): number {
  const counts: number[] = [];
  let [best, max] = [0, 0];
  for (let site = 0; site < siteCount; site++) {
    const component = componentOf(site);
    counts[component] = (counts[component] ?? 0) + 1;
    if (counts[component] > max) [best, max] = [site, counts[component]];
  }
  return best;
}
