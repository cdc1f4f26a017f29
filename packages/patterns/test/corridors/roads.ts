// Trips on known roads, in metres.
import { randomNormal, seededRandom } from "@trajkit/geometry/internal";

/**
 * Fixes `[x, y, time]` of a drive along a path. The first comes at a random moment. With `drift`, one
 * drive in ten has poor reception: an error of that size that changes over some 30 s.
 */
export function drive(path, random, { speed = 10, interval = 3, noise = 4, drift = 0 } = {}) {
  const fixes = [];
  const wander = drift > 0 && random() < 0.1 ? drift : 0;
  const memory = Math.exp(-interval / 30);
  let error = [0, 0];
  let ahead = random() * speed * interval;
  for (let at = 1; at < path.length; at++) {
    const [[ax, ay], [bx, by]] = [path[at - 1], path[at]];
    const length = Math.hypot(bx - ax, by - ay);
    for (; ahead < length; ahead += speed * interval) {
      if (wander)
        error = error.map(
          (part) => memory * part + wander * Math.sqrt(1 - memory ** 2) * randomNormal(random),
        );
      fixes.push([
        ax + (ahead / length) * (bx - ax) + error[0] + noise * randomNormal(random),
        ay + (ahead / length) * (by - ay) + error[1] + noise * randomNormal(random),
        fixes.length * interval,
      ]);
    }
    ahead -= length;
  }
  return fixes;
}

/** For each `[count, path, options]`, that many drives. */
export function drives(routes, seed = 1) {
  const random = seededRandom(seed);
  return routes.flatMap(([count, path, options]) =>
    Array.from({ length: count }, () => drive(path, random, options)),
  );
}

/** An arc round the origin, anticlockwise between two angles in degrees. */
export function arc(radius, from, to) {
  return Array.from({ length: (to - from) / 10 + 1 }, (_, at) => {
    const angle = ((from + 10 * at) * Math.PI) / 180;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

/**
 * A bent grid of streets, in which every fourth is a main road. Drivers mostly go straight on, and
 * prefer to turn onto main roads. Returns the trips, and each street's ends and number of trips.
 */
export function city({ trips = 500, size = 16, block = 250, seed = 1, ...sampling } = {}) {
  const random = seededRandom(seed);
  const pick = (count) => Math.floor(random() * count);
  const place = (i, j) => [
    block * (i + 0.25 * Math.sin(2.1 * i) + 0.6 * Math.sin(0.45 * j) + 0.3 * j),
    block * (j + 0.25 * Math.sin(1.7 * j) + 0.6 * Math.sin(0.4 * i) - 0.3 * i),
  ];
  const streets = new Map();
  function walk() {
    let [i, j] = [pick(size + 1), pick(size + 1)];
    const [goalI, goalJ] = [pick(size + 1), pick(size + 1)];
    const path = [place(i, j)];
    for (let isEastWest = random() < 0.5; i !== goalI || j !== goalJ; ) {
      const [onto, off] = (isEastWest ? [i, j] : [j, i]).map((index) => index % 4 === 0);
      if (random() < (onto ? (off ? 0.3 : 0.9) : 0.02)) isEastWest = !isEastWest;
      if (i === goalI || j === goalJ) isEastWest = j === goalJ;
      const key = [i, j];
      if (isEastWest) i += Math.sign(goalI - i);
      else j += Math.sign(goalJ - j);
      path.push(place(i, j));
      const name = `${i + key[0]},${j + key[1]}`;
      streets.set(name, { points: path.slice(-2), trips: (streets.get(name)?.trips ?? 0) + 1 });
    }
    return path;
  }
  const all = Array.from({ length: trips }, () =>
    drive(walk(), random, { speed: 6 + 6 * random(), ...sampling }),
  );
  return { trips: all.filter((trip) => trip.length > 0), streets: [...streets.values()] };
}
