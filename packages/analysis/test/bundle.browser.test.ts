import { fileURLToPath } from "node:url";
import { launchChromium } from "@support/browser";
import { fanOfTrips, tripsCsv } from "@support/trips";
import { cluster } from "@trajkit/analysis";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";

test("a bundle with no settings clusters a File in a browser, into the same files", async () => {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("../src/index.ts", import.meta.url))],
    bundle: true,
    globalName: "trajkit",
    external: ["node:*"],
    write: false,
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ offline: true });
  await page.addScriptTag({ content: outputFiles[0].text });
  const csv = tripsCsv(fanOfTrips(40));
  const files = await page.evaluate(async (text) => {
    const result = await trajkit.cluster(new File([text], "trips.csv"), { minLength: "1km" });
    return Object.entries(result.files()).map(([name, content]) => [name, [...content].join("")]);
  }, csv);

  const expected = (await cluster({ name: "trips.csv", data: csv }, { minLength: "1km" })).files();
  expect(files.map(([name]) => name)).toEqual(Object.keys(expected));
  expect(Object.fromEntries(files)["labels.csv"]).toBe([...expected["labels.csv"]].join(""));
});
