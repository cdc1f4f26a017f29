#!/usr/bin/env node
// Nothing here loads a library until a command runs. Commander is a development dependency, which
// makes the build bundle it: Node is slow to load its CommonJS files.
/*! Includes commander: MIT licence, copyright (c) 2011 TJ Holowaychuk. */
import { Command } from "commander";
import { version } from "../package.json";
import { COMMANDS } from "./commands.js";
import { withFlags } from "./flags.js";
import { note } from "./terminal.js";

/** A Redis URL in the wrong place is quoted as an unknown flag, or as a missing file. */
function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/+).*@/gi, "$1…@");
}

const program = new Command("trajkit")
  .description("From raw GPS tracks to the routes people really take.")
  .version(version);
for (const command of COMMANDS) program.addCommand(command);
for (const command of [program, ...COMMANDS]) {
  command.configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) });
}

process.on("uncaughtException", (error) => {
  const { message, stack } = Object(error) as Error;
  note(
    withoutPasswords(withFlags(`error: ${(process.env.TRAJKIT_DEBUG ? stack : message) ?? error}`)),
  );
  process.exit(1);
});
await program.parseAsync();

// The Redis client keeps timers for some seconds after its work. Only the output is waited for.
process.stderr.write("", () => process.stdout.write("", () => process.exit()));
