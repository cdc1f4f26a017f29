import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { writeFileAtomically } from "@trajkit/io/node";

/** A file on the web whose content is known. */
export interface PinnedFile {
  readonly url: string;
  readonly sha256: string;
}

const TIMEOUT_SECONDS = 120;

/** Whether the file at `path` is the pinned one. */
export async function isPinned(path: string, { sha256 }: PinnedFile): Promise<boolean> {
  return existsSync(path) && hashOf(await readFile(path)) === sha256;
}

function hashOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** Makes sure that `path` holds the pinned file, and downloads it only if it does not. */
export async function downloadOnce(file: PinnedFile, path: string): Promise<void> {
  if (await isPinned(path, file)) return;
  let bytes: Uint8Array;
  try {
    const response = await fetch(file.url, {
      signal: AbortSignal.timeout(1000 * TIMEOUT_SECONDS),
    });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    bytes = new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    const { message, cause } = error as Error;
    const reason = (cause as Error | undefined)?.message || message;
    throw new Error(
      `Cannot download ${file.url}: ${reason}. Get the file another way, and give it as --data FILE.`,
    );
  }
  if (hashOf(bytes) !== file.sha256) {
    throw new Error(
      `${file.url} has the SHA-256 ${hashOf(bytes)}, but ${file.sha256} was expected. Nothing was kept.`,
    );
  }
  await writeFileAtomically(path, bytes);
}
