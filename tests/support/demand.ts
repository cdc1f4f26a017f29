import { EARTH_RADIUS, pack, type Space } from "@trajkit/geometry";
import { RADIANS, randomNormal, seededRandom, wrapLongitude } from "@trajkit/geometry/internal";

const DEFAULTS = {
  trips: 200,
  places: 8,
  /** Metres: the side of the square, and the standard deviation of an end round its place. */
  size: 10_000,
  scatter: 20,
  /** The share of the ends that lie anywhere. */
  strayShare: 0,
  space: "sphere" as Space,
  /** Of the square's south-western corner, on the sphere. */
  corner: [10, 40],
};

/**
 * Made-up straight trips between places, of which the k-th is chosen in proportion to 1 / √k. It
 * gives the `set`, the `centres`, and each trip's true `from` and `to`, with -1 for a stray end.
 */
export function tripsBetweenPlaces(settings = {}, seed = 1) {
  const { trips, places, size, scatter, strayShare, space, corner } = { ...DEFAULTS, ...settings };
  const random = seededRandom(seed);
  const anywhere = () => [size * random(), size * random()];
  const centres: number[][] = [];
  while (centres.length < places) {
    const [x, y] = anywhere();
    if (centres.every((other) => Math.hypot(x - other[0], y - other[1]) > 15 * scatter))
      centres.push([x, y]);
  }
  function choose(other?: number): number {
    const place = random() < strayShare ? -1 : Math.floor(places * random() ** 2);
    return place >= 0 && place === other ? choose(other) : place;
  }
  const degree = EARTH_RADIUS * RADIANS;
  const located = ([x, y]: number[]) =>
    space === "plane"
      ? [x, y]
      : [
          wrapLongitude(corner[0] + x / degree / Math.cos(corner[1] * RADIANS)),
          corner[1] + y / degree,
        ];
  const endAt = (place: number) =>
    located(centres[place]?.map((value) => value + scatter * randomNormal(random)) ?? anywhere());
  const from = Array.from({ length: trips }, () => choose());
  const to = from.map(choose);
  const lines = from.map((place, trip) => [endAt(place), endAt(to[trip])]);
  return { set: pack(lines, { space }), centres: centres.map(located), from, to };
}

/** A square from the origin, as GeoJSON squares named "0-0", "0-1", … by row and column. */
export function gridZones(size: number, perSide: number) {
  const side = size / perSide;
  const features = Array.from({ length: perSide ** 2 }, (_, zone) => {
    const [row, column] = [Math.floor(zone / perSide), zone % perSide];
    return boxZone(
      `${row}-${column}`,
      [column, row, column + 1, row + 1].map((at) => at * side),
    );
  });
  return { type: "FeatureCollection", features };
}

export function boxRing([west, south, east, north]: number[]) {
  return [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
    [west, south],
  ];
}

export function boxZone(name: string, box: number[]) {
  const geometry = { type: "Polygon", coordinates: [boxRing(box)] };
  return { type: "Feature", properties: { name }, geometry };
}
