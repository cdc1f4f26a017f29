import { distancesIn } from "@support/distances";
import { steps, turned } from "@support/textbook/points";
import { EVERYWHERE, expectClose, forTracks, noiseOf, PLANAR, SPHERICAL } from "@support/tracks";
import { discreteFrechet, frechet, hausdorff, sspd } from "@trajkit/shape";
import { describe, expect, test } from "vitest";

const METRICS = ["hausdorff with continuous", "frechet", "discreteFrechet", "erp"];

function expectRising(values, setting) {
  for (let k = 1; k < values.length; k++) {
    expect(values[k - 1], `place ${k} of ${values}`).toBeLessThanOrEqual(
      values[k] * (1 + 1e-9) + noiseOf(setting),
    );
  }
}

describe.each(EVERYWHERE)("on %s", (_, setting) => {
  const distances = distancesIn(setting);

  test.each(distances)("$name is zero on itself", ({ distance, options }) => {
    forTracks(setting, { count: 1, longest: 200, runs: 15 }, (a) =>
      expect(distance(a, a, options)).toBe(0),
    );
  });

  test.each(distances.filter(({ directed }) => !directed))(
    "$name is symmetric to the last bit",
    ({ distance, options }) => {
      forTracks(setting, { longest: 100, runs: 25 }, (a, b) =>
        expect(distance(a, b, options)).toBe(distance(b, a, options)),
      );
    },
  );

  test.each(distances.filter(({ name }) => METRICS.includes(name)))(
    "$name obeys the triangle inequality",
    ({ distance, options }) => {
      forTracks(setting, { count: 3, longest: 40, runs: 60 }, (a, b, c) => {
        expectRising(
          [distance(a, c, options), distance(a, b, options) + distance(b, c, options)],
          setting,
        );
      });
    },
  );

  test("sspd ≤ hausdorff ≤ continuous hausdorff ≤ frechet", () => {
    const options = { space: setting.space };
    forTracks(setting, { longest: 100, runs: 60 }, (a, b) => {
      const continuous = hausdorff(a, b, { ...options, continuous: true });
      expectRising(
        [sspd(a, b, options), hausdorff(a, b, options), continuous, frechet(a, b, options)],
        setting,
      );
    });
  });
});

test.each(PLANAR)(
  "on %s, discrete Fréchet exceeds Fréchet by at most the longest step",
  (_, setting) => {
    forTracks(setting, { longest: 100, runs: 100 }, (a, b) => {
      const longest = Math.max(0, ...steps(a, "plane"), ...steps(b, "plane"));
      expectRising([frechet(a, b), discreteFrechet(a, b), frechet(a, b) + longest], setting);
    });
  },
);

describe.each(SPHERICAL)("on %s", (_, setting) => {
  const turn = [71, -48, 133];
  // A grid stays where it is when the paths turn.
  const distances = distancesIn(setting).filter(({ name }) => name !== "gridOwd");

  test.each(distances)("turning the globe does not change $name", ({ distance, options }) => {
    const moved = { ...options, gap: options.gap && turned([options.gap], turn)[0] };
    forTracks(setting, { longest: 60, runs: 20 }, (a, b) => {
      expectClose(
        distance(turned(a, turn), turned(b, turn), moved),
        distance(a, b, options),
        1e-9,
        1e-6,
      );
    });
  });
});
