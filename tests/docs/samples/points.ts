import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PointSetBuilder } from "@support/point-sets";

export default (folder) => {
  const s = new PointSetBuilder(1);
  for (const lon of [103.6, 103.9, 104.3]) s.add(120, s.gaussian(lon, 1.2, 0.02));
  s.noise(60, s.box(103.3, 0.9, 104.6, 1.5));
  const { coordinates, labels } = s.finish();
  const rows = Array.from(labels, (_, i) => [coordinates[2 * i], coordinates[2 * i + 1]]);
  writeFileSync(join(folder, "sightings.csv"), ["lon,lat", ...rows].join("\n"));
};
