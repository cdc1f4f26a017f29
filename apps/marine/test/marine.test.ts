import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@support/command";
import { greatCircleDistance } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { marine } from "./run.js";

test("with no flags it finds a way past simulated risk, and says what is simulated", () => {
  const { status, stdout, read, routes } = marine();
  expect(status).toBe(0);
  expect(stdout).toContain("incidents: simulated");
  expect(read("report.html")).toContain("The incidents, ice and lanes are simulated.");
  const { Shortest, Safest, Voronoi } = routes();
  expect(Shortest.inRisk).toBeGreaterThan(100_000);
  expect(Safest.inRisk).toBeLessThan(Shortest.inRisk / 10);
  expect(Safest.length).toBeGreaterThan(Shortest.length);
  expect(Voronoi.length / Shortest.length).toBeCloseTo(1, 2);
});

function ownLayers() {
  const folder = scratchFolder();
  const random = seededRandom(1);
  const incidents = Array.from({ length: 200 }, () => [0.4 * random() - 0.2, 0.4 * random() - 0.2]);
  const island = [
    [
      [0.5, 0.6],
      [0.7, 0.6],
      [0.6, 0.8],
      [0.5, 0.6],
    ],
  ];
  writeFileSync(join(folder, "incidents.csv"), ["lon,lat", ...incidents].join("\n"));
  const features = [
    { type: "Feature", properties: {}, geometry: { type: "Polygon", coordinates: island } },
  ];
  writeFileSync(
    join(folder, "land.json"),
    JSON.stringify({ type: "FeatureCollection", bbox: [-2, -1, 2, 1], features }),
  );
  return folder;
}

test("the user's own layers are used, with nothing simulated among them", () => {
  const flags = "--land land.json --incidents incidents.csv --from -1,0 --to 1,0 --clearance 1nmi";
  const { stdout, routes } = marine(flags.split(" "), ownLayers());
  expect(stdout).not.toContain("simulated");
  const { Shortest, Safest } = routes();
  expect(Shortest.length / 222_390).toBeCloseTo(1, 4);
  expect(Shortest.inRisk).toBeGreaterThan(30_000);
  expect(Safest.inRisk).toBeLessThan(Shortest.inRisk / 2);
});

test("a layer that declares a projection is converted, and the ends stay lon/lat", () => {
  const folder = scratchFolder();
  // Web Mercator's metres: a wall from 0.5° south to 0.5° north.
  const wall = [
    [-100, -55_660],
    [100, -55_660],
    [100, 55_660],
    [-100, 55_660],
    [-100, -55_660],
  ];
  const crs = { type: "name", properties: { name: "EPSG:3857" } };
  const features = [{ type: "Feature", geometry: { type: "Polygon", coordinates: [wall] } }];
  writeFileSync(
    join(folder, "land.json"),
    JSON.stringify({ type: "FeatureCollection", crs, features }),
  );
  const { routes } = marine(
    "--land land.json --from -1,0 --to 1,0 --clearance 0".split(" "),
    folder,
  );
  expect(routes().Shortest.length / (2 * greatCircleDistance(-1, 0, 0, 0.5))).toBeCloseTo(1, 3);
});

test("it replaces its own result, and never a file that it did not write", () => {
  const flags = "--land land.json --from -1,0 --to 1,0".split(" ");
  const folder = ownLayers();
  const out = join(folder, "out/marine");
  mkdirSync(out, { recursive: true });
  const expectKept = (name) => {
    writeFileSync(join(out, name), "mine");
    const { status, stderr, read } = marine(flags, folder);
    expect([status, read(name)]).toEqual([1, "mine"]);
    expect(stderr).toMatch(new RegExp(`${name} would be lost.*--out`));
    rmSync(join(out, name));
  };
  expectKept("report.html");
  expect([marine(flags, folder).status, marine(flags, folder).status]).toEqual([0, 0]);
  expectKept("risk.geojson");
});

test.each([
  ["--lane-width 3furlongs", /--lane-width must be a length/],
  ["--land land.json", /Give both --from and --to/],
  [
    "--land land.json --from 0.6,0.7 --to 1,0",
    /No route. The start \(0.6, 0.7\) is on land.*--snap/,
  ],
  [
    "--land land.json --from -1,0 --to 1,0 --risk-cost 0",
    /cost of the areas of risk must be a positive number/,
  ],
])("%s ends with one message", (flags, message) => {
  const { status, stderr, read } = marine(flags.split(" "), ownLayers());
  expect(status).toBe(1);
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
  expect(() => read("report.html")).toThrow(/ENOENT/);
});
