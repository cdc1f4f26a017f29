// A program that follows a released manual keeps working. This needs the repository's history.
import { execFileSync } from "node:child_process";
import { repository } from "@support/command";
import { testExamples } from "./examples.js";

const RELEASE = "5423d44";

const git = (...args) => execFileSync("git", args, { cwd: repository, encoding: "utf8" });
const pages = git("ls-tree", "-r", "--name-only", RELEASE)
  .split("\n")
  .filter((path) => path.endsWith(".md"));

testExamples(pages, (page) => git("show", `${RELEASE}:${page}`));
