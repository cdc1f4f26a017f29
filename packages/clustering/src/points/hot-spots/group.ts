// A candidate cluster in the search for necks.
import type { DensityField } from "./density-field.js";
import { Patch } from "./region.js";

/** A blob has this many full neighbourhoods or more. */
const MIN_BLOB = 2;
/** A square's negentropy is 0.35. A small set's is too low, as density is underestimated at its edge. */
const MAX_BLOB_NEGENTROPY = 0.42;
const EDGE_BIAS = 0.4;

/** Some sites, and their statistics. */
export class Group {
  private measured?: Patch;

  constructor(
    private readonly field: DensityField,
    readonly members: number[] = [],
  ) {}

  /** Measured on demand, as most groups merge while they are too small to test. */
  get region(): Patch {
    const { members } = this;
    this.measured ??= new Patch(this.field);
    for (let at = this.measured.sites; at < members.length; at++) this.measured.add(members[at]);
    return this.measured;
  }

  /** Whether it is large enough to test, and about convex. */
  get isBlob(): boolean {
    const {
      field: { k },
      members: { length },
    } = this;
    const limit = MAX_BLOB_NEGENTROPY - EDGE_BIAS * Math.sqrt(k / length);
    return length >= MIN_BLOB * k && this.region.negentropy < limit;
  }

  /** Whether it is large and compact enough to be two blobs side by side. */
  get mayBeTwoBlobs(): boolean {
    const isLarge = this.members.length >= 2 * MIN_BLOB * this.field.k;
    return isLarge && this.region.negentropy < 2 * MAX_BLOB_NEGENTROPY;
  }

  /** Takes all the sites of another group. */
  merge(other: Group): void {
    if (other.measured) this.region.merge(other.region);
    for (const site of other.members) this.members.push(site);
    other.members.length = 0;
  }
}
