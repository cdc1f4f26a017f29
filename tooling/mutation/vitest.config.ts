// Vitest starts afresh for each mutant, so start-up is most of the cost. Only the mutated package is
// loaded from source; the others are loaded as built, and one thread runs all the files.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL("../..", import.meta.url));
const { MUTATED_PACKAGE: name, MUTATED_TESTS: tests } = process.env;
const repository = process.env.MUTATED_REPOSITORY;

export default defineConfig({
  root,
  resolve: {
    alias: [
      { find: /^@support\/(.*)$/, replacement: `${root}tests/support/$1.ts` },
      {
        find: new RegExp(`^@trajkit/${name}(/[\\w-]+)?$`),
        replacement: `${root}packages/${name}/src$1/index.ts`,
      },
      {
        find: /^@trajkit\/([\w-]+)(\/[\w-]+)?$/,
        replacement: `${repository}/packages/$1/dist$2/index.js`,
      },
    ],
  },
  test: {
    include: [`packages/${name}/test/${tests}.test.ts`],
    exclude: ["**/*.*.test.ts"],
    setupFiles: ["tooling/mutation/setup.ts"],
    server: { deps: { external: [/\/dist\//] } },
    isolate: false,
    testTimeout: 120_000,
  },
});
