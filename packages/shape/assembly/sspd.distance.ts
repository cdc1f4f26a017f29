// Segment-path distance and its symmetric form (Besse, Guillouet, Loubes and Royer, 2015).
// O(nm) at worst, and about O(n log m) through the strip tree.
import { setNumber, trackAt } from "../../kernel/assembly/track";
import { Path } from "./path";
import { spd, sspd } from "./spd";

export * from "../../kernel/assembly/exports";
export { prepare } from "./path";

let symmetric = true;

export function configure(bothWays: f64): void {
  symmetric = bothWays != 0;
}

export function measure(path: Path, others: usize, count: i32, results: usize, cutoff: f64): void {
  for (let index = 0; index < count; index++) {
    const other = trackAt<Path>(others, index);
    setNumber(results, index, symmetric ? sspd(path, other, cutoff) : spd(path, other, cutoff));
  }
}
