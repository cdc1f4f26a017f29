import type { CheckResult } from "@trajkit/analysis/node";
import { formatCount, groupDigits } from "@trajkit/geometry/internal";
import { wroteFolder } from "./phrases.js";

export function check({ summary }: CheckResult, out: string): string[] {
  const { abnormal, trajectories, oddest } = summary;
  const width = Math.max("trip".length, ...oddest.map(({ id }) => id.length));
  const line = (id: string, score: string, reason: string, text: string): string =>
    `${id.padEnd(width)}${score.padStart(8)}  ${reason.padEnd(13)}  ${text}`;
  const rows = oddest.map(({ id, score, reason, description }) =>
    line(id, score.toFixed(2), reason, description),
  );
  if (abnormal > rows.length)
    rows.push(`… and ${groupDigits(abnormal - rows.length)} more, in checks.csv`);
  return [
    `${groupDigits(abnormal)} of ${formatCount(trajectories, "trip")} ${abnormal === 1 ? "is" : "are"} abnormal.`,
    ...(abnormal > 0 ? ["", line("trip", "score", "reason", "what happened"), ...rows, ""] : []),
    wroteFolder(out),
  ];
}
