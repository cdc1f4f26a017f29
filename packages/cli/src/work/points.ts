import { outlines } from "@trajkit/clustering/points";
import { NOISE } from "@trajkit/geometry";
import { formatCount, groupDigits } from "@trajkit/geometry/internal";
import { type CsvValue, csvChunks, geoJsonChunks, type PointReading } from "@trajkit/io";
import { checkResultFolder, readPointFile, writeFolderAtomically } from "@trajkit/io/node";
import { checkBasemap, renderReport } from "@trajkit/report";
import type { PointsFlags } from "../commands/points.js";
import { droppedList } from "../input/describe.js";
import { detailBlocks, mapBlocks, numberBySize, spotLines, spotsOf } from "../points/describe.js";
import { checkMethodFlags, runMethod } from "../points/methods.js";
import { withoutFolders } from "../shared/folders.js";
import { note, printResult } from "../shared/terminal.js";
import { lengthValue } from "../shared/values.js";

const FILES = ["labels.csv", "areas.geojson", "report.html", "summary.json"] as const;

/** Runs `trajkit points`. */
export async function run(path: string, flags: PointsFlags): Promise<void> {
  if (flags.method) checkMethodFlags(flags.method, flags);
  if (flags.basemap !== undefined) checkBasemap(flags.basemap);
  if (flags.margin?.value === 0) throw new Error("--margin must be more than 0.");
  checkResultFolder(
    flags.out,
    { name: "clustering of points", files: FILES, marker: ["summary.json", /^ {2}"columns":/m] },
    [path],
  );

  const { id, lon, lat } = flags;
  const input = await readPointFile(path, {
    id,
    lon,
    lat,
    columns: flags.columns,
    space: flags.space,
  });
  const { space, dimensions, columns, dropped } = input;
  const method = flags.method ?? (dimensions === 2 ? "hot-spots" : "hdbscan");
  checkMethodFlags(method, flags);
  const count = input.rows.length;
  const notes = [
    `Read ${formatCount(count, "point")} from ${path} (${columns.join(", ")}), on the ${space}.`,
    ...(Object.keys(dropped).length > 0 ? [`Dropped ${droppedList(dropped)}.`] : []),
    ...input.notes,
    ...(input.ids
      ? []
      : ["The ids in labels.csv count the rows from 0; --id takes them from a column."]),
    ...(dimensions === 2
      ? []
      : ["Only points with two coordinates get areas; --columns picks two."]),
  ];
  for (const line of notes) note(line);

  const planarDegrees = space === "plane" && /^(lon|lng)/i.test(columns[0]);
  const radius = flags.radius && lengthValue("--radius", flags.radius, planarDegrees);
  const margin = flags.margin && lengthValue("--margin", flags.margin, planarDegrees);
  const found = runMethod(method, input, { ...flags, radius });
  const labels = numberBySize(found.labels);
  const areas = dimensions === 2 ? outlines(input, labels, { margin }).features : [];
  const spots = spotsOf(input, labels, areas);
  const noise = labels.reduce((sum, label) => sum + (label === NOISE ? 1 : 0), 0);

  const summary = {
    points: count,
    space,
    columns,
    dropped,
    method,
    clusters: spots.length,
    noise,
    perCluster: spots,
  };
  const report = renderReport({
    title: `${formatCount(spots.length, "cluster")} of ${formatCount(count, "point")}`,
    subtitle: withoutFolders(path, [path]),
    basemap: flags.basemap === undefined ? undefined : { url: flags.basemap },
    blocks: [
      {
        type: "facts",
        facts: { Points: count, Clusters: spots.length, Noise: noise, Method: method },
      },
      ...mapBlocks(input, labels, areas),
      ...detailBlocks(input, spots, found),
      { type: "text", text: withoutFolders(notes.join(" "), [path]) },
    ],
  });
  await writeFolderAtomically(flags.out, {
    "labels.csv": labelChunks(input, labels, found.memberships),
    "areas.geojson": geoJsonChunks(areas, input),
    "report.html": report,
    "summary.json": `${JSON.stringify(summary, null, 2)}\n`,
  } satisfies Record<(typeof FILES)[number], unknown>);

  const left = noise > 0 ? `, with ${groupDigits(noise)} left as noise` : "";
  printResult(flags, summary, [
    `${formatCount(spots.length, "cluster")} of ${formatCount(count, "point")}${left} (${method}).`,
    ...spotLines(input, spots),
    `Wrote ${flags.out}. Open report.html there to see the map.`,
  ]);
}

/** One line for every row of the input, so that the two line up; a dropped row has no cluster. */
function labelChunks(
  { ids, rows, rowCount }: PointReading,
  labels: Int32Array,
  memberships?: Float64Array,
): Iterable<string> {
  const size = memberships ? memberships.length / labels.length : 0;
  function* lines(): Generator<CsvValue[]> {
    for (let row = 0, point = 0; row < rowCount; row++) {
      const isKept = rows[point] === row;
      const line: CsvValue[] = [ids?.[row] ?? row, isKept ? labels[point] : ""];
      const own = memberships?.subarray(point * size, (point + 1) * size);
      if (own) line.push(isKept ? Math.max(...own) : "");
      if (isKept) point++;
      yield line;
    }
  }
  return csvChunks(["id", "cluster", ...(memberships ? ["probability"] : [])], lines());
}
