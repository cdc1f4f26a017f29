import { existsSync, realpathSync } from "node:fs";
import { extname, resolve } from "node:path";
import { idOf, pairCount, trajectoryCount } from "@trajkit/geometry";
import { formatCount } from "@trajkit/geometry/internal";
import { type CsvValue, csvChunks } from "@trajkit/io";
import { checkOutputs, fileError, writeFileAtomically } from "@trajkit/io/node";
import type { MatrixFlags } from "../commands/matrix.js";
import { checkDistanceFlags, choiceOf, inMetres, measureOf } from "../distance/settings.js";
import { describeInput, loadTrajectories } from "../input/index.js";
import type { Draft } from "../matrix/draft.js";
import { fillDraft } from "../matrix/fill.js";
import { squareRows } from "../matrix/square.js";
import { remoteRunner } from "../remote/distributed.js";
import { interruptible } from "../shared/interrupt.js";
import { note, printResult, progressBar } from "../shared/terminal.js";

/** A digit and a comma. */
const LEAST_CELL_BYTES = 2;

/** Runs `trajkit matrix`. */
export async function run(inputs: string[], flags: MatrixFlags): Promise<void> {
  const { out, idsOut, threads } = flags;
  const format = extname(out).toLowerCase();
  if (format !== ".npy" && format !== ".csv") {
    throw new Error(`--out must end in .npy or .csv, but is ${out}.`);
  }
  if (idsOut && resolve(idsOut) === resolve(out))
    throw new Error("--ids-out and --out are one file.");
  checkDistanceFlags(flags);
  const outputs = idsOut ? [out, idsOut] : [out];
  checkOutputs(outputs, inputs);
  const runner = await remoteRunner(flags);

  const { set, summary, planarDegrees } = await loadTrajectories(inputs, flags);
  // An input may be a folder, whose files are known only now.
  checkOutputs(
    outputs,
    summary.sources.map(({ name }) => name),
  );
  const measure = measureOf(flags, set, planarDegrees);
  for (const line of [...describeInput(summary), ...measure.notes]) note(line);

  const size = trajectoryCount(set);
  const ids = Array.from({ length: size }, (_, index) => idOf(set, index));
  const target = existsSync(out) ? realpathSync(out) : out;
  const extraBytes = format === ".csv" ? LEAST_CELL_BYTES * size * size : 0;
  const resumed = await interruptible((signal) =>
    fillDraft(target, measure, { signal, threads, runner, extraBytes }, async (draft) => {
      if (format === ".csv") {
        await writeFileAtomically(out, csvChunks(["id", ...ids], namedRows(ids, draft)), {
          signal,
        });
      }
      if (idsOut)
        await writeFileAtomically(
          idsOut,
          csvChunks(
            ["id"],
            ids.map((id) => [id]),
          ),
        );
      await (format === ".csv" ? draft.discard() : draft.seal(target));
    }),
  ).catch((error) => {
    throw fileError(error, "write", out);
  });

  const distance = choiceOf(measure.distance);
  const values = pairCount(size);
  const unit = inMetres(measure.distance, set.space) ? " in metres" : "";
  printResult(flags, { ...summary, distance, settings: measure.settings, values, resumed, out }, [
    `Wrote ${formatCount(values, `${distance} distance`)}${unit} between ${formatCount(size, "trajectory", "trajectories")} to ${out}.`,
  ]);
}

function* namedRows(ids: readonly string[], draft: Draft): Generator<CsvValue[]> {
  const showProgress = progressBar("Writing");
  const cells: CsvValue[] = [];
  let index = 0;
  for (const row of squareRows(ids.length, (values, start) => draft.read(values, start))) {
    cells[0] = ids[index++];
    for (let column = 0; column < row.length; column++) cells[column + 1] = row[column];
    yield cells;
    showProgress(index, ids.length);
  }
}
