import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@support/command";
import {
  checkOutputs,
  checkResultFolder,
  writeFileAtomically,
  writeFolderAtomically,
} from "@trajkit/io/node";
import { expect, test } from "vitest";

const BUILT = new URL("../dist/node/index.js", import.meta.url).href;

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
const script = (body) => [
  "--input-type=module",
  "-e",
  `import * as io from ${JSON.stringify(BUILT)}; ${body}`,
];

const EARLIER = { "a.txt": "old a", "b.txt": "old b", "mine.txt": "mine" };

function* failing() {
  yield "half";
  throw new Error("broken");
}

test("a folder's results are replaced, and other files left", async () => {
  const folder = folderWith(EARLIER);
  await writeFolderAtomically(folder, {
    "a.txt": ["new ", Buffer.from("a")],
    "c.txt": "c",
  });
  expect(contentsOf(folder)).toEqual({ ...EARLIER, "a.txt": "new a", "c.txt": "c" });
});

test("a failure in the last file leaves earlier results whole, and no new folder", async () => {
  const folder = folderWith(EARLIER);
  for (const target of [folder, join(folder, "new/deeper")]) {
    await expect(
      writeFolderAtomically(target, { "a.txt": "new", "b.txt": failing() }),
    ).rejects.toThrow("broken");
  }
  expect(contentsOf(folder)).toEqual(EARLIER);
});

test.skipIf(process.platform === "win32")(
  "Ctrl-C in the middle leaves earlier results whole, and nothing else",
  async () => {
    const folder = folderWith(EARLIER);
    const child = spawn(
      process.execPath,
      script(`
    async function* slow() { yield "half"; console.log("writing"); await new Promise((go) => setTimeout(go, 60000)); }
    await io.writeFolderAtomically(${JSON.stringify(folder)}, { "a.txt": "new", "b.txt": slow() });`),
    );
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect(contentsOf(folder)).toEqual(EARLIER);
  },
);

test.skipIf(process.platform === "win32")(
  "running out of room is a message, and leaves earlier results whole",
  () => {
    const folder = folderWith(EARLIER);
    const write = `await io.writeFolderAtomically(${JSON.stringify(folder)}, { "a.txt": "new", "b.txt": ["x".repeat(1e6)] }).catch((error) => console.log(error.message))`;
    const { stdout } = spawnSync("sh", [
      "-c",
      'ulimit -f 8; exec "$@"',
      "sh",
      process.execPath,
      ...script(write),
    ]);
    expect(`${stdout}`).toMatch(/Cannot write .*b\.txt: file too large/);
    expect(contentsOf(folder)).toEqual(EARLIER);
  },
);

test("writing goes through a link, and a private file stays private", async () => {
  const folder = folderWith(EARLIER);
  chmodSync(join(folder, "a.txt"), 0o600);
  symlinkSync("a.txt", join(folder, "link"));
  await writeFileAtomically(join(folder, "link"), "new");
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  expect([contentsOf(folder)["a.txt"], statSync(join(folder, "a.txt")).mode & 0o777]).toEqual([
    "new",
    0o600,
  ]);
});

test("an output that is an input, a folder, or under a file is refused beforehand", () => {
  const folder = folderWith(EARLIER);
  const file = join(folder, "a.txt");
  expect(() => checkOutputs([file], [`${folder}/./a.txt`])).toThrow(/also an input/);
  expect(() => checkOutputs([file], [folder])).toThrow(/also an input/);
  expect(() => checkOutputs([folder])).toThrow(/is a folder/);
  expect(() => checkOutputs([join(file, "x/y")])).toThrow(/is a file, not a folder/);
});

test("a rewritten file keeps permissions that the umask would take away", async () => {
  const file = join(folderWith(EARLIER), "a.txt");
  chmodSync(file, 0o666);
  await writeFileAtomically(file, "new");
  expect(statSync(file).mode & 0o777).toBe(0o666);
});

test("writing to a dangling link makes its target, and keeps the link", async () => {
  const folder = folderWith({});
  symlinkSync("deep/target.txt", join(folder, "link"));
  await writeFileAtomically(join(folder, "link"), "new");
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  expect(contentsOf(join(folder, "deep"))).toEqual({ "target.txt": "new" });
});

test("two outputs that reach one file are refused, whether or not it exists", () => {
  const folder = folderWith(EARLIER);
  const at = (name) => join(folder, name);
  symlinkSync("new.txt", at("dangling"));
  symlinkSync(folder, at("same-folder"));
  linkSync(at("a.txt"), at("hard"));
  for (const pair of [
    ["new.txt", "dangling"],
    ["new.txt", "same-folder/new.txt"],
    ["a.txt", "hard"],
  ]) {
    expect(() => checkOutputs(pair.map(at)), `${pair}`).toThrow(/same file/);
  }
  expect(() => checkOutputs(["a.txt", "b.txt", "new.txt"].map(at))).not.toThrow();
});

test("a loop of links is a message", () => {
  const loop = join(folderWith({}), "loop");
  symlinkSync(loop, loop);
  expect(() => checkOutputs([loop])).toThrow(/Cannot write .*loop: too many symbolic links/);
});

const KIND = {
  name: "survey",
  files: ["labels.csv", "summary.json"],
  marker: ["summary.json", /survey/],
};
const summaryOf = (kind) => JSON.stringify({ format: `trajkit-${kind}` }, null, 2);

test.each([
  ["nothing of the result", { "notes.txt": "mine" }],
  ["an earlier result", { "labels.csv": "id,cluster\na,0\n", "summary.json": summaryOf("survey") }],
  ["what is left of one", { "summary.json": summaryOf("survey") }],
])("a folder with %s may be written", (_, files) => {
  expect(() => checkResultFolder(folderWith(files), KIND)).not.toThrow();
});

test.each([
  ["the user's labels", { "labels.csv": "id,cluster\na,0\n" }],
  ["the user's summary", { "summary.json": '{ "survey": 1 }' }],
  [
    "labels that the user has added to",
    { "labels.csv": "id,cluster,note\n", "summary.json": summaryOf("survey") },
  ],
  ["a result of another kind", { "summary.json": summaryOf("other") }],
])("a folder with %s is refused", (_, files) => {
  expect(() => checkResultFolder(folderWith(files), KIND)).toThrow(
    expect.objectContaining({ code: "output-conflict" }),
  );
});
