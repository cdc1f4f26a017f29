import { formatValue } from "@trajkit/report";
import type { Claim } from "./claims/rule.js";
import { titleOf } from "./paper.js";
import { type Results, ranked } from "./results.js";
import { remarksOn, type Source } from "./source.js";

function aligned(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .map((cell, column) =>
        column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]),
      )
      .join("  "),
  );
}

/** The criteria and the verdicts, for a terminal. */
export function summaryOf(
  source: Source,
  { trips, settings, distances }: Results,
  claims: readonly Claim[],
): string {
  const rows = ranked((name) => distances[name].partitions.ward.judgedBy[name]).map((name) => {
    const { criteria, judgedBy, agreement } = distances[name].partitions.ward;
    const values = [
      criteria.withinLike,
      criteria.betweenLike,
      judgedBy[name],
      ...(agreement === undefined ? [] : [agreement]),
    ];
    return [titleOf(name), ...values.map(formatValue)];
  });
  const head = [
    "Distance",
    "Within-Like",
    "Between-Like",
    "Share of spread left",
    ...(source.routes ? ["ARI"] : []),
  ];
  return [
    `${formatValue(trips)} trips from ${source.name}`,
    ...remarksOn(source),
    `Ward at ${settings.clusters} clusters, on the ${settings.space}${settings.unit ? `, in ${settings.unit}` : ""}`,
    "",
    ...aligned([head, ...rows]),
    "",
    "The paper’s claims:",
    ...claims.map(({ verdict, claim }) => `  ${verdict.padEnd(15)}${claim}`),
  ].join("\n");
}
