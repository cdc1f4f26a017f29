// Runs benchmark suites, each in a process of its own: npm run bench -- [SUITE...] [--data DIR]
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { checkChoice } from "@trajkit/geometry/internal";
import { flags, positionals } from "./settings.js";

const folder = fileURLToPath(new URL("suites/", import.meta.url));
const suites = readdirSync(folder).map((file) => file.replace(/\.js$/, ""));
const chosen = positionals.map((name) => checkChoice("The suite", name, suites));
const passedOn = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);

console.log(`${cpus().length} cores, ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const suite of chosen.length > 0 ? chosen : suites) {
  console.log(`\n# ${suite}`);
  const { status } = spawnSync(process.execPath, [`${folder}${suite}.js`, ...passedOn], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
