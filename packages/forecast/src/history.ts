// Past trips in the kernel's memory, and the conversion between the data's units and the kernel's.
import {
  EARTH_RADIUS,
  InputError,
  pathLengths,
  type Space,
  type TrajectorySet,
} from "@trajkit/geometry";
import { groupDigits, lonLatOf, median, unitVector } from "@trajkit/geometry/internal";
import { type Address, type Kernel, startKernel } from "./kernel.js";

/** The kernel takes a fix as x, y, z and time. */
const FIX_SIZE = 4;
/** At 20 bytes each, these leave room for the index within WebAssembly's 4 GiB. */
const MAX_POINTS = 150_000_000;

export class History {
  readonly kernel: Kernel = startKernel();
  readonly space: Space;
  /** The trips that move. */
  readonly trips: readonly Address[];
  /** Their median length. */
  readonly unit: number;
  /** Whether they have times, and most of them take some. */
  readonly timed: boolean;
  /** The geometric median of their ends. */
  readonly usualDestination: [number, number];

  constructor(set: TrajectorySet) {
    const { kernel } = this;
    const { offsets, times } = set;
    checkSize(set);
    const lengths = pathLengths(set);
    const moving = [...lengths.keys()].filter((trip) => lengths[trip] > 0);
    if (moving.length === 0)
      throw new InputError("missing-data", "The history needs at least one trip that moves.");
    this.space = set.space;
    this.unit = median(moving.map((trip) => lengths[trip]));
    const duration = times
      ? median(moving.map((trip) => times[offsets[trip + 1] - 1] - times[offsets[trip]]))
      : NaN;
    this.timed = duration > 0;
    kernel.setDuration(duration);
    this.trips = moving.map(this.loader(set));
    const list = kernel.allocate(moving.length, Int32Array.BYTES_PER_ELEMENT);
    new Int32Array(kernel.memory.buffer, list >>> 0).set(this.trips);
    this.usualDestination = this.pointAt(kernel.setHistory(list, moving.length));
  }

  /** A function that copies one trip of a set into the kernel's memory. */
  loader({ coordinates, offsets, times }: TrajectorySet): (trip: number) => Address {
    const { kernel, space, unit } = this;
    const longest = offsets.reduce((most, end, k) => Math.max(most, end - offsets[k && k - 1]), 0);
    const address = kernel.allocate(longest, FIX_SIZE * Float64Array.BYTES_PER_ELEMENT);
    const scale = (space === "plane" ? 1 : EARTH_RADIUS) / unit;
    let fixes = new Float64Array(0);
    return (trip) => {
      if (fixes.length === 0) fixes = new Float64Array(kernel.memory.buffer, address >>> 0);
      for (let point = offsets[trip], at = 0; point < offsets[trip + 1]; point++) {
        const x = coordinates[2 * point];
        const y = coordinates[2 * point + 1];
        const position = space === "plane" ? [x, y, 0] : unitVector(x, y);
        for (let axis = 0; axis < 3; axis++) fixes[at++] = scale * position[axis];
        fixes[at++] = times ? times[point] : NaN;
      }
      return kernel.prepareTrip(address, offsets[trip + 1] - offsets[trip], trip);
    };
  }

  /** A position that the kernel gave, in the data's coordinates. */
  pointAt(position: Address): [number, number] {
    const [x, y, z] = new Float64Array(this.kernel.memory.buffer, position, 3);
    return this.space === "plane" ? [this.unit * x, this.unit * y] : lonLatOf([x, y, z]);
  }
}

function checkSize({ coordinates }: TrajectorySet): void {
  if (coordinates.length / 2 <= MAX_POINTS) return;
  throw new InputError(
    "limit-exceeded",
    `The history has more than ${groupDigits(MAX_POINTS)} points: simplify or resample its trips, or take fewer.`,
  );
}
