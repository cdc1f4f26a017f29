// What the paper concludes in section V, each claim with tests that a run passes or fails.
import { titleOf } from "../paper.js";
import { type Results, ranked } from "../results.js";
import { distanceClaims } from "./distances.js";
import { methodClaims } from "./methods.js";
import { type Claim, claimOf, testOf } from "./rule.js";

function timeClaims({ distances }: Results): Claim[] {
  const order = ranked((name) => distances[name].seconds.sample);
  const [first, second] = order;
  return [
    claimOf("V-B", "Fréchet takes the most time.", [
      testOf(
        [order.at(-1) === "frechet"],
        `From quickest to slowest: ${order.map(titleOf).join(", ")}.`,
      ),
    ]),
    claimOf("V-B", "Once compiled, Hausdorff and SSPD are the quickest.", [
      testOf(
        [[first, second].sort().join() === "hausdorff,sspd"],
        `The quickest here are ${titleOf(first)} and ${titleOf(second)}. This ranks implementations more than distances.`,
      ),
    ]),
  ];
}

/** Every claim with its verdict, in the paper's order. */
export function judgeClaims(results: Results): Claim[] {
  return [timeClaims, methodClaims, distanceClaims].flatMap((judge) => judge(results));
}
