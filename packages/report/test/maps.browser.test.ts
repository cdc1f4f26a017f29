import { drawn, openPage } from "@support/browser";
import { expect, test } from "vitest";
import { lines, mapOf, pageOf } from "./pages.js";
import { probe } from "./probe.js";

const RED = "#ff0000";
const LAND = "#faf8f1";

async function open(...map) {
  const opened = await openPage(pageOf(mapOf(...map)));
  return { ...opened, map: await probe(opened.page) };
}

const red = (data, more) => lines(data, { color: RED, width: 2, ...more });
const square = (x, y, half) => [
  [x - half, y - half],
  [x + half, y - half],
  [x + half, y + half],
  [x - half, y + half],
];

test("a trip across the antimeridian is one short line", async () => {
  const { map } = await open("sphere", [
    red([
      [
        [179.5, 0],
        [-179.5, 0],
      ],
    ]),
  ]);
  const { left, right } = await map.painted(RED);
  expect(((right - left) * (await map.pixelLength())) / 111_195).toBeCloseTo(1, 2);
  expect(await map.hover(0, 0)).toBe("Lines");
});

test("a trip over the pole is a straight line through it", async () => {
  const pole = { type: "points", name: "Pole", data: [[0, 90]] };
  const { map } = await open("sphere", [
    red([
      [
        [-90, 85],
        [90, 85],
      ],
    ]),
    pole,
  ]);
  const { left, right, top, bottom } = await map.painted(RED);
  const length = Math.hypot(right - left, bottom - top) * (await map.pixelLength());
  expect(length / (10 * 111_195)).toBeCloseTo(1, 1);
  expect(await map.hover(0, 0)).toBe("Pole");
});

test("a long segment bows toward the pole, as its great circle does", async () => {
  // Its highest latitude has the tangent tan 45° / cos 60° = 2.
  const top = {
    type: "points",
    name: "Top",
    data: [[0, 63.435]],
    color: "#0000ff",
    radius: 2,
    opacity: 1,
  };
  const { map } = await open("sphere", [
    red([
      [
        [-60, 45],
        [60, 45],
      ],
    ]),
    top,
  ]);
  const dot = await map.painted("#0000ff");
  expect(Math.abs((await map.painted(RED)).top - (dot.top + dot.bottom) / 2)).toBeLessThan(3);
});

test("coastlines show at ocean scale, on both sides of the antimeridian, and go when near", async () => {
  // From Kamchatka to Alaska.
  const { page, map } = await open("sphere", [
    red([
      [
        [158, 54],
        [-155, 60],
      ],
    ]),
  ]);
  const land = await map.painted(LAND, 2);
  expect(land.left).toBeLessThan(-map.width / 3);
  expect(land.right).toBeGreaterThan(map.width / 3);
  expect(land.count / (map.width * map.height)).toBeGreaterThan(0.1);
  expect(land.count / (map.width * map.height)).toBeLessThan(0.5);
  for (let click = 0; click < 7; click++)
    await page.getByRole("button", { name: "Zoom in" }).click();
  expect(await page.locator(".sea").count()).toBe(0);
});

test.each([
  ["plane", 0],
  ["sphere", 180],
])("on the %s, a polygon keeps its hole in either winding", async (space, x) => {
  const wrap = (ring) => ring.map(([lon, lat]) => [lon > 180 ? lon - 360 : lon, lat]);
  const rings = [wrap(square(x, 0, 2)), wrap(square(x, 0, 0.5))];
  rings[1].push(rings[1].shift());
  const { map } = await open(space, [
    { type: "polygons", name: "Area", data: [rings], color: RED, opacity: 1 },
  ]);
  const { count, left, right } = await map.painted(RED);
  expect(count / (right - left) ** 2).toBeCloseTo(15 / 16, 1);
  expect(await map.hover(0, 0)).toBeUndefined();
  expect(await map.hover(0, map.height / 3)).toBe("Area");
});

test("on the plane y runs upward, in the stated unit, and an arrow points the way", async () => {
  const start = { type: "points", name: "Start", data: Float64Array.of(5e6, 0) };
  const { page, map } = await open(
    "plane",
    [
      red(
        [
          [
            [5e6, 0],
            [5e6, 80],
          ],
        ],
        { arrows: true },
      ),
      start,
    ],
    { unit: "ft" },
  );
  const { top, bottom } = await map.painted(RED);
  expect(await map.hover(0, bottom + 6)).toBe("Start");
  expect(await page.locator(".scale").textContent()).toMatch(/^\d+ ft$/);
  // The last arrowhead lies just before the end, and is narrow at its tip.
  const widths = await page.locator(".picture canvas").evaluate((canvas, from) => {
    const { data } = canvas
      .getContext("2d")
      .getImageData(0, canvas.height / 2 + from, canvas.width, 40);
    const rows = Array(40).fill(0);
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] > 200 && data[at + 1] < 100 && data[at + 3] > 200)
        rows[Math.floor(at / 4 / canvas.width)]++;
    }
    return rows;
  }, top);
  const base = widths.lastIndexOf(Math.max(...widths));
  expect(widths[base - 3]).toBeGreaterThan(widths[base + 3]);
});

test("one point, a trip that never moves, and no data at all are drawn without an error", async () => {
  const { page, errors } = await openPage(
    pageOf(
      mapOf("sphere", [
        red([
          [
            [10, 50],
            [10, 50],
          ],
        ]),
      ]),
      mapOf("sphere", [{ type: "points", name: "Pole", data: [[0, -90]] }]),
      mapOf("plane", [lines([]), { type: "polygons", name: "Empty", data: [[], [[]]] }]),
      mapOf("sphere", []),
      { type: "chart", x: { label: "x" }, y: { label: "y" }, series: [] },
    ),
  );
  expect((await (await probe(page)).painted(RED)).count).toBeGreaterThan(0);
  expect((await page.locator(".scale").allTextContents()).join()).not.toMatch(/NaN|∞/);
  expect(errors).toEqual([]);
});

test("a junk fix far away does not shrink the first view, and a button shows it", async () => {
  const trips = Array.from({ length: 300 }, (_, i) => [
    [8.6, 41.1 + i / 1e4],
    [8.63, 41.1 + i / 1e4],
  ]);
  const { page, map } = await open("sphere", [
    red([
      ...trips,
      [
        [8.6, 41.1],
        [0, 0],
      ],
    ]),
  ]);
  expect(await map.pixelLength()).toBeLessThan(10);
  await page.getByRole("button", { name: "far outside" }).click();
  expect(await map.pixelLength()).toBeGreaterThan(5000);
});

test("panels show each group by itself", async () => {
  const layer = lines(
    [
      [
        [0, 0],
        [1, 0],
      ],
      [
        [0, 1],
        [1, 1],
      ],
      [
        [0, 2],
        [1, 2],
      ],
    ],
    { groups: [1, 0, 1] },
  );
  const { page } = await openPage(
    pageOf(mapOf("plane", [layer], { panels: true, groupNames: ["Few", "Many"] })),
  );
  expect(await page.locator(".panels > div").allTextContents()).toEqual([
    expect.stringMatching(/^Few1/),
    expect.stringMatching(/^Many2/),
  ]);
});

test("20,000 trips are all drawn, and follow a drag before they are drawn again", async () => {
  const trips = Array.from({ length: 20_000 }, (_, trip) =>
    Array.from({ length: 30 }, (_, step) => [step * 500, trip + 100 * Math.sin(step + trip)]),
  );
  const { page, map, errors } = await open("plane", [
    lines(trips, { color: RED, labels: trips.map((_, i) => `trip ${i}`) }),
  ]);
  const before = await map.painted(RED);
  expect(Math.abs(/\d+/.exec(await map.hover(0, 0))[0] - 10_000)).toBeLessThan(200);

  await map.dragTo(50, 0);
  const left = async () => (await map.painted(RED, 12, { settled: false })).left;
  await expect.poll(left).toBe(before.left + 50);
  await page.mouse.up();
  await drawn(page);
  expect((await map.painted(RED)).left).toBe(before.left + 50);
  expect(errors).toEqual([]);
});

test("a chart names its axes and series, and shows a value under the pointer", async () => {
  const series = [
    {
      name: "<b>One</b>",
      points: [
        [1, 10],
        [2, 1000],
      ],
    },
    { name: "Two", points: [[1.5, 100]], style: "dots" },
  ];
  const chart = { type: "chart", x: { label: "K" }, y: { label: "Time (s)", log: true }, series };
  const { page, errors } = await openPage(pageOf(chart));
  for (const text of ["<b>One</b>", "Two", "Time (s)"])
    expect(await page.locator(".chart").textContent()).toContain(text);
  await page.locator("circle").hover();
  await expect
    .poll(() => page.locator('[aria-label="tip"]').textContent())
    .toContain("Time (s): 100");
  expect(errors).toEqual([]);
});
