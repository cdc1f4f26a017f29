import { range, sum } from "@support/matrices";
import { sharedPath } from "@support/reference";
import { cluster, predict, readTrips } from "@trajkit/analysis/node";
import { greatCircleDistance, pack, pointsOf, trajectoryCount } from "@trajkit/geometry";
import { expect, test } from "vitest";

const mean = (values) => sum(values) / values.length;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const now = (trip) => trip.at(-1)[2];
const duration = (trip) => now(trip) - trip[0][2];
const distance = (a, b) => greatCircleDistance(a[0], a[1], b[0], b[1]);

/** The prepared trips of a file, as lists of [lon, lat, time]. */
async function tripsOf(file) {
  const set = await readTrips(sharedPath(file));
  return range(trajectoryCount(set))
    .map((trip) =>
      pointsOf(set, trip).map(([x, y], fix) => [x, y, set.times[set.offsets[trip] + fix]]),
    )
    .filter((trip) => trip.length >= 4);
}

/** Each trip after a quarter, half and three quarters of its fixes. */
const cutsOf = (trips) =>
  trips.flatMap((whole) =>
    [0.25, 0.5, 0.75].map((share) => ({
      whole,
      share,
      start: whole.slice(0, Math.ceil(share * whole.length)),
    })),
  );

/** Forecasts of held-out trips, with the constant guesses that their history gives. */
async function heldOut(trips, folds, tested = folds) {
  const outcomes = [];
  for (const fold of range(tested)) {
    const history = trips.filter((_, k) => k % folds !== fold);
    const cuts = cutsOf(trips.filter((_, k) => k % folds === fold));
    const model = await cluster(history, { space: "sphere", threads: 1 });
    const result = await predict(
      pack(
        cuts.map(({ start }) => start),
        { space: "sphere" },
      ),
      { model },
    );
    const past = cutsOf(history).map(({ whole, start, share }) => ({
      share,
      left: now(whole) - now(start),
    }));
    const leftOf = (some) => median(some.map(({ left }) => left));
    const usual = {
      duration: median(history.map(duration)),
      left: leftOf(past),
      halfLeft: leftOf(past.filter(({ share }) => share === 0.5)),
    };
    outcomes.push(
      ...cuts.map((cut, k) => ({
        ...cut,
        usual,
        ...result.forecasts[k],
        path: result.pathAhead(k),
      })),
    );
  }
  return outcomes;
}

const errorOf = (outcomes, guess) =>
  mean(outcomes.map((one) => Math.abs(guess(one) - now(one.whole))));

/** Where a line is at a time. Past its end, it goes on only if `onwards`. */
function placeAt(line, time, onwards = false) {
  const next = line.findIndex((point) => point[2] > time);
  if (next < 0 && !onwards) return line.at(-1);
  const [a, b] =
    next < 0 ? [line.findLast((fix) => fix[2] < now(line)), line.at(-1)] : line.slice(next - 1);
  return [0, 1].map((axis) => a[axis] + ((b[axis] - a[axis]) * (time - a[2])) / (b[2] - a[2]));
}

const isTransit = (trip) => Math.abs(trip[0][1] - trip.at(-1)[1]) > 1;

test.each([
  ["the Suez transits", "data/streams/suez.csv.gz", 5, 5, true, isTransit],
  ["the buses", "data/tracks/bus", 16, 16, false],
  ["Porto", "data/tracks/porto/train_rows_0001-1000.csv", 5, 2, true],
])(
  "on %s, arrivals and paths beat plain guesses, and the interval holds 70 to 90 in 100",
  async (_, file, folds, tested, beatsHalfWay, isWanted = () => true) => {
    const outcomes = await heldOut((await tripsOf(file)).filter(isWanted), folds, tested);
    const forecast = ({ arrival }) => arrival.time;
    const error = errorOf(outcomes, forecast);
    expect(error).toBeLessThan(
      errorOf(outcomes, ({ start, usual }) => Math.max(now(start), start[0][2] + usual.duration)),
    );
    expect(error).toBeLessThan(errorOf(outcomes, ({ start, usual }) => now(start) + usual.left));
    // This guess is told that the trip is half done. Six of the buses stop being recorded on the way.
    const half = outcomes.filter(({ share }) => share === 0.5);
    if (beatsHalfWay)
      expect(errorOf(half, forecast)).toBeLessThan(
        errorOf(half, ({ start, usual }) => now(start) + usual.halfLeft),
      );
    const coverage = mean(
      outcomes.map(
        ({ arrival, whole }) => arrival.early <= now(whole) && now(whole) <= arrival.late,
      ),
    );
    expect(coverage).toBeGreaterThanOrEqual(0.7);
    expect(coverage).toBeLessThanOrEqual(0.9);

    const pathError = (guess) =>
      mean(
        outcomes
          .filter(({ start }) => duration(start) > 0)
          .map((one) => {
            const time = now(one.start) + one.usual.duration / 10;
            return distance(guess(one, time), placeAt(one.whole, time));
          }),
      );
    const ahead = pathError(({ path }, time) => placeAt(path, time));
    expect(ahead).toBeLessThan(pathError(({ start }, time) => placeAt(start, time, true)));
    expect(ahead).toBeLessThan(pathError(({ start }) => start.at(-1)));
  },
  300_000,
);
