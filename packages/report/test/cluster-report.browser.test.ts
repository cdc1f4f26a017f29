import { openPage } from "@support/browser";
import { groupColor } from "@trajkit/report";
import { expect, test } from "vitest";
import { HOSTILE, smallReport } from "./pages.js";
import { probe } from "./probe.js";

async function open(options, respond) {
  const opened = await openPage(smallReport(options), { respond });
  const map = await probe(opened.page);
  const shownGroups = async () => {
    const found = [await map.painted(groupColor(0)), await map.painted(groupColor(1))];
    return [0, 1].filter((group) => found[group].count > 0);
  };
  return { ...opened, map, shownGroups };
}

test("the report shows its map, tables and curve offline, with no error or request", async () => {
  const { page, errors, requests, shownGroups } = await open();
  expect(await shownGroups()).toEqual([0, 1]);
  expect(await page.locator("#cluster-table tbody tr").count()).toBe(2);
  expect(await page.locator("#outliers tbody tr").count()).toBe(4);
  const chart = await page.locator("#choice-of-k svg").textContent();
  for (const label of ["Number of clusters, K", "Spread (m)", "K = 2"])
    expect(chart).toContain(label);
  expect({ errors, requests }).toEqual({ errors: [], requests: [] });
});

test("the scale bar is true, also after zooming by button and by wheel", async () => {
  const { page, map } = await open();
  const first = await map.pixelLength();
  const { left, right } = await map.painted(groupColor(-1));
  expect(((right - left) * first) / (0.02 * 111_195)).toBeCloseTo(1, 2);

  await page.getByRole("button", { name: "Zoom in" }).click();
  expect(first / (await map.pixelLength())).toBeCloseTo(2, 2);
  await page.mouse.move(...map.at(0, 0));
  await page.mouse.wheel(0, -500);
  await expect.poll(async () => first / (await map.pixelLength())).toBeCloseTo(4, 1);
  await page.getByRole("button", { name: "Reset the view" }).click();
  expect((await map.pixelLength()) / first).toBeCloseTo(1, 6);
});

test("dragging moves the trips with the pointer, and isolates nothing", async () => {
  const { page, map, shownGroups } = await open();
  const before = await map.painted(groupColor(-1));
  await map.dragTo(20, 30);
  await page.mouse.up();
  expect(await map.painted(groupColor(-1))).toMatchObject({
    left: before.left + 20,
    top: before.top + 30,
  });
  expect(await map.hover(20, 30)).toContain("middle");
  expect(await shownGroups()).toEqual([0, 1]);
});

test("pointing at a trip shows its id, which stays text", async () => {
  const { page, map, errors } = await open({ title: HOSTILE, notes: [HOSTILE] });
  const thousandth = 111.195 / (await map.pixelLength());
  expect(await map.hover(0, 0)).toBe("middle\nCluster 1 · Trips");
  expect(await map.hover(0, 3 * thousandth)).toBe(`${HOSTILE}\nCluster 0 · Trips`);
  expect(await map.hover(0, 1.5 * thousandth)).toBeUndefined();
  expect(await page.title()).toBe(HOSTILE);
  expect(await page.locator("#outliers td").allTextContents()).toContain(HOSTILE);
  expect(await page.locator("img").count()).toBe(0);
  expect(errors).toEqual([]);
});

test("a click on a trip, the legend or the table isolates its cluster, and another undoes it", async () => {
  const { page, map, shownGroups } = await open();
  const entry = page.getByRole("button", { name: "Cluster 1" });
  const row = page.locator("#cluster-table tbody tr").first();

  await map.click(0, 0);
  expect(await shownGroups()).toEqual([1]);
  expect(await entry.getAttribute("aria-pressed")).toBe("true");
  await map.click(0, 80);
  expect(await shownGroups()).toEqual([0, 1]);

  await entry.click();
  expect(await shownGroups()).toEqual([1]);
  await row.click();
  expect(await shownGroups()).toEqual([0]);
  expect(await row.getAttribute("aria-current")).toBe("true");
  await row.press("Enter");
  expect(await shownGroups()).toEqual([0, 1]);
});

test("an outlier's row picks that trip out on the map", async () => {
  const { page, map, shownGroups } = await open();
  await page.locator("#outliers tbody tr", { hasText: "middle" }).click();
  expect(await shownGroups()).toEqual([1]);
  const marked = await map.painted("#1b2330", 4);
  expect(marked.count).toBeGreaterThan(map.width / 2);
  expect(Math.abs(marked.top + marked.bottom)).toBeLessThan(3);
});

test("the legend switches layers on and off", async () => {
  const { page, map, shownGroups } = await open();
  await page.getByLabel("Trips").uncheck();
  await page.getByLabel("Exemplars").uncheck();
  expect(await shownGroups()).toEqual([]);
  expect((await map.painted("#111418")).count).toBe(0);
  await page.getByLabel("Outliers").check();
  expect((await map.painted("#111418")).count).toBeGreaterThan(100);
});
