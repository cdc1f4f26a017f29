import { fanOfTrips, tripsCsv } from "@support/trips";
import { cluster, corridors, flows, points, trips } from "@trajkit/analysis";
import { expect, test } from "vitest";

const input = { name: "trips.csv", data: tripsCsv(fanOfTrips(12)) };
const overlayOf = (coordinates) => ({
  name: "port.geojson",
  data: JSON.stringify({
    type: "Feature",
    properties: { name: "The port" },
    geometry: { type: "Point", coordinates },
  }),
});

test.each(Object.entries({ cluster, corridors, flows, points, trips }))(
  "the report of %s has the overlay and the credit",
  async (_, analysis) => {
    const basemap = "https://tiles.example.org/{z}/{x}/{-y}.png";
    const result = await analysis(input, {
      overlay: overlayOf([1, 2]),
      basemap,
      basemapCredit: "By the provider",
    });
    const page = [...result.files()["report.html"]].join("");
    expect([page.includes("The port"), page.includes("By the provider")]).toEqual([true, true]);
    expect(JSON.stringify(result.summary)).not.toContain("example.org");
  },
);

test.each([
  [{ basemapCredit: "By the provider" }, "`basemapCredit` needs `basemap`"],
  [{ overlay: overlayOf([500_000, 4_000_000]) }, "port.geojson has planar coordinates"],
])("a faulty option of the report is refused: %#", async (options, message) => {
  await expect(trips(input, options)).rejects.toThrow(message);
});
