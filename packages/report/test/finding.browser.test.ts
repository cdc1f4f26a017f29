import { openPage } from "@support/browser";
import { expect, test } from "vitest";
import { HOSTILE, lines, mapOf, pageOf } from "./pages.js";
import { probe } from "./probe.js";

const TEXT = "#1b2330";
const NOON = Date.UTC(2024, 4, 6, 12) / 1000;

/** 2,000 short trips on a grid; each starts an hour after the last, and lasts half an hour. */
async function open() {
  const numbers = Array.from({ length: 2000 }, (_, trip) => trip);
  const trips = numbers.map((trip) => {
    const [x, y] = [100 * (trip % 50), 100 * Math.floor(trip / 50)];
    return [
      [x, y],
      [x + 80, y],
    ];
  });
  const layer = lines(trips, {
    color: "#ff0000",
    width: 2,
    labels: numbers.map((trip) => `trip ${trip}`),
    groups: numbers.map((trip) => Number(trip >= 1990)),
    attributes: { Kind: numbers.map((trip) => (trip < 50 ? HOSTILE : "tug")), Length: numbers },
    periods: {
      starts: numbers.map((trip) => NOON + 3600 * trip),
      ends: numbers.map((trip) => NOON + 3600 * trip + 1800),
    },
  });
  const table = (id, link) => ({
    type: "table",
    id,
    columns: ["Name"],
    rows: [["Row"]],
    link: { map: "map", ...link },
  });
  const opened = await openPage(
    pageOf(
      mapOf("plane", [layer], { id: "map" }),
      table("item", { items: ["trip 7"] }),
      table("group", { groups: [1] }),
    ),
  );
  return { ...opened, map: await probe(opened.page), card: opened.page.locator(".card") };
}

async function expectMarkedInMiddle(map) {
  const { left, right, top, bottom } = await map.painted(TEXT, 4);
  expect(right - left).toBeGreaterThan(map.width / 4);
  expect(Math.hypot(left + right, top + bottom)).toBeLessThan(6);
}

test("a search for 1234 finds that trip, shows it large, and gives its details", async () => {
  const { page, map, card, errors } = await open();
  const search = page.getByRole("searchbox");
  await search.fill("no such trip");
  expect(await page.locator(".search").textContent()).toContain("Nothing on this map matches.");
  await search.fill("TRIP 123");
  expect(await page.locator(".search button").first().textContent()).toBe("trip 123");
  await search.fill("1234");
  await search.press("Enter");
  await expectMarkedInMiddle(map);
  expect(await map.hover(0, 0)).toContain("trip 1234");
  // 1,234 hours are 51 days and 10 hours.
  expect(await card.locator("div").allTextContents()).toEqual([
    "Start (UTC)2024-06-26 22:00",
    "End (UTC)2024-06-26 22:30",
    "Kindtug",
    "Length1,234",
  ]);
  expect(errors).toEqual([]);
});

test("a table's row brings its item or its group into view, with its name", async () => {
  const { page, map, card } = await open();
  await page.locator("#item tbody tr").click();
  await expectMarkedInMiddle(map);
  expect(await card.locator("b").textContent()).toBe("trip 7");
  expect(await card.textContent()).toContain(HOSTILE);

  await page.locator("#group tbody tr").click();
  const { left, right } = await map.painted("#ff0000");
  expect((right - left) * (await map.pixelLength())).toBeCloseTo(980, -1);
  expect(right - left).toBeGreaterThan(0.8 * map.width);
  expect(await card.locator("b").textContent()).toBe("Cluster 1");
});

test("a click on a trip shows its details, until Escape", async () => {
  const { page, map, card } = await open();
  const { left, top } = await map.painted("#ff0000");
  await map.click(left + 4, top);
  expect(await card.locator("b").textContent()).toBe("trip 1950");
  await page.keyboard.press("Escape");
  expect(await card.isVisible()).toBe(false);
});

test("filters by text, by number and by time leave only the trips that pass them all", async () => {
  const { page, map } = await open();
  const status = page.locator(".filtered");
  const rowsDrawn = async () => {
    const { top, bottom } = await map.painted("#ff0000");
    return 1 + Math.round(((bottom - top) * (await map.pixelLength())) / 100);
  };
  await page.getByText("Filter", { exact: true }).click();
  expect(await rowsDrawn()).toBe(40);
  await page.getByLabel("Kind").selectOption(HOSTILE);
  expect([await status.textContent(), await rowsDrawn()]).toEqual([
    "Lines: 50 of 2,000 pass the filter.",
    1,
  ]);
  await page.getByLabel("Kind").selectOption("All");
  await page.getByLabel("Length at most").fill("499");
  expect([await status.textContent(), await rowsDrawn()]).toEqual([
    "Lines: 500 of 2,000 pass the filter.",
    10,
  ]);
  // Trip 400 is under way at this time.
  await page.getByLabel("From").fill(`${NOON + 3600 * 400 + 900}`);
  expect([await status.textContent(), await rowsDrawn()]).toEqual([
    "Lines: 100 of 2,000 pass the filter.",
    2,
  ]);
});
