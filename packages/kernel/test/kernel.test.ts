import { pack } from "@trajkit/geometry";
import { main } from "assemblyscript/asc";
import { beforeAll, expect, test, vi } from "vitest";
import { sspd } from "../../shape/src/index.js";
import {
  checkPointCount,
  defineDistance,
  instantiate,
  KernelInstance,
  lazyModule,
  reserve,
} from "../src/index.js";

// The least that a kernel exports. Its distance spells out what it was given.
const SOURCE = `
let top: usize = 1024;
let digits: f64 = 0;
export function allocate(count: usize, size: usize): usize { const at = top; top += (count * size + 15) & ~15; return at; }
export function mark(): usize { return top; }
export function release(marked: usize): void { top = marked; }
export function lastFault(): i32 { return 0; }
export function configure(a: f64, b: f64, c: f64, d: f64, e: f64): void { digits = (((a * 10 + b) * 10 + c) * 10 + d) * 10 + e; }
export function prepare(coordinates: usize, count: i32, times: usize): usize { return times ? times : coordinates; }
export function measure(track: usize, others: usize, count: i32, results: usize): void {
  if (load<f64>(track) < 0) unreachable();
  store<f64>(results, digits * 100 + load<f64>(track) * 10 + load<f64>(load<usize>(others)));
}`;

let code = "";
beforeAll(async () => {
  await main(["probe.ts", "--outFile", "probe.wasm", "--runtime", "stub", "--initialMemory", "1"], {
    readFile: (name) => (name === "probe.ts" ? SOURCE : null),
    writeFile: (_, contents) => {
      code = Buffer.from(contents).toString("base64");
    },
  });
});

const define = (more) =>
  defineDistance({
    name: "spelt",
    code: { plane: code, sphere: code },
    unit: "none",
    options: { last: { kind: "integer", help: "the last digit", min: 1, max: 9 } },
    parameters: ({ last = 5 }) => [1, 2, 3, 4, last],
    bounds: () => ({}),
    ...more,
  });

test("a kernel gets any number of parameters, anew for each pair, and the pair in order", () => {
  const spelt = define();
  expect([spelt([[6, 0]], [[7, 0]]), spelt([[7, 0]], [[6, 0]], { last: 9 })]).toEqual([
    1234567, 1234976,
  ]);
  expect(spelt.name).toBe("spelt");
});

test("times reach the kernel only when the distance uses them", () => {
  const pair = [[[6, 0, 8]], [[7, 0, 9]]];
  expect([define()(...pair), define({ usesTimes: () => true })(...pair)]).toEqual([
    1234567, 1234589,
  ]);
});

test.each([0, 10, 1.5, Infinity, "3"])("an option's description refuses %s", (last) => {
  expect(() => define()([[0, 0]], [[0, 0]], { last })).toThrow(
    /`last` must be a whole number from 1 to 9/,
  );
});

test("a trap that is no fault of the input is passed on as it is", () => {
  expect(() => define()([[-1, 0]], [[0, 0]])).toThrow(WebAssembly.RuntimeError);
});

test("single pairs share an instance, until one makes it large", () => {
  const line = (length, y) => Array.from({ length }, (_, x) => [x, y]);
  sspd(line(2, 0), line(2, 1));
  const { Instance } = WebAssembly;
  let started = 0;
  vi.spyOn(WebAssembly, "Instance").mockImplementation(
    new Proxy(Instance, { construct: (_, given) => ++started && new Instance(...given) }),
  );
  const results = [100, 1_000_000, 100, 100].map((length) => [
    sspd(line(length, 0), line(2, 0)) > 0,
    started,
  ]);
  vi.restoreAllMocks();
  expect(results).toEqual([0, 0, 1, 1].map((count) => [true, count]));
});

test("an instance's views follow its memory as it grows, and a reset frees everything", () => {
  const instance = new KernelInstance(sspd.kernel.module("plane"));
  const first = instance.allocate(1, 8);
  instance.doubles[first / 8] = 42;
  instance.words[first / 4 + 2] = 7;
  const last = instance.allocate(1e6, 8) + 8 * (1e6 - 1);
  expect([
    instance.doubles[first / 8],
    instance.words[first / 4 + 2],
    instance.doubles[last / 8],
  ]).toEqual([42, 7, 0]);
  expect(instance.reset([1]).allocate(1, 8)).toBe(first);
});

test("a fault in a kernel names the trajectory, and has a code", () => {
  const instance = new KernelInstance(sspd.kernel.module("sphere"));
  const set = {
    ...pack(
      [
        [
          [0, 0],
          [180, 0],
        ],
      ],
      { space: "sphere" },
    ),
    ids: ["ferry"],
  };
  expect(() => instance.load(set, 0)).toThrow(
    expect.objectContaining({
      code: "invalid-data",
      message: expect.stringMatching(/^Trajectory ferry steps/),
    }),
  );
  expect(() => instance.allocate(2 ** 30, 8)).toThrow(
    expect.objectContaining({ code: "limit-exceeded" }),
  );
});

test("a job may have 20 million points, and no more", () => {
  expect(() => checkPointCount(20_000_000)).not.toThrow();
  expect(() => checkPointCount(20_000_001)).toThrow(/20,000,001 points/);
});

test("a module is compiled on first use, and once", () => {
  expect(lazyModule("AAAA")).toThrow(WebAssembly.CompileError);
  const module = lazyModule(code);
  expect(module()).toBe(module());
});

test("reserve grows memory to whole pages, and only when needed", () => {
  const { memory } = instantiate(lazyModule(code)());
  const pages = [65_536, 65_537, 10].map((bytes) => {
    reserve(memory, bytes);
    return memory.buffer.byteLength / 65_536;
  });
  expect(pages).toEqual([1, 2, 2]);
});
