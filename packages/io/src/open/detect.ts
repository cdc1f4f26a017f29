// Tells formats by their content, since names are missing on a stream and often wrong on a file.
import type { Format, FormatSource } from "../formats/format.js";
import { FORMATS } from "../formats/registry.js";
import type { Log } from "../log.js";
import { randomAccessOf, type Source } from "../source.js";
import { openText } from "../text.js";

/** A source whose format is known. */
export interface Detected extends FormatSource {
  readonly format: Format;
}

export async function detect(
  source: Source,
  encoding: string | undefined,
  log: Log,
): Promise<Detected> {
  return (await detectBinary(source)) ?? detectText(source, encoding, log);
}

async function detectBinary(source: Source): Promise<Detected | undefined> {
  const hex = Array.from(source.headBytes.subarray(0, 16), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
  const format = FORMATS.find(({ signature }) => signature?.test(hex));
  if (!format) return undefined;
  const binary = { ...source, format, head: "", pieces: (async function* () {})() };
  if (!format.listMembers) return binary;
  const archive = { ...binary, file: await randomAccessOf(source) };
  const members = await format.listMembers(archive);
  const inner = FORMATS.find(
    ({ member }) => member && members.some(({ path }) => member.test(path)),
  );
  return { ...archive, members, format: inner ?? format };
}

async function detectText(
  source: Source,
  encoding: string | undefined,
  log: Log,
): Promise<Detected> {
  const text = await openText(source, encoding, log);
  return { ...text, format: FORMATS.find(({ start }) => start?.test(text.head)) as Format };
}
