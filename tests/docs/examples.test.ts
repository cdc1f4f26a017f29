import { runNode } from "@support/command";
import { checkedExample, PAGES, readPage } from "@support/markdown";
import { expect, test } from "vitest";
import { testExamples } from "./examples.js";

testExamples(PAGES, readPage);

test("an example that shows a wrong value fails", () => {
  const run = (code) => runNode("--input-type=module", ["--eval", checkedExample(code)]).status;
  expect([
    run("[Math.PI]; // => [3.14]"),
    run("[Math.PI]; // => [3.15]"),
    run("[1, 2]; // => [1]"),
  ]).toEqual([0, 1, 1]);
});
