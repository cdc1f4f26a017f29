// Times without a date may start anew in each file, and then cannot put several files in order.
import { MIN_EPOCH_SECONDS } from "../table/times.js";
import type { Part } from "./part.js";

type Span = [first: number, last: number];

/** Whether an id starts at the same count in two files, or has the same hours of the day in both. */
export function clocksRestart(parts: readonly Part[]): boolean {
  const earlier = new Map<string, Span>();
  for (const part of parts) {
    if (!part.joinable || !(Math.abs(part.times.at(0)) < MIN_EPOCH_SECONDS)) continue;
    for (const [track, [first, last]] of spansOf(part).entries()) {
      if (!(first < last)) continue;
      const [start, end] = earlier.get(part.names[track]) ?? [Infinity, -Infinity];
      if (part.timeReader?.clockOnly ? first < end && start < last : first === start) return true;
      earlier.set(part.names[track], [Math.min(start, first), Math.max(end, last)]);
    }
  }
  return false;
}

function spansOf({ names, runs: { entries }, times }: Part): Span[] {
  const spans = names.map((): Span => [Infinity, -Infinity]);
  for (let run = 0; run < entries.length; run += 2) {
    const span = spans[entries.at(run)];
    const end = run + 2 < entries.length ? entries.at(run + 3) : times.length;
    for (let point = entries.at(run + 1); span && point < end; point++) {
      span[0] = Math.min(span[0], times.at(point));
      span[1] = Math.max(span[1], times.at(point));
    }
  }
  return spans;
}
