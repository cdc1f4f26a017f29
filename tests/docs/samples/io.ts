import { writeFileSync } from "node:fs";
import { join } from "node:path";

const STEPS = Array.from({ length: 20 }, (_, step) => step);
const count = (length) => Array.from({ length }, (_, index) => index);
const iso = (minutes) => new Date(Date.UTC(2021, 2, 20) + 6e4 * minutes).toISOString().slice(0, 19);

/** A place on one of three routes that fan out from an origin, a little apart for each track. */
function place([lon, lat], stride, track, step) {
  const heading = 1 + (track % 3) + 0.02 * Math.sin(track);
  return [lon + stride * step * Math.cos(heading), lat + stride * step * Math.sin(heading)].map(
    (value) => Number(value.toFixed(5)),
  );
}

function fleet() {
  const drives = count(9).flatMap((trip) =>
    STEPS.map((step) => [
      `van${1 + Math.floor(trip / 3)}`,
      iso(120 * trip + step),
      ...place([8.8, 53.1], 0.005, trip, step),
    ]),
  );
  return [
    ["Vehicle ID", "Time", "Longitude", "Latitude"],
    ...drives,
    ...STEPS.map((step) => ["spare", iso(step), 8.8, 53.1]),
  ];
}

function harbour() {
  const rows = STEPS.flatMap((step) =>
    count(40).map((vessel) => [
      iso(step),
      ...place([-74, 40.6], vessel < 30 ? 0.003 : 0, vessel, step),
      367_000_000 + vessel,
      vessel % 3 === 0 ? 60 : 31,
    ]),
  );
  return [["BaseDateTime", "LON", "LAT", "MMSI", "VesselType"], ...rows];
}

function storms() {
  return count(30).flatMap((storm) => [
    [`EP${`${storm + 1}`.padStart(2, "0")}2021`, "UNNAMED", STEPS.length, ""],
    ...STEPS.map((step) => {
      const [lon, lat] = place([-110, 15], 0.8, storm, step);
      const [date, clock] = iso(360 * step)
        .replace(/[-:]/g, "")
        .split("T");
      return [date, clock.slice(0, 4), "", "TS", `${lat.toFixed(1)}N`, `${(-lon).toFixed(1)}W`, 45];
    }),
  ]);
}

function porto() {
  const rows = count(30).map((trip) => {
    const line = STEPS.map((step) => place([-8.586, 41.1486], 0.001, trip, step));
    return [
      `13726368586200005${10 + trip}`,
      1_372_636_858 + trip,
      "False",
      `"${JSON.stringify(line)}"`,
    ];
  });
  return [["TRIP_ID", "TIMESTAMP", "MISSING_DATA", "POLYLINE"], ...rows];
}

export default (folder) => {
  const files = {
    "fleet.csv": fleet,
    "harbour-ais.csv": harbour,
    "hurdat2-nepac.txt": storms,
    "porto-train.csv": porto,
  };
  for (const [name, rows] of Object.entries(files))
    writeFileSync(join(folder, name), `${rows().join("\n")}\n`);
};
