// Segment-path distance and its symmetric form (Besse, Guillouet, Loubes and Royer, 2015).
// O(nm) at worst, and about O(n log m) through the strip tree.
import { setNumber, trackAt } from "../../kernel/assembly/track";
import { Path } from "./path";
import { spd } from "./spd";

export * from "../../kernel/assembly/exports";
export { prepare } from "./path";

let symmetric = true;

export function configure(bothWays: f64): void {
  symmetric = bothWays != 0;
}

/** Definition 15: SSPD(A, B) = (SPD(A, B) + SPD(B, A)) / 2. */
export function measure(path: Path, others: usize, count: i32, results: usize): void {
  for (let index = 0; index < count; index++) {
    const other = trackAt<Path>(others, index);
    const forward = spd(path, other);
    setNumber(results, index, symmetric ? (forward + spd(other, path)) / 2 : forward);
  }
}
