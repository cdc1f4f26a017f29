import os from "node:os";
import { posix } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { distanceMatrix } from "../src/index.js";
import { defaultThreads, memoryLimit } from "../src/internal/index.js";

const GB = 1e9;

/** A machine of 64 GB with almost none free, on which the process may use 16 processors. */
function machineWith(files) {
  const modules = {
    "node:os": { totalmem: () => 64 * GB, freemem: () => 1e6, availableParallelism: () => 16 },
    "node:fs": {
      readFileSync(path) {
        const text = files[posix.normalize(path).replace("/sys/fs/cgroup/", "")];
        if (text === undefined) throw new Error("ENOENT");
        return `${text}\n`;
      },
    },
  };
  vi.spyOn(process, "getBuiltinModule").mockImplementation((name) => modules[name]);
  vi.spyOn(process, "constrainedMemory").mockReturnValue(0);
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const V1 = "5:memory:/docker/a\n4:cpuset:/\n3:cpu,cpuacct:/docker/a\n0::/";

test.each([
  ["no control groups", {}, 64, 16],
  [
    "v2 without limits",
    { "/proc/self/cgroup": "0::/", "cpu.max": "max 100000", "memory.max": "max" },
    64,
    16,
  ],
  [
    "a v2 container",
    { "/proc/self/cgroup": "0::/", "cpu.max": "150000 100000", "memory.max": 2 * GB },
    2,
    2,
  ],
  [
    "v2 limits on an ancestor",
    {
      "/proc/self/cgroup": "0::/job/step",
      "job/cpu.max": "10000 100000",
      "job/memory.max": 3 * GB,
      "job/step/cpu.max": "400000 100000",
      "job/step/memory.max": "max",
    },
    3,
    1,
  ],
  [
    "a v1 container, whose group is mounted as the root",
    {
      "/proc/self/cgroup": V1,
      "cpu,cpuacct/cpu.cfs_quota_us": 300000,
      "cpu,cpuacct/cpu.cfs_period_us": 100000,
      "memory/memory.limit_in_bytes": GB,
    },
    1,
    3,
  ],
  [
    "v1 without limits",
    {
      "/proc/self/cgroup": V1,
      "cpu,cpuacct/docker/a/cpu.cfs_quota_us": -1,
      "cpu,cpuacct/docker/a/cpu.cfs_period_us": 100000,
      "memory/docker/a/memory.limit_in_bytes": "9223372036854771712",
    },
    64,
    16,
  ],
  [
    "limits above the machine's",
    { "/proc/self/cgroup": "0::/", "cpu.max": "3200000 100000", "memory.max": 99 * GB },
    64,
    16,
  ],
])("the limits follow %s", (_, files, gigabytes, threads) => {
  machineWith(files);
  expect([memoryLimit(), defaultThreads()]).toEqual([gigabytes * GB, threads]);
});

test("a Node that cannot load its modules synchronously still knows the machine", () => {
  const { versions, report } = process;
  vi.stubGlobal("process", { versions, report, constrainedMemory: () => undefined });
  const limits = [memoryLimit(), defaultThreads()];
  vi.unstubAllGlobals();
  expect(limits).toEqual([os.totalmem(), os.cpus().length]);
});

test("a matrix is refused by the cap, and never by the memory that is free", async () => {
  const items = Array(1000).fill(0);
  machineWith({});
  expect((await distanceMatrix(items, () => 1)).values).toHaveLength(499_500);
  machineWith({ "/proc/self/cgroup": "0::/", "memory.max": 3e6 });
  await expect(distanceMatrix(items, () => 1)).rejects.toThrow(/1,000 items needs/);
});
