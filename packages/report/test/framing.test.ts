import { expect, test } from "vitest";
import { framingOf } from "../src/page/framing.js";

const layer = (groups, far) => ({
  shapes: { boxes: Float64Array.of(0, 0, 1, 1, 1, 1, 2, 2, 0, 0, far, far) },
  groups,
});

test.each([
  ["leaves out far noise", [0, 1, -1], 100, 2],
  ["shows near noise", [0, 1, -1], 5, 5],
  ["shows a far cluster", [0, 1, 2], 100, 100],
  ["shows all when all is noise", [-1, -1, -1], 100, 100],
  ["shows all of a layer without groups", undefined, 100, 100],
])("the first view %s", (_, groups, far, side) => {
  expect(framingOf([layer(groups, far)])).toMatchObject({
    first: [0, 0, side, side],
    everything: [0, 0, far, far],
  });
});
