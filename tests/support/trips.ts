import { randomNormal, seededRandom } from "@trajkit/geometry/internal";

/**
 * Made-up [lon, lat] trips of about 2 km that fan out from one place. Trip `i` follows route
 * `i % routes`, with 5 to 12 fixes and 15 m of noise.
 */
export function fanOfTrips(count, routes = 4, seed = 1) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, index) => {
    const heading = (2 * Math.PI * (index % routes)) / routes;
    const fixes = 5 + Math.floor(8 * random());
    return Array.from({ length: fixes }, (_, fix) => {
      const along = fix / (fixes - 1);
      const east = 2000 * along * Math.cos(heading + 0.4 * along) + 15 * randomNormal(random);
      const north = 2000 * along * Math.sin(heading + 0.4 * along) + 15 * randomNormal(random);
      return [Number((10 + east / 71_500).toFixed(6)), Number((50 + north / 111_200).toFixed(6))];
    });
  });
}

/** Trips as `id,time,lon,lat`. Trip `i` is called `t` + `i`, starts at hour `i`, and has a fix a minute. */
export function tripsCsv(trips) {
  const rows = trips.flatMap((points, index) =>
    points.map((point, fix) => {
      const time = new Date(Date.UTC(2024, 0, 1, index, fix)).toISOString();
      return `t${index},${time},${point}`;
    }),
  );
  return `id,time,lon,lat\n${rows.join("\n")}\n`;
}

/** Labels renumbered by first appearance, so that equal partitions are equal arrays. */
export function partitionOf(labels) {
  const order = [...new Set(labels)];
  return Array.from(labels, (label) => order.indexOf(label));
}
