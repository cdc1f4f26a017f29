/** The file in which a result of trajkit lists its files. */
export const SUMMARY = "summary.json";

/** The files that a summary lists. Only plain names count, so that none leads out of the folder. */
export function listedFiles(summary: string): string[] | undefined {
  const list = /^ {2}"files": \[([^\]]*)\]/m.exec(summary)?.[1];
  return list?.match(/(?<=")\w+\.\w+(?=")/g) ?? undefined;
}
