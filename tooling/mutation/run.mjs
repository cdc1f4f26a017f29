// Mutation testing: `npm run test:mutation -- [PACKAGE...] [--mutate FILES] [--concurrency N] [--force]`.
// FILES are globs inside the package, such as `src/plan.ts:10-40`. Reports go to out/mutation, and
// a later run repeats only the mutants whose code or tests changed, unless it is forced.
// The packages must be built.
import { parseArgs } from "node:util";
import { Stryker } from "@stryker-mutator/core";

const MIN_SCORE = 80;

const EVERYTHING = { sources: ["src/**/*.ts"], tests: "*" };
const PACKAGES = {
  evaluation: EVERYTHING,
  // Its kernel is WebAssembly, which Stryker cannot mutate.
  forecast: { sources: ["src/*.ts"], tests: "*" },
  pipeline: EVERYTHING,
  // The methods on a distance matrix.
  clustering: {
    sources: [
      "src/{trees,exemplars}/**/*.ts",
      "src/density/{dbscan,hdbscan,on-matrix}.ts",
      "src/{arrays,labels}.ts",
    ],
    tests: "!(*points*|outlines|centres)",
  },
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    mutate: { type: "string", multiple: true },
    concurrency: { type: "string" },
    force: { type: "boolean", default: false },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(PACKAGES);
const unknown = names.find((name) => !Object.hasOwn(PACKAGES, name));
if (unknown) throw new Error(`${unknown} is not one of ${Object.keys(PACKAGES).join(", ")}.`);

for (const name of names) {
  const { sources, tests } = PACKAGES[name];
  // vitest.config.ts, beside this file, reads these in Stryker's own process.
  process.env.MUTATED_PACKAGE = name;
  process.env.MUTATED_TESTS = tests;
  process.env.MUTATED_REPOSITORY = process.cwd();
  // A score under the threshold sets the exit code, and the other packages still run.
  await new Stryker({
    plugins: ["@stryker-mutator/vitest-runner"],
    testRunner: "vitest",
    vitest: { configFile: "tooling/mutation/vitest.config.ts", related: false },
    mutate: (values.mutate ?? sources).map((glob) => `packages/${name}/${glob}`),
    // All that the sandbox needs. Its node_modules are links, which lead to the built packages.
    ignorePatterns: [
      "**",
      "!/{package.json,tsconfig.base.json}",
      "!/tooling/mutation/**",
      "!/tests/support/**",
      `!/packages/${name}/{package.json,tsconfig.json}`,
      `!/packages/${name}/{src,test}/**`,
    ],
    disableTypeChecks: false,
    coverageAnalysis: "perTest",
    incremental: true,
    force: values.force,
    ...(values.concurrency && { concurrency: Number(values.concurrency) }),
    // A timeout counts as a kill, so a busy machine must not cause one. Stryker finds most endless loops
    // much sooner by counting.
    timeoutMS: 30_000,
    thresholds: { high: 90, low: MIN_SCORE, break: MIN_SCORE },
    reporters: ["clear-text", "html", "progress"],
    clearTextReporter: { logTests: false, reportTests: false },
    incrementalFile: `out/mutation/${name}.json`,
    htmlReporter: { fileName: `out/mutation/${name}.html` },
    tempDirName: `out/mutation/sandbox-${name}`,
    cleanTempDir: "always",
  }).runMutationTest();
}
