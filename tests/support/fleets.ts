import { EARTH_RADIUS } from "@trajkit/geometry";
import { RADIANS, randomNormal, seededRandom } from "@trajkit/geometry/internal";

const [MINUTE, HOUR] = [60, 3600];

/** Metres and seconds. A pair is a range. `swing` is the radius of a ship's circle at anchor. */
export const KINDS = {
  walkers: {
    speed: 1.4,
    interval: 10,
    noise: 5,
    size: 2000,
    park: [15 * MINUTE, 2 * HOUR],
    wait: [20, 90],
    jump: [300, 5000],
  },
  vans: {
    speed: 12,
    interval: 30,
    noise: 8,
    size: 15_000,
    park: [20 * MINUTE, 3 * HOUR],
    wait: [30, 120],
    jump: [3000, 100_000],
  },
  ships: {
    speed: 7,
    interval: 600,
    noise: 15,
    size: 250_000,
    park: [6 * HOUR, 30 * HOUR],
    wait: [10 * MINUTE, 40 * MINUTE],
    jump: [50_000, 1e6],
    swing: 250,
  },
};

const DEFAULTS = {
  movers: 8,
  tripsPerMover: 8,
  places: 5,
  swing: 0,
  /** Intervals vary by this share. */
  jitter: 0.2,
  /** A parked mover reports this many times less often. */
  parkedSlowdown: 1,
  /** The shares of stops with the device off, and of those after which it is elsewhere. */
  offShare: 0.3,
  movedShare: 0.3,
  /** The shares of trips with a wait, and with a loss of signal. */
  waitShare: 0.3,
  dropoutShare: 0.2,
  /** The share of fixes that jump. */
  jumpShare: 0.003,
  /** Movers that never leave. */
  idlers: 1,
  space: "sphere",
};

/**
 * A made-up fleet that travels between a few places and parks at them. It gives the raw `set`, the
 * true `trips` as `{ source, start, end, route }`, and the indices of the points that are `jumps`.
 */
export function generateFleet(settings, seed = 1) {
  const fleet = { ...DEFAULTS, ...settings };
  const { speed, interval, noise, swing, space } = fleet;
  const random = seededRandom(seed);
  const between = ([low, high]) => low * (high / low) ** random();
  const { places, paths } = network(fleet, random);
  const otherPlace = (place) =>
    (place + 1 + Math.floor(random() * (places.length - 1))) % places.length;
  const [coordinates, times, offsets, ids, trips, jumps] = [[], [], [0], [], [], []];
  let time = 0;

  function report([x, y], slowdown = 1) {
    const jump = random() < fleet.jumpShare ? between(fleet.jump) : 0;
    const angle = 2 * Math.PI * random();
    const east = x + noise * randomNormal(random) + jump * Math.cos(angle);
    const north = y + noise * randomNormal(random) + jump * Math.sin(angle);
    const degree = EARTH_RADIUS * RADIANS;
    if (jump) jumps.push(times.length);
    if (space === "plane") coordinates.push(east, north);
    else coordinates.push(10 + east / degree / Math.cos(40 * RADIANS), 40 + north / degree);
    times.push(Math.round(time));
    time += slowdown * interval * (1 + fleet.jitter * (2 * random() - 1));
  }

  function stay([x, y], duration, radius, slowdown) {
    let angle = 2 * Math.PI * random();
    for (const end = time + duration; time < end; ) {
      angle += Math.sqrt((slowdown * interval) / HOUR) * randomNormal(random);
      report([x + radius * Math.cos(angle), y + radius * Math.sin(angle)], slowdown);
    }
  }
  const park = (place) => stay(places[place], between(fleet.park), swing, fleet.parkedSlowdown);

  function travel(path) {
    const pace = speed * between([0.8, 1.25]);
    let waitAt = random() < fleet.waitShare ? 0.2 + 0.6 * random() : Infinity;
    const silentFrom = random() < fleet.dropoutShare ? 0.2 + 0.4 * random() : Infinity;
    const silentTo = silentFrom + 0.2 * random();
    for (let share = 0; share < 1; ) {
      if (share > waitAt) {
        stay(path.at(share), between(fleet.wait), 0, 1);
        waitAt = Infinity;
      }
      const before = time;
      if (share > silentFrom && share < silentTo) time += interval;
      else report(path.at(share));
      share += (pace * between([0.7, 1.4]) * (time - before)) / path.length;
    }
    report(path.at(1));
  }

  for (let mover = 0; mover < fleet.movers + fleet.idlers; mover++) {
    const source = `m${mover}`;
    time = 1.7e9 + between(fleet.park);
    let place = Math.floor(random() * places.length);
    park(place);
    for (let trip = 0; mover < fleet.movers && trip < fleet.tripsPerMover; trip++) {
      const [start, next] = [time, otherPlace(place)];
      travel(paths[place][next]);
      trips.push({ source, start, end: time, route: place * places.length + next });
      place = next;
      if (random() >= fleet.offShare) park(place);
      else {
        time += between(fleet.park);
        if (random() < fleet.movedShare) place = otherPlace(place);
      }
    }
    ids.push(source);
    offsets.push(times.length);
  }
  const set = {
    space,
    ids,
    coordinates: new Float64Array(coordinates),
    offsets: new Uint32Array(offsets),
    times: new Float64Array(times),
  };
  return { set, trips, jumps };
}

/** Places that keep their distance, and a winding path between each two, the same in both ways. */
function network({ places: count, size }, random) {
  const places = [];
  while (places.length < count) {
    const place = [size * random(), size * random()];
    if (places.every(([x, y]) => Math.hypot(x - place[0], y - place[1]) > size / 4))
      places.push(place);
  }
  const paths = places.map(() => []);
  for (let a = 0; a < count; a++) {
    for (let b = 0; b < a; b++) {
      const [[x, y], east, north] = [
        places[a],
        places[b][0] - places[a][0],
        places[b][1] - places[a][1],
      ];
      const [bow, wiggle] = [0.5 * (random() - 0.5), 0.1 * (random() - 0.5)];
      const at = (share) => {
        const aside = bow * Math.sin(Math.PI * share) + wiggle * Math.sin(4 * Math.PI * share);
        return [x + share * east - aside * north, y + share * north + aside * east];
      };
      const length = 1.1 * Math.hypot(east, north);
      paths[a][b] = { length, at };
      paths[b][a] = { length, at: (share) => at(1 - share) };
    }
  }
  return { places, paths };
}

/** A set as `ID,time,lon,lat`, or with `x,y` on the plane. */
export function fleetCsv({ space, ids, offsets, times, coordinates }, idName = "id") {
  const rows = ids.flatMap((id, track) =>
    Array.from(times.subarray(offsets[track], offsets[track + 1]), (time, fix) => {
      const at = 2 * (offsets[track] + fix);
      return `${id},${time},${coordinates[at]},${coordinates[at + 1]}`;
    }),
  );
  return `${idName},time,${space === "plane" ? "x,y" : "lon,lat"}\n${rows.join("\n")}\n`;
}
