import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { boxZone } from "@support/demand";

export default (folder) => {
  const features = [
    boxZone("Depot", [8.79, 53.09, 8.81, 53.11]),
    boxZone("North", [8.7, 53.15, 8.9, 53.25]),
  ];
  writeFileSync(
    join(folder, "districts.geojson"),
    JSON.stringify({ type: "FeatureCollection", features }),
  );
};
