import { trajkit } from "@support/command";
import { cluster, inspect, matrix, points, predict, route, trips } from "@trajkit/analysis/options";
import { expect, test } from "vitest";
import { withFlags } from "../src/flags.js";

test.each([
  ["Name it with `timeFormat`.", "Name it with --time-format."],
  [
    '`splitGap: "30min"` cuts, and `minFixes: 2` drops.',
    "--split-gap 30min cuts, and --min-fixes 2 drops.",
  ],
  ['Give `time: ["date", "clock"]` or `exact: true`.', "Give --time date,clock or --exact."],
  ['The column "`lon`" is not `lon`.', 'The column "`lon`" is not --lon.'],
])("%j is spelt with flags", (text, spelt) => {
  expect(withFlags(text)).toBe(spelt);
});

test.each(Object.entries({ inspect, trips, cluster, matrix, predict, points, route }))(
  "the help of %s lists a flag for each option of its function",
  (command, groups) => {
    const { stdout } = trajkit([command, "--help"]);
    const listed = [...stdout.matchAll(/^ {2}(?:-\w, )?--([\w-]+)/gm)].map(([, flag]) =>
      flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    );
    expect(listed).toEqual(expect.arrayContaining(Object.values(groups).flatMap(Object.keys)));
    expect(stdout).not.toMatch(/`\w+(: .*)?`/);
  },
);

test.each([
  ["--min-length 1,5km", /--min-length must be a length/],
  ["--min-length 1e999", /--min-length must be a length/],
  ["--split-gap 30", /--split-gap must be a duration with its unit/],
  ["--split-gap 30m", /--split-gap must be a duration with its unit/],
  ["--max-speed 50", /--max-speed must be a speed with its unit/],
  ["--max-speed 0kn", /--max-speed must be a positive number/],
  ["--min-fixes many", /--min-fixes must be a whole number of 1 or more, but is "many"/],
  ["--start 1,2", /--start must be a box/],
  ["--start 1,,2,3", /--start must be a box/],
  ["--space round", /--space must be one of plane, sphere/],
  ["--collapse 5m --keep-stationary", /--keep-stationary cannot be used with --collapse/],
])("%s is refused before any file is opened", (flags, message) => {
  const { status, stderr } = trajkit(["inspect", "missing.csv", ...flags.split(" ")]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});
