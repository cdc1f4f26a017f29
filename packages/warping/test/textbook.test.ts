import { between, sum } from "@support/textbook/points";
import * as definitions from "@support/textbook/warping";
import { EVERYWHERE, expectClose, forTracks, noiseOf } from "@support/tracks";
import { describe, expect, test } from "vitest";
import {
  dtw,
  dtwAlignment,
  edr,
  edrAlignment,
  erp,
  erpAlignment,
  lcss,
  lcssAlignment,
} from "../src/index.js";

const textbook = { ...definitions };

const withTimes = (path, pace) => path.map((point, k) => [...point, pace * k]);
const stepsOf = (pairs) => pairs.slice(1).map(([i, j], k) => [i - pairs[k][0], j - pairs[k][1]]);
const alwaysAdvances = (pairs) => stepsOf(pairs).every(([i, j]) => i > 0 && j > 0);

describe.each(EVERYWHERE)("on %s", (_, setting) => {
  const { space, size, place } = setting;
  const matching = { space, epsilon: 1.37 * size };
  const withGap = { space, gap: place([[1, -2]])[0] };
  const close = (actual, expected) => expectClose(actual, expected, 1e-9, noiseOf(setting));

  test.each([
    ["dtw", dtw, { space }],
    ["dtw", dtw, { space, window: 0 }],
    ["dtw", dtw, { space, window: 5 }],
    ["lcss", lcss, matching],
    ["lcss", lcss, { ...matching, timeWindow: 4 }],
    ["edr", edr, matching],
    ["edr", edr, { ...matching, timeWindow: 70, normalize: true }],
    ["erp", erp, withGap],
  ])("%s follows Table III (%#)", (name, distance, options) => {
    forTracks(setting, { longest: 300, runs: 20 }, (a, b) => {
      for (const other of [b, a.toReversed()])
        close(distance(a, other, options), textbook[name](a, other, options));
    });
  });

  test("a third number is the time that timeWindow compares", () => {
    const options = { ...matching, timeWindow: 10 };
    forTracks(setting, { longest: 100, runs: 10 }, (first, second) => {
      const [a, b] = [withTimes(first, 3), withTimes(second, 7)];
      expect([lcss(a, b, options), edr(a, b, options)]).toEqual([
        textbook.lcss(a, b, options),
        textbook.edr(a, b, options),
      ]);
    });
  });

  test("the alignment of dtw is a warping path that costs the distance", () => {
    forTracks(setting, { longest: 100, runs: 15 }, (a, b) => {
      const options = { space, window: 6 };
      const { distance, pairs } = dtwAlignment(a, b, options);
      expect([pairs[0], pairs.at(-1), distance]).toEqual([
        [0, 0],
        [a.length - 1, b.length - 1],
        dtw(a, b, options),
      ]);
      for (const step of stepsOf(pairs)) expect(["0,1", "1,0", "1,1"]).toContain(String(step));
      close(sum(pairs.map(([i, j]) => between(a[i], b[j], space))), distance);
    });
  });

  test("the alignment of erp, with the points that it leaves out, costs the distance", () => {
    forTracks(setting, { longest: 100, runs: 15 }, (a, b) => {
      const { pairs } = erpAlignment(a, b, withGap);
      const gap = (point) => between(point, withGap.gap, space);
      const saved = pairs.map(([i, j]) => gap(a[i]) + gap(b[j]) - between(a[i], b[j], space));
      expect(alwaysAdvances(pairs)).toBe(true);
      close(sum([...a, ...b].map(gap)) - sum(saved), textbook.erp(a, b, withGap));
    });
  });

  test("the alignments of lcss and edr hold matches that give the distance", () => {
    forTracks(setting, { longest: 200, runs: 15 }, (a, b) => {
      const [common, kept] = [lcssAlignment, edrAlignment].map(
        (align) => align(a, b, matching).pairs,
      );
      for (const pairs of [common, kept]) {
        expect(
          alwaysAdvances(pairs) && pairs.every(([i, j]) => textbook.matches(a, b, i, j, matching)),
        ).toBe(true);
      }
      expect(1 - common.length / Math.min(a.length, b.length)).toBe(textbook.lcss(a, b, matching));
      const edits = stepsOf([[-1, -1], ...kept, [a.length, b.length]]).map(
        (step) => Math.max(...step) - 1,
      );
      expect(sum(edits)).toBe(textbook.edr(a, b, matching));
    });
  });
});
