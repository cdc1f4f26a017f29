// Runs the programs that write the files, in one folder for a whole test file.
import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

const PYTHON = process.env.TRAJKIT_PYTHON ?? "python3";

export function workFolder() {
  const folder = mkdtempSync(join(tmpdir(), "trajkit-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  // LibreOffice needs a home of its own. A missing program throws.
  const env = { ...process.env, TZ: "UTC", HOME: folder };
  const run = (command, input) => execSync(command, { cwd: folder, env, input, stdio: "pipe" });
  return {
    run,
    at: (name) => join(folder, name),
    write: (name, content) => writeFileSync(join(folder, name), content),
    python: (script) => run(`"${PYTHON}" -`, script),
  };
}
