import { openPage } from "@support/browser";
import { boxZone } from "@support/demand";
import { groupColor } from "@trajkit/report";
import { expect, test } from "vitest";
import { probe } from "../../report/test/probe.js";
import { flows, similar } from "../src/index.js";

const NAME = "<img src=x onerror=alert(1)>";
const east = (y) => [
  [0, y],
  [1000, y],
];
const trips = [east(0), east(1), east(2), east(3).reverse()];
const pageOf = (result) => openPage([...result.files()["report.html"]].join(""));

test("the flow map draws both directions, and a place's row leaves only its own flows", async () => {
  const features = [boxZone(NAME, [-9, -9, 9, 9]), boxZone("East", [990, -9, 1010, 9])];
  const { page, errors, requests } = await pageOf(
    await flows(trips, { zones: { type: "FeatureCollection", features } }),
  );
  const map = await probe(page);
  const painted = async (group) => (await map.painted(groupColor(group))).count;
  expect(await painted(0)).toBeGreaterThan(await painted(1));
  expect(await painted(1)).toBeGreaterThan(0);
  expect(await page.locator("tbody tr").first().textContent()).toContain(`${NAME}East3`);

  await page.locator("table").nth(1).locator("tbody tr").nth(1).click();
  await expect.poll(() => painted(0)).toBe(0);
  expect(await painted(1)).toBeGreaterThan(0);
  expect({ errors, requests }).toEqual({ errors: [], requests: [] });
});

test("the report of similar draws the query, and lists its matches in order", async () => {
  const { page, errors } = await pageOf(await similar(trips, { to: "0" }));
  expect((await (await probe(page)).painted("#c2410c")).count).toBeGreaterThan(0);
  const ids = await page.locator("tr[data-map] td:first-child").allTextContents();
  expect({ ids, errors }).toEqual({ ids: ["1", "2", "3"], errors: [] });
});
