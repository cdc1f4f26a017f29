import { formatCount, groupDigits } from "@trajkit/geometry/internal";

export const wroteFolder = (out: string): string =>
  `Wrote ${out}. Open report.html there to see the map.`;
export const trajectories = (count: number): string =>
  formatCount(count, "trajectory", "trajectories");
export const noiseClause = (count: number): string =>
  count > 0 ? `, with ${groupDigits(count)} left as noise` : "";
