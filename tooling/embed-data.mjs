// Runs each `*.data.ts`, and embeds its default export as JSON. A program can then use the value
// without loading the modules that it came from.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { transform } from "esbuild";
import { filesIn, writeGenerated } from "./files.mjs";

export async function embedData() {
  for (const source of filesIn("src", /^[^/]+\.data\.ts$/)) {
    // Inside node_modules, it finds the package's dependencies and no watcher finds it.
    const script = `node_modules/${basename(source)}.mjs`;
    writeFileSync(script, (await transform(readFileSync(source, "utf8"), { loader: "ts" })).code);
    const { default: value } = await import(pathToFileURL(script)).finally(() => rmSync(script));
    writeGenerated(source, `typeof import("../${basename(source, ".ts")}.js").default`, value);
  }
}
