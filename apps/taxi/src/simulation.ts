// Made-up taxi trips from one station over a street grid. Each follows one of twenty known routes,
// with what makes real trips hard: detours, uneven sampling, waits and GPS noise.
import { EARTH_RADIUS, type TrajectorySet } from "@trajkit/geometry";
import {
  checkInteger,
  checkOptions,
  RADIANS,
  type Random,
  randomNormal,
  seededRandom,
} from "@trajkit/geometry/internal";

/** `[lon, lat]` of the Caltrain station in San Francisco. */
export const STATION = [-122.395, 37.7767] as const;

const BLOCK_METRES = 140;
/** The grid is turned anticlockwise by this angle. */
const GRID_ANGLE = 9 * RADIANS;
const NOISE_METRES = 14;
/** Among tall buildings, a fix now and then lands this far off. */
const OUTLIER_METRES = 350;
const OUTLIER_CHANCE = 0.01;
const DETOUR_CHANCE = 0.45;
const WAIT_CHANCE = 0.04;
const STATION_WAIT_CHANCE = 0.2;

/**
 * From the most popular route to the least. A route lists the streets that it drives to, in
 * blocks from the station: east or west to the first, north or south to the second, and so on.
 */
const ROUTES: readonly (readonly number[])[] = [
  [-4, 19],
  [0, 9, -11],
  [4, 12],
  [-13, 3],
  [-9, 14, -19],
  [-18, 9, -25],
  [0, -14],
  [7, 19, 1, 24],
  [-7, -8, -17],
  [-4, 5, -15, 23],
  [-30, -2],
  [-13, -19],
  [-4, 22, -24],
  [-21, -6, -34],
  [-9, 5, -36],
  [-22, 17, -33],
  [5, -9, 9, -22],
  [0, -12, -5, -26],
  [-24, -21],
  [-7, -13, -32, -17],
];

export interface SimulationOptions {
  /** How many trips; default 2,800. A longer run starts with the trips of a shorter one. */
  readonly trips?: number;
  readonly seed?: number;
}

export interface Simulation {
  /** In longitude and latitude, to five decimals like the real trips. */
  readonly set: TrajectorySet;
  /** The route that each trip followed, from 0 to 19. */
  readonly routes: Int32Array;
}

/** One driver's version of a route: parallel streets here and there, and its own destination. */
function streetsOf(route: readonly number[], random: Random): number[] {
  const streets = route.map((street) =>
    random() < DETOUR_CHANCE ? street + Math.round(1.5 * randomNormal(random)) : street,
  );
  const last = streets.length - 1;
  streets[last] = route[last] + Math.round(3 * randomNormal(random));
  streets.push(streets[last - 1] + 2 * randomNormal(random));
  return streets;
}

/** Drives along `streets`, and calls `report` at each fix with its place in blocks. */
function drive(
  streets: readonly number[],
  random: Random,
  report: (x: number, y: number, repeats: number) => void,
): void {
  // Cabs differ in speed, and in how often they report.
  const blocksPerFix = 2.2 + 4.6 * random();
  const place = [0, 0];
  report(0, 0, random() < STATION_WAIT_CHANCE ? 2 + Math.floor(3 * random()) : 1);
  let untilFix = blocksPerFix * random();
  streets.forEach((street, leg) => {
    const axis = leg % 2;
    while (Math.abs(street - place[axis]) > untilFix) {
      place[axis] += Math.sign(street - place[axis]) * untilFix;
      report(place[0], place[1], random() < WAIT_CHANCE ? 2 : 1);
      untilFix = blocksPerFix * (0.4 + 1.2 * random());
    }
    untilFix -= Math.abs(street - place[axis]);
    place[axis] = street;
  });
  report(place[0], place[1], 1);
}

/** Simulated taxi trips with their true routes. The same seed gives the same trips. */
export function simulateTrips(options: SimulationOptions = {}): Simulation {
  checkOptions(options, ["trips", "seed"]);
  const { trips = 2800, seed } = options;
  checkInteger("trips", trips, 1, 50_000_000);
  const random = seededRandom(seed);
  const routes = new Int32Array(trips);
  const offsets = new Uint32Array(trips + 1);
  let coordinates = new Float64Array(24 * trips);
  let size = 0;

  const [cos, sin] = [Math.cos(GRID_ANGLE), Math.sin(GRID_ANGLE)];
  const metresPerDegree = EARTH_RADIUS * RADIANS;
  const metresPerDegreeEast = metresPerDegree * Math.cos(STATION[1] * RADIANS);
  const report = (x: number, y: number, repeats: number): void => {
    const noise = (x !== 0 || y !== 0) && random() < OUTLIER_CHANCE ? OUTLIER_METRES : NOISE_METRES;
    const east = BLOCK_METRES * (x * cos - y * sin) + noise * randomNormal(random);
    const north = BLOCK_METRES * (x * sin + y * cos) + noise * randomNormal(random);
    if (size + 2 * repeats > coordinates.length) {
      const larger = new Float64Array(2 * coordinates.length);
      larger.set(coordinates);
      coordinates = larger;
    }
    for (let repeat = 0; repeat < repeats; repeat++) {
      coordinates[size++] = Math.round((STATION[0] + east / metresPerDegreeEast) * 1e5) / 1e5;
      coordinates[size++] = Math.round((STATION[1] + north / metresPerDegree) * 1e5) / 1e5;
    }
  };

  for (let trip = 0; trip < trips; trip++) {
    routes[trip] = Math.floor(ROUTES.length * random() ** 1.4);
    drive(streetsOf(ROUTES[routes[trip]], random), random, report);
    offsets[trip + 1] = size / 2;
  }
  return { set: { space: "sphere", coordinates: coordinates.subarray(0, size), offsets }, routes };
}
