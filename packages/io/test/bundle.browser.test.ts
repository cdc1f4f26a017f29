import { fileURLToPath } from "node:url";
import { launchChromium } from "@support/browser";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { packedSamples } from "./binary-samples.js";
import { pickleOf, SAMPLES, TRACKS } from "./samples.js";

test("a bundle with no settings reads every format from a File in a browser", async () => {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("../src/index.ts", import.meta.url))],
    bundle: true,
    globalName: "io",
    write: false,
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ offline: true });
  await page.addScriptTag({ content: outputFiles[0].text });
  const numbersIn = (data) =>
    page.evaluate(
      async (bytes) => [
        ...(await io.readTrajectories(new File([Uint8Array.from(bytes)], "tracks"))).set
          .coordinates,
      ],
      [...Buffer.from(data)],
    );

  const numbers = Object.values(TRACKS).flat(2);
  for (const sample of Object.values(SAMPLES)) expect(await numbersIn(sample)).toEqual(numbers);
  for (const [name, sample] of Object.entries(await packedSamples()))
    expect(await numbersIn(sample), name).toEqual(numbers.map((value) => expect.closeTo(value, 6)));
  expect(await numbersIn(pickleOf(TRACKS.a))).toEqual(TRACKS.a.flat());
  expect(await numbersIn(`x,y\n${"1,2\n".repeat(40_000)}`)).toEqual(
    Array(40_000).fill([1, 2]).flat(),
  );
});
