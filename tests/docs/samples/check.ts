import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { reverse } from "@support/odd-trips";
import { fanOfTrips, tripsCsv } from "@support/trips";

export default (folder) => {
  const [first, ...others] = fanOfTrips(12, 6, 4);
  writeFileSync(join(folder, "today.csv"), tripsCsv([reverse(first), ...others]));
};
