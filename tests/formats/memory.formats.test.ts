// A compressed table is streamed: its size does not show in the memory that reading it takes.
import { randomBytes } from "node:crypto";
import { appendFileSync } from "node:fs";
import { runNode, TRAJKIT } from "@support/command";
import { expect, test } from "vitest";
import { workFolder } from "./programs.js";

const { run, at, write } = workFolder();
/** A tenth of the file: the decoder itself, and its output that is not yet garbage collected. */
const ALLOWANCE_MEGABYTES = 100;
// maxRSS would start at the size of the test's own process.
const REPORT_STATUS = `data:text/javascript,import { readFileSync } from "node:fs";
  process.on("exit", () => console.error(readFileSync("/proc/self/status", "utf8")));`;

function inspect(name) {
  const env = { ...process.env, NODE_OPTIONS: `--import=${encodeURI(REPORT_STATUS)}` };
  const { stdout, stderr } = runNode(TRAJKIT, ["inspect", at(name), "--json"], { env });
  return { points: JSON.parse(stdout).points, megabytes: /VmHWM:\s*(\d+)/.exec(stderr)[1] / 1000 };
}

test("1 GB of CSV in a zip or in zstd takes the memory of the plain file", () => {
  // Long rows keep the test short, and leave few points to hide a leak behind.
  const remark = randomBytes(5000).toString("hex");
  write("big.csv", "id,lon,lat,remark\n");
  for (let track = 0; track < 100; track++) {
    const rows = Array.from(
      { length: 1000 },
      (_, fix) => `t${track},${fix / 1e3},${track / 1e2},${remark}\n`,
    );
    appendFileSync(at("big.csv"), rows.join(""));
  }
  run("zip -1 big.zip big.csv && zstd -1 big.csv");
  const plain = inspect("big.csv");
  for (const name of ["big.zip", "big.csv.zst"]) {
    const { points, megabytes } = inspect(name);
    expect(points).toBe(100_000);
    expect(megabytes, name).toBeLessThan(plain.megabytes + ALLOWANCE_MEGABYTES);
  }
});
