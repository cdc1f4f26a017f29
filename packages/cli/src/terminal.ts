// Results go to standard output; notes and progress go to standard error.

const CLEAR_LINE = "\r\x1b[K";

let statusShown = false;

/** The work goes on when a reader such as `head` has seen enough. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
}

function write(stream: NodeJS.WriteStream, text: string): void {
  if (!stream.listeners("error").includes(ignoreClosedPipe)) stream.on("error", ignoreClosedPipe);
  stream.write(text);
}

/** Takes the status line off the screen. */
export function clearStatus(): void {
  if (statusShown) write(process.stderr, CLEAR_LINE);
  statusShown = false;
}

/** An id or a column's name could hold a terminal's control codes. */
function printable(text: string): string {
  return `${text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd")}\n`;
}

/** Tells the user something that is not the result. */
export function note(text: string): void {
  clearStatus();
  write(process.stderr, printable(text));
}

/** Prints a command's result: its lines, or its summary as JSON. */
export function print(result: readonly string[] | object): void {
  clearStatus();
  write(
    process.stdout,
    Array.isArray(result) ? printable(result.join("\n")) : `${JSON.stringify(result, null, 2)}\n`,
  );
}

/** Shows a line that the next output replaces. */
export function showStatus(line: string): void {
  write(process.stderr, CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  statusShown = true;
}
