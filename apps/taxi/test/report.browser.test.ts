import { openPage } from "@support/browser";
import { expect, test } from "vitest";
import { runApp } from "./app.js";

const lettered = (figure, letters) => [...letters].map((letter) => `figure-${figure}${letter}`);

test("the simulated city's report has every figure, offline and with no console error", async () => {
  const { stdout, read } = runApp();
  expect(stdout).toContain("2,800 trips from a simulated city (seed 1)");
  const { page, errors, requests } = await openPage(read("report.html"));

  for (const id of ["figure-6", ...lettered(10, "ab"), ...lettered(11, "ab")]) {
    const inked = await page
      .locator(`#${id} canvas`)
      .first()
      .evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((value, at) => at % 4 === 3 && value > 0).length / (data.length / 4);
      });
    expect(inked, id).toBeGreaterThan(0.03);
    expect(await page.locator(`#${id} figcaption`).textContent()).toContain("a simulated city");
  }
  expect(await page.locator("#figure-11a canvas").count()).toBe(20);

  const charts = [
    ...lettered(7, "abcde").map((id) => [id, 4]),
    ...[8, 9].flatMap((figure) => lettered(figure, "abde")).map((id) => [id, 6]),
  ];
  for (const [id, curves] of charts) {
    expect(await page.locator(`#${id} [aria-label="line"] path`).count(), id).toBe(curves);
    expect(await page.locator(`#${id} [aria-label="x-axis label"]`).textContent()).toBe(
      "Number of clusters, K",
    );
    expect(await page.locator(`#${id} [aria-label="y-axis label"]`).textContent()).toMatch(
      /\(.+\)/,
    );
  }
  expect(await page.locator('#forecast [aria-label="line"] path').count()).toBe(4);
  expect(await page.locator("#times circle").count()).toBe(18);
  for (const id of ["table-6", "figure-8c", "figure-9c", "recovery"]) {
    expect(await page.locator(`#${id} tbody tr`).count(), id).toBe(6);
  }
  expect(await page.locator("#table-6").textContent()).toContain("another machine");
  expect(await page.locator("#claims mark").count()).toBe(18);
  expect(await page.locator("main").innerText()).not.toMatch(/NaN|undefined/);
  expect({ errors, requests }).toEqual({ errors: [], requests: [] });
});
