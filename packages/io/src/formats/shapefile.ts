// Esri shapefiles, streamed: shapes from the .shp, attributes from the .dbf, and the system from the .prj.
import { type Log, note } from "../log.js";
import { peek, reaches } from "../peek.js";
import { damagedError, readSmallText, type Source } from "../source.js";
import { type Row, SAMPLE_ROWS, type Table, tableOfBatches } from "../table/table.js";
import { openDbf } from "./dbf.js";
import type { FormatSource, Request } from "./format.js";
import { readShapes } from "./shp.js";

export async function openShapefile(
  source: FormatSource,
  log: Log,
  { encoding }: Request,
): Promise<Table> {
  const { name, sidecar } = source;
  const textOf = async (ending: string): Promise<string | undefined> => {
    const file = sidecar?.(ending);
    return (file && (await readSmallText(file)).trim()) || undefined;
  };
  const crs = (await textOf("prj")) ?? null;
  const file = await sidecar?.("dbf");
  if (!file)
    note(log, `${name} has no .dbf file beside it, so it has no ids, times or attributes.`);
  const dbf = file && (await openDbf(file, encoding ?? (await textOf("cpg")), log));

  /** Each shape with its record, unless that is marked as deleted. */
  async function* batches(): AsyncGenerator<Row[]> {
    let records: (Row | undefined)[] = [];
    for await (const shapes of readShapes(source)) {
      while (dbf && records.length < shapes.length) {
        const next = await dbf.records.next();
        if (next.done) throw mismatchError(source, "fewer");
        records = records.concat(next.value);
      }
      const own = dbf ? records.splice(0, shapes.length) : shapes.map(() => []);
      yield own.flatMap((record, at) => (record ? [[shapes[at], ...record]] : []));
    }
    if (records.length > 0 || (dbf && !(await dbf.records.next()).done))
      throw mismatchError(source, "more");
  }
  const { first, all } = await peek(batches(), reaches(SAMPLE_ROWS));
  const about = {
    name,
    format: "shapefile",
    header: ["geometry", ...(dbf?.header ?? [])],
    declared: [{ role: "geometry", crs } as const, ...(dbf?.declared ?? [])],
    sample: first.flat().slice(0, SAMPLE_ROWS),
  };
  return tableOfBatches(about, "feature", () => all);
}

function mismatchError({ name }: Source, amount: string): Error {
  return damagedError(name, "shape", `its .dbf file has ${amount} records than it has shapes`);
}
