import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { drawn, launchChromium } from "./chromium.js";
import { scratchFolder } from "./command.js";

export { drawn, launchChromium };

/**
 * Opens HTML from a file, with no network, until the current test ends. Returns the `page`, and
 * lists that fill with its console `errors` and the addresses of its `requests`.
 * A request is answered by `respond(url)`, if given, as Playwright's `route.fulfill` options.
 * The other options, such as `viewport` and `colorScheme`, are those of Playwright's `newPage`.
 */
export async function openPage(html, { respond, ...pageOptions } = {}) {
  const file = join(scratchFolder(), "page.html");
  await writeFile(file, html);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({
    viewport: { width: 1280, height: 900 },
    offline: true,
    ...pageOptions,
  });
  const errors = [];
  const requests = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) errors.push(message.text());
  });
  await page.route(/^(?!file:)/, (route) => {
    const url = route.request().url();
    requests.push(url);
    return respond ? route.fulfill(respond(url)) : route.abort();
  });
  await page.goto(pathToFileURL(file).href);
  await drawn(page);
  return { page, errors, requests };
}
