// The stored form of a model, as JSON Lines: a header, then one line for each reference. Lines
// keep a large model clear of the limit on a string's length.
import {
  coordinatesOf,
  InputError,
  idOf,
  NOISE,
  pack,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { checkInteger, checkNotNegative, pickOptions } from "@trajkit/geometry/internal";
import { type DistanceName, distanceNamed } from "./distances.js";
import type { ClusterModel } from "./model.js";

const FORMAT = "trajkit-model";
/** Version 2 adds `relative`. A model without that is written as version 1, which older readers open. */
const VERSIONS = [1, 2];

/** Only a model with a built-in distance has a stored form. */
type StoredModel = ClusterModel & { readonly distance: DistanceName };

interface Header
  extends Pick<StoredModel, "distance" | "settings" | "reach" | "relative" | "metadata"> {
  readonly format: string;
  readonly version: number;
  readonly space: ClusterModel["references"]["space"];
  readonly references: number;
  readonly exemplars: readonly number[];
}

interface Reference {
  readonly id: string;
  readonly cluster: number;
  readonly coordinates: readonly number[];
  readonly times?: readonly number[];
  readonly timestamps?: readonly number[];
}

// JSON has no Infinity, which settings use for "no limit".
const spellInfinity = (_: string, value: unknown): unknown =>
  value === Infinity ? "Infinity" : value;
const readInfinity = (_: string, value: unknown): unknown =>
  value === "Infinity" ? Infinity : value;

/** A model as lines of text, each with its line end. Every number survives exactly. */
export function* modelToLines(model: ClusterModel): Generator<string> {
  const { references, labels, exemplars, timestamps, distance, ...rest } = model;
  if (typeof distance !== "string") {
    throw new InputError(
      "invalid-option",
      "A model with your own distance cannot be stored, since a file cannot hold the function. Keep the model in memory, or use a built-in distance.",
    );
  }
  const { space, offsets, times } = references;
  const header: Header = {
    format: FORMAT,
    version: model.relative ? 2 : 1,
    space,
    references: trajectoryCount(references),
    exemplars: [...exemplars],
    distance,
    ...rest,
  };
  yield `${JSON.stringify(header, spellInfinity)}\n`;
  for (let i = 0; i < header.references; i++) {
    const reference: Reference = {
      id: idOf(references, i),
      cluster: labels[i],
      coordinates: Array.from(coordinatesOf(references, i)),
      times: times && Array.from(times.subarray(offsets[i], offsets[i + 1])),
      timestamps: timestamps && Array.from(timestamps.subarray(offsets[i], offsets[i + 1])),
    };
    yield `${JSON.stringify(reference)}\n`;
  }
}

/** Reads what `modelToLines` wrote. Throws on another version, and on a damaged or cut-off text. */
export async function modelFromLines(
  lines: Iterable<string> | AsyncIterable<string>,
): Promise<StoredModel> {
  let header: Header | undefined;
  const references: Reference[] = [];
  let lineNumber = 0;
  for await (const line of Array.isArray(lines) ? [...lines] : lines) {
    lineNumber++;
    if (line.trim() === "") continue;
    const place = `line ${lineNumber}`;
    if (header) references.push(orDamaged(place, () => checkReference(JSON.parse(line))));
    else header = checkVersion(orDamaged(place, () => JSON.parse(line.trim(), readInfinity)));
  }
  const checked = checkVersion(header);
  return orDamaged("its content", () => assemble(checked, references));
}

/** Reports any failure of `read` as damage. A field is quoted, since it is no option. */
function orDamaged<Value>(place: string, read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    const reason = (cause as Error).message.replaceAll("`", '"');
    throw new InputError("invalid-data", `The model is damaged in ${place}: ${reason}`, { cause });
  }
}

function checkVersion(header: Header | undefined): Header {
  if (header?.format !== FORMAT)
    throw new InputError("unsupported-format", "This is not a trajkit model.");
  if (VERSIONS.includes(header.version)) return header;
  throw new InputError(
    "unsupported-format",
    `The model has version ${header.version}, but this trajkit reads versions ${VERSIONS.join(" and ")}. Update trajkit, or cluster again.`,
  );
}

function checkReference(reference: Reference): Reference {
  const { id, coordinates, times, timestamps } = reference;
  const holds = (list: unknown, length: number): boolean =>
    Array.isArray(list) && list.length === length && list.every(Number.isFinite);
  const points = Math.floor(coordinates?.length / 2);
  const timesFit = [times, timestamps].every((list) => list === undefined || holds(list, points));
  if (typeof id === "string" && holds(coordinates, 2 * points) && timesFit) return reference;
  throw new Error("a trajectory needs an id, pairs of coordinates, and a time per point or none.");
}

/** The lists as one array, if none is missing. */
function joined(lists: readonly (readonly number[] | undefined)[]): Float64Array | undefined {
  return lists.includes(undefined) ? undefined : Float64Array.from(lists.flat() as number[]);
}

function setOf(space: Header["space"], stored: readonly Reference[]): TrajectorySet {
  const offsets = new Uint32Array(stored.length + 1);
  for (const [i, { coordinates }] of stored.entries()) {
    offsets[i + 1] = offsets[i] + coordinates.length / 2;
  }
  const coordinates = new Float64Array(2 * offsets[stored.length]);
  for (const [i, reference] of stored.entries())
    coordinates.set(reference.coordinates, 2 * offsets[i]);
  const times = joined(stored.map(({ times }) => times));
  const ids = stored.map(({ id }) => id);
  return pack({ space, coordinates, offsets, ids, ...(times && { times }) });
}

function assemble(header: Header, stored: readonly Reference[]): StoredModel {
  if (stored.length !== checkInteger("references", header.references, 1)) {
    throw new Error(`it has ${stored.length} of its ${header.references} trajectories.`);
  }
  const references = setOf(header.space, stored);
  const labels = Int32Array.from(stored, ({ cluster }) =>
    checkInteger("cluster", cluster, NOISE, header.exemplars.length - 1),
  );
  const exemplars = Int32Array.from(header.exemplars, (exemplar, cluster) => {
    if (labels[exemplar] === cluster) return exemplar;
    throw new Error(`the exemplar of cluster ${cluster} is not in that cluster.`);
  });
  const { distance, reach, metadata } = header;
  if (reach) for (const cluster of exemplars.keys()) checkNotNegative("reach", reach[cluster]);
  const { kernel } = distanceNamed(distance);
  const settings = pickOptions(header.settings, Object.keys(kernel.options));
  kernel.parameters(settings, references.space);
  const model = { distance, settings, references, labels, exemplars, reach, metadata };
  const timestamps = joined(stored.map((reference) => reference.timestamps));
  return {
    ...model,
    ...(header.relative && { relative: true }),
    ...(timestamps && { timestamps }),
  };
}
