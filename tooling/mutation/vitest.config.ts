// Vitest starts afresh for each mutant, so start-up is most of the cost. Only the mutated package is
// loaded from source; the others are loaded as built, and one thread runs all the files.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestModule, type TestSpecification } from "vitest/node";

const root = fileURLToPath(new URL("../..", import.meta.url));
const { MUTATED_PACKAGE: name, MUTATED_TESTS: tests } = process.env;
const repository = process.env.MUTATED_REPOSITORY;

// A run ends at its first failure, so the files go in order of the longest time that each has taken.
const durations = new Map<string, number>();
const durationOf = ({ moduleId }: { moduleId: string }): number => durations.get(moduleId) ?? 0;

function recordDuration(file: TestModule): void {
  durations.set(file.moduleId, Math.max(durationOf(file), file.diagnostic().duration));
}

class QuickestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return files.toSorted((a, b) => durationOf(a) - durationOf(b));
  }
}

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
    reporters: [{ onTestModuleEnd: recordDuration }],
    sequence: { sequencer: QuickestFirst },
    testTimeout: 120_000,
  },
});
