import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openPage } from "@support/browser";
import { scratchFolder, trajkit } from "@support/command";
import { expect, test } from "vitest";

/** Runs commands on some files, and opens the report that the last one wrote to `out`. */
async function reportOf(files, ...commands) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  for (const command of commands)
    expect(trajkit(command.split(" "), { cwd })).toMatchObject({ status: 0 });
  const html = readFileSync(join(cwd, "out/report.html"), "utf8");
  const opened = await openPage(html, { respond: () => ({ status: 404 }) });
  const texts = (selector) => opened.page.locator(selector).allTextContents();
  return { ...opened, html, texts };
}

/** A lattice of `side` by `side` points, as rows. */
const lattice = (x, y, side, step) =>
  Array.from(
    { length: side * side },
    (_, at) => `${x + step * (at % side)},${y + step * Math.floor(at / side)}`,
  );

/** Six trips on each of these latitudes, 20 minutes each, from 08:00 on. */
function tripsAlong(...latitudes) {
  const rows = latitudes.flatMap((lat) =>
    Array.from({ length: 6 * 21 }, (_, at) => {
      const [trip, step] = [Math.floor(at / 21), at % 21];
      const time = new Date(Date.UTC(2024, 4, 6, 8 + trip, step)).toISOString();
      return `${lat}-${trip},${time},${4 + step / 200},${lat + trip / 1e5},kind ${trip % 2},a private name`;
    }),
  );
  return ["id,time,lon,lat,kind,driver", ...rows].join("\n");
}

test("the legend of 150,000 points counts them all, as the table does", async () => {
  const rows = [...lattice(0, 0, 387, 1), ...lattice(5000, 0, 20, 1)];
  const { texts } = await reportOf(
    { "in.csv": ["x,y", ...rows].join("\n") },
    "points in.csv --method dbscan --radius 1.5 --min-points 3 --out out",
  );
  expect(await texts(".legend button small")).toEqual(["149,769", "400"]);
  expect(await texts("tr[data-map] td:nth-child(2)")).toEqual(["149,769", "400"]);
});

test("on the plane, centres at x = 103.7 and 104 differ", async () => {
  const rows = [...lattice(103.7, 1, 12, 1e-4), ...lattice(104, 1, 10, 1e-4)];
  const { texts } = await reportOf(
    { "in.csv": ["x,y", ...rows].join("\n") },
    "points in.csv --space plane --out out",
  );
  const centres = await texts("tr[data-map] td:nth-child(3)");
  expect(centres.map((x) => Number(x).toFixed(2))).toEqual(["103.70", "104.00"]);
});

test("a cluster that gets no new trip has 0 in the legend", async () => {
  const files = { "old.csv": tripsAlong(52, 52.1), "new.csv": tripsAlong(52) };
  const { texts } = await reportOf(
    files,
    "cluster old.csv -k 2 --out old",
    "cluster new.csv --assign-to old --out out",
  );
  expect((await texts(".legend button small")).sort()).toEqual(["0", "6"]);
});

test("a report has its overlay and a trip's details, and no attribute but `by` and the overlay's names", async () => {
  const properties = { Name: "The depot", owner: "a private owner" };
  const zone = {
    type: "Feature",
    properties,
    geometry: { type: "MultiPoint", coordinates: [[4.05, 52.05]] },
  };
  const { page, html, texts, requests, errors } = await reportOf(
    { "in.csv": tripsAlong(52, 52.1), "depot.geojson": JSON.stringify(zone) },
    "cluster in.csv -k 2 --by kind --overlay depot.geojson --out out",
  );
  expect(html).not.toContain("a private");
  expect(await page.getByLabel("depot.geojson").isChecked()).toBe(true);
  await page.getByRole("searchbox").fill("depot");
  expect(await texts(".search button")).toEqual(["The depot"]);
  await page.getByRole("searchbox").fill("52-3");
  await page.getByRole("searchbox").press("Enter");
  // A tenth of a degree of longitude at 52° is 6.85 km.
  expect(await texts(".card div")).toEqual([
    "Start (UTC)2024-05-06 11:00",
    "End (UTC)2024-05-06 11:20",
    "kindkind 1",
    "Length (km)6.85",
    "Duration (min)20",
  ]);
  expect({ requests, errors }).toEqual({ requests: [], errors: [] });
});
