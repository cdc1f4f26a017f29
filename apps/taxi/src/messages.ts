// The libraries name options in backticks, and files by their paths.
import { dirname, normalize, sep } from "node:path";

const OWN_OPTION = /`(data|out|clusters|space|epsilon|seed)(?::( )"(\w+)")?`/g;

/** Spells the options that this app has as its flags. */
export function withFlags(message: string): string {
  return message.replace(OWN_OPTION, "--$1$2$3");
}

/** Notes without the folders above `input`, which may name a user, or advice on other options. */
export function shareable(notes: readonly string[], input: string): string[] {
  const folders = [dirname(input), dirname(normalize(input))].filter(({ length }) => length > 1);
  return notes
    .map((note) => folders.reduce((text, folder) => text.replaceAll(folder + sep, ""), note))
    .map((note) => withFlags(note).split(/(?<=\.) /))
    .map((sentences) => sentences.filter((sentence) => !sentence.includes("`")).join(" "))
    .filter(Boolean);
}
