// Writing reports, and how smooth their maps are in a browser without a graphics card.
import { clusterReport, loadAtlas, type Report, renderReport } from "@trajkit/report";
import type { Page } from "playwright-core";
import { simulateTrips } from "trajkit-taxi";
import { chromiumPath, drawn, launchChromium } from "../../../tests/support/chromium.js";
import { bestSeconds, duration, figure, table } from "../measure.js";
import { wanted } from "../settings.js";

/** Returns the making of a cluster report, so that it can be timed. */
async function tripReport(trips: number): Promise<() => Report> {
  const { set, routes } = simulateTrips({ trips });
  const exemplars = Array.from({ length: 20 }, (_, route) => routes.indexOf(route));
  const distances = Float64Array.from(routes, (_, trip) => (trip * 7919) % 1009);
  const atlas = await loadAtlas(set);
  return () =>
    clusterReport({ trajectories: set, labels: routes, exemplars, distances }, { atlas });
}

function pointReport(points: number): () => Report {
  const data = simulateTrips({ trips: points / 8 }).set.coordinates.subarray(0, 2 * points);
  const groups = new Int32Array(points).map((_, point) => point % 20);
  const layers = [{ type: "points", name: "Fixes", data, groups }] as const;
  return () => ({ title: "Points", blocks: [{ type: "map", space: "sphere", layers }] });
}

/** The times between frames while `work` runs, in rising seconds. */
async function frameTimes(page: Page, work: () => Promise<void>): Promise<number[]> {
  const times = await page.evaluateHandle(() => {
    const times: number[] = [];
    const note = (time: number): void => {
      times.push(time);
      requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
    return times;
  });
  await work();
  const stamps = await times.jsonValue();
  return stamps
    .slice(1)
    .map((time, frame) => (time - stamps[frame]) / 1000)
    .sort((a, b) => a - b);
}

async function dragAndZoom(page: Page): Promise<void> {
  await page.mouse.move(400, 500, { steps: 20 });
  await page.mouse.down();
  await page.mouse.move(500, 450, { steps: 30 });
  await page.mouse.up();
  for (let notch = 0; notch < 10; notch++) await page.mouse.wheel(0, -50);
  await drawn(page);
}

if (wanted("writing")) {
  const row = table("Making and writing a report", ["content", "time", "size"]);
  for (const [kind, reportOf] of Object.entries({ trips: tripReport, points: pointReport })) {
    for (const count of [1000, 100_000, 1_000_000]) {
      const make = await reportOf(count);
      const seconds = await bestSeconds(() => renderReport(make()));
      row(
        `${figure(count)} ${kind}`,
        duration(seconds),
        `${figure(renderReport(make()).length / 1e6)} MB`,
      );
    }
  }
}

if (wanted("browser") && chromiumPath()) {
  const row = table("Pointing, dragging and zooming in Chromium", [
    "content",
    "first picture",
    "median frame",
    "95th percentile",
  ]);
  const browser = await launchChromium();
  for (const [name, make] of Object.entries({
    "20,000 trips": await tripReport(20_000),
    "100,000 points": pointReport(100_000),
  })) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, offline: true });
    const html = renderReport(make());
    const opening = await bestSeconds(() => page.setContent(html).then(() => drawn(page)), 1);
    const frames = await frameTimes(page, () => dragAndZoom(page));
    row(
      name,
      duration(opening),
      ...[0.5, 0.95].map((share) => duration(frames[Math.floor(share * frames.length)])),
    );
    await page.close();
  }
  await browser.close();
}
