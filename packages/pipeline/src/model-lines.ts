// The stored form of a model, as JSON Lines: a header, then one line for each reference. Lines
// keep a large model clear of the limit on a string's length.
import { coordinatesOf, idOf, NOISE, pack, trajectoryCount } from "@trajkit/geometry";
import { checkChoice, checkInteger, checkNotNegative } from "@trajkit/geometry/internal";
import { DISTANCES, type DistanceName, distanceNamed, settingsOf } from "./distances.js";
import type { ClusterModel } from "./model.js";

const FORMAT = "trajkit-model";
const VERSION = 1;

interface Header extends Pick<ClusterModel, "distance" | "settings" | "reach" | "metadata"> {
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
}

// JSON has no Infinity, which settings use for "no limit".
const spellInfinity = (_: string, value: unknown): unknown =>
  value === Infinity ? "Infinity" : value;
const readInfinity = (_: string, value: unknown): unknown =>
  value === "Infinity" ? Infinity : value;

/** A model as lines of text, each with its line end. Every number survives exactly. */
export function* modelToLines(model: ClusterModel): Generator<string> {
  const { references, labels, exemplars, ...rest } = model;
  const { space, offsets, times } = references;
  const header: Header = {
    format: FORMAT,
    version: VERSION,
    space,
    references: trajectoryCount(references),
    exemplars: [...exemplars],
    ...rest,
  };
  yield `${JSON.stringify(header, spellInfinity)}\n`;
  for (let i = 0; i < header.references; i++) {
    const reference: Reference = {
      id: idOf(references, i),
      cluster: labels[i],
      coordinates: Array.from(coordinatesOf(references, i)),
      times: times && Array.from(times.subarray(offsets[i], offsets[i + 1])),
    };
    yield `${JSON.stringify(reference)}\n`;
  }
}

/** Reads what `modelToLines` wrote. Throws on another version, and on a damaged or cut-off text. */
export async function modelFromLines(
  lines: Iterable<string> | AsyncIterable<string>,
): Promise<ClusterModel> {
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

function orDamaged<Value>(place: string, read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw new Error(`The model is damaged in ${place}: ${(cause as Error).message}`, { cause });
  }
}

function checkVersion(header: Header | undefined): Header {
  if (header?.format !== FORMAT) throw new Error("This is not a trajkit model.");
  if (header.version === VERSION) return header;
  throw new Error(
    `The model has version ${header.version}, but this trajkit reads version ${VERSION}. Update trajkit, or cluster again.`,
  );
}

function checkReference(reference: Reference): Reference {
  const { id, coordinates, times } = reference;
  const holds = (list: unknown, length: number): boolean =>
    Array.isArray(list) && list.length === length && list.every(Number.isFinite);
  const points = Math.floor(coordinates?.length / 2);
  if (typeof id === "string" && holds(coordinates, 2 * points)) {
    if (times === undefined || holds(times, points)) return reference;
  }
  throw new TypeError(
    "a trajectory needs an id, pairs of coordinates, and a time a point or none.",
  );
}

function assemble(header: Header, stored: readonly Reference[]): ClusterModel {
  if (stored.length !== checkInteger("references", header.references, 1)) {
    throw new RangeError(`it has ${stored.length} of its ${header.references} trajectories.`);
  }
  const offsets = new Uint32Array(stored.length + 1);
  for (const [i, { coordinates }] of stored.entries()) {
    offsets[i + 1] = offsets[i] + coordinates.length / 2;
  }
  const coordinates = new Float64Array(2 * offsets[stored.length]);
  const timed = stored.every((reference) => reference.times);
  const times = timed ? new Float64Array(offsets[stored.length]) : undefined;
  for (const [i, reference] of stored.entries()) {
    coordinates.set(reference.coordinates, 2 * offsets[i]);
    times?.set(reference.times ?? [], offsets[i]);
  }
  const ids = stored.map(({ id }) => id);
  const references = pack({
    space: header.space,
    coordinates,
    offsets,
    ids,
    ...(times && { times }),
  });

  const lastCluster = header.exemplars.length - 1;
  const labels = Int32Array.from(stored, ({ cluster }) =>
    checkInteger("a cluster", cluster, NOISE, lastCluster),
  );
  const exemplars = Int32Array.from(header.exemplars, (exemplar, cluster) => {
    if (labels[exemplar] === cluster) return exemplar;
    throw new RangeError(`the exemplar of cluster ${cluster} is not in that cluster.`);
  });
  const reach =
    header.reach && Array.from(exemplars, (_, k) => checkNotNegative("reach", header.reach?.[k]));

  const distance = checkChoice(
    "distance",
    header.distance,
    Object.keys(DISTANCES) as DistanceName[],
  );
  const settings = settingsOf(header.settings);
  distanceNamed(distance).kernel.parameters(settings, references.space);
  const { metadata } = header;
  return {
    distance,
    settings,
    references,
    labels,
    exemplars,
    ...(reach && { reach }),
    ...(metadata !== undefined && { metadata }),
  };
}
