// A matrix that goes to disk as it is computed, so that it may be larger than memory and can resume.
import { createHash } from "node:crypto";
import type { Distance } from "@trajkit/geometry";
import { withCheckpoint, writeFilesAtomically } from "@trajkit/io/node";
import { streamMatrix } from "@trajkit/pairwise";
import { version } from "../../package.json";
import type { SettledDistance } from "../distance.js";
import { type MatrixInfo, type MatrixOptions, planMatrix, textFiles } from "../matrix/matrix.js";
import type { TripInput } from "../trips/load.js";
import { guardedHost, type Layout } from "./save.js";

/** A digit and a comma. */
const MIN_CELL_BYTES = 2;

export async function writeMatrix(
  input: TripInput,
  out: string,
  layout: Layout,
  options: MatrixOptions,
): Promise<MatrixInfo> {
  const { threads, signal, runner, onProgress, onNote } = options;
  const inputs: string[] = [];
  const [info, settled] = await planMatrix(guardedHost(layout, out, inputs), input, options);
  const paths = layout(out, inputs);
  const total = info.summary.values;
  const extraBytes = paths["matrix.csv"] ? MIN_CELL_BYTES * info.ids.length ** 2 : 0;

  return withCheckpoint(
    out,
    { job: jobOf(settled), total, extraBytes, onNote },
    async (checkpoint) => {
      const from = checkpoint.written;
      const deliver = async (_: unknown, values: Float64Array): Promise<void> => {
        await checkpoint.append(values);
        onProgress?.(checkpoint.written, total, "distances");
      };
      onProgress?.(from, total, "distances");
      const { set, distance, settings } = settled;
      await streamMatrix(set, distance as Distance, deliver, {
        ...settings,
        threads,
        signal,
        runner,
        from,
      });
      const files = {
        ...textFiles(info.ids, (values, start) => checkpoint.read(values, start), options),
        "matrix.npy": await checkpoint.seal(),
      };
      await writeFilesAtomically(
        Object.entries(paths).map(([name, path]) => [path, files[name as keyof typeof files]]),
        { signal },
      );
      return { ...info, summary: { ...info.summary, resumed: from } };
    },
  );
}

/** A hash of everything that the values depend on. It also checks the distance's settings. */
function jobOf({ distance, settings, set }: SettledDistance): string {
  const { kernel } = distance;
  // A user's function may read any state, so its values are never resumed.
  const parts = kernel
    ? [kernel.name, set.space, ...kernel.parameters(settings, set.space)]
    : [Math.random()];
  const hash = createHash("sha256").update([version, ...parts].join());
  for (const array of [set.offsets, set.coordinates, set.times]) if (array) hash.update(array);
  return hash.digest("hex").slice(0, 16);
}
