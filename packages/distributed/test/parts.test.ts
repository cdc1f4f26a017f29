import { once } from "node:events";
import { createServer } from "node:net";
import { inspect } from "node:util";
import { listWorkers, redisRunner, startWorker } from "@trajkit/distributed";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addressOf } from "../src/address.js";
import { decodeResult, encodeResult } from "../src/protocol.js";
import { TileWindow } from "../src/window.js";

const tilesOf = (count, size) =>
  Array.from({ length: count }, (_, k) => ({ start: k * size, end: (k + 1) * size }));

test("in any order of arrival, each tile is taken once and none is ordered far ahead of the oldest", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 80 }),
      fc.integer({ min: 1, max: 4 }),
      fc.infiniteStream(fc.nat()),
      (count, threads, picks) => {
        const window = new TileWindow(tilesOf(count, 5));
        const out = [];
        let taken = 0;
        while (!window.finished) {
          out.push(...window.advance(threads));
          expect(window.pending()).toEqual(out);
          expect(out.at(-1) - out[0]).toBeLessThan(6 * threads);
          const [index] = out.splice(picks.next().value % out.length, 1);
          expect([window.accept(index, 5), window.accept(index, 5)]).toEqual([true, false]);
          taken++;
        }
        expect(taken).toBe(count);
      },
    ),
  );
});

test("however many threads there are, 256 MiB of tiles are out at most", () => {
  expect(new TileWindow(tilesOf(1000, 2 ** 20)).advance(500)).toHaveLength(32);
});

test("values of the wrong length are refused", () => {
  expect(() => new TileWindow(tilesOf(2, 5)).accept(1, 4)).toThrow("fit no tile");
});

test("values keep every bit, at any alignment of the reply", () => {
  const values = Float64Array.of(-0, 5e-324, Math.PI, Infinity);
  const shifted = Buffer.concat([Buffer.alloc(3), encodeResult({ index: 7, values })]).subarray(3);
  expect(decodeResult(shifted)).toEqual({ index: 7, values });
});

test("an address is labelled by its host and port alone", () => {
  expect(addressOf("rediss://me:hunter2@localhost/3")).toMatchObject({
    label: "localhost:6379",
    database: 3,
  });
});

test.each([
  "localhost:6379",
  "http://:hunter2@localhost",
  "redis://:hunter2/x@localhost",
  "redis://hunter2:123/4@localhost",
  "redis://hunter2:1#4@localhost",
  "redis://:hunter2%@localhost",
  "redis://localhost?password=hunter2",
  "redis://",
  "",
])("%j is refused without being quoted", (url) => {
  expect(() => addressOf(url)).toThrow("A Redis URL is");
  expect.assertions(2);
  try {
    addressOf(url);
  } catch (error) {
    expect(inspect(error)).not.toMatch("hunter2");
  }
});

test("an unknown option is refused before any connection is made", async () => {
  const unknown = { code: "unknown-option" };
  expect(() => redisRunner("", { patience: 5 })).toThrow(expect.objectContaining(unknown));
  await expect(startWorker("", [], { thread: 2 })).rejects.toMatchObject(unknown);
  await expect(listWorkers("", { threads: 2 })).rejects.toMatchObject(unknown);
});

test("an abort ends a job that is still waiting for its connection", async () => {
  const controller = new AbortController();
  // It never answers, so the TLS handshake does not end.
  const server = createServer((socket) => {
    socket.resume();
    controller.abort(new Error("enough"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const run = redisRunner(`rediss://127.0.0.1:${server.address().port}`);
  await expect(run({}, tilesOf(1, 1), () => {}, controller.signal)).rejects.toThrow("enough");
  await once(server.close(), "close");
});
