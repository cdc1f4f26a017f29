// A small CSV must not wait for the libraries of other formats.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";

test("of all the libraries, only the parsers of CSV and WKB load with the package", async () => {
  const { metafile } = await build({
    entryPoints: [fileURLToPath(new URL("../src/node/index.ts", import.meta.url))],
    bundle: true,
    packages: "external",
    write: false,
    metafile: true,
    format: "esm",
  });
  const loaded = new Set(Object.values(metafile.outputs).map(({ entryPoint }) => entryPoint));
  for (const file of loaded) {
    for (const { path, kind } of metafile.inputs[file]?.imports ?? [])
      if (kind === "import-statement") loaded.add(path);
  }
  const libraries = [...loaded].filter((path) => !/\.ts$|^(node:|@trajkit|\.)/.test(path));
  expect(libraries.sort()).toEqual(["hyparquet/src/wkb.js", "papaparse/papaparse.min.js"]);
});
