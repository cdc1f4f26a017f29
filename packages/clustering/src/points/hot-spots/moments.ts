import { DENSITY_FACTOR, type DensityField } from "./density-field.js";

/** A square's negentropy is 0.35. A small set's is too low, as density is underestimated at its edge. */
const MAX_BLOB_NEGENTROPY = 0.42;
const EDGE_BIAS = 0.4;

/** Running statistics of a set of sites: where it lies, its shape, and how dense and regular it is. */
export class Moments {
  sites = 0;
  points = 0;
  x = 0;
  y = 0;
  // The covariance of the points.
  xx = 0;
  xy = 0;
  yy = 0;
  /** The mean log spacing of the points. */
  logSpacing = 0;
  /** The same on the map, which stretches the sphere. */
  private mapLogSpacing = 0;
  private ratioSum = 0;
  private ratioSquares = 0;

  constructor(private readonly field: DensityField) {}

  static of(field: DensityField, members: ArrayLike<number>): Moments {
    const moments = new Moments(field);
    for (let at = 0; at < members.length; at++) moments.add(members[at]);
    return moments;
  }

  add(site: number): void {
    const { coordinates, weights, mapScale, nearRatio } = this.field;
    const logSpacing = this.field.logSpacing[site];
    const mapLogSpacing =
      mapScale[site] === 1 ? logSpacing : logSpacing - 2 * Math.log(mapScale[site]);
    this.addPoints(
      weights[site],
      coordinates[2 * site],
      coordinates[2 * site + 1],
      logSpacing,
      mapLogSpacing,
    );
    this.sites++;
    this.ratioSum += nearRatio[site];
    this.ratioSquares += nearRatio[site] ** 2;
  }

  /** Adds the sites of another set, and returns this one. */
  merge(other: Moments): Moments {
    if (other.sites === 0) return this;
    const share = this.addPoints(
      other.points,
      other.x,
      other.y,
      other.logSpacing,
      other.mapLogSpacing,
    );
    this.xx += share * other.xx;
    this.xy += share * other.xy;
    this.yy += share * other.yy;
    this.sites += other.sites;
    this.ratioSum += other.ratioSum;
    this.ratioSquares += other.ratioSquares;
    return this;
  }

  /** How much the gaps between near neighbours vary: 0 on a lattice, 0.38 at random, twice that along a line. */
  get irregularity(): number {
    // Shrinks towards the value of all sites, which counts as two neighbourhoods.
    const prior = 2 * this.field.k;
    const squares = Math.max(this.ratioSquares - this.ratioSum ** 2 / this.sites, 0);
    return Math.sqrt((squares + prior * this.field.irregularity ** 2) / (this.sites - 1 + prior));
  }

  /** The log of the ratio of its length to its width. */
  get elongation(): number {
    const excess = Math.hypot(this.xx - this.yy, 2 * this.xy);
    return Math.log((this.xx + this.yy + excess + 1) / (this.xx + this.yy - excess + 1)) / 2;
  }

  /** The log of how much farther its points spread than a disc of them would at their density. */
  get excessSpread(): number {
    return Math.log(2 * Math.PI * (this.xx + this.yy)) - this.logArea;
  }

  /** Its divergence from a Gaussian in nats: 0 for one, 0.3 for a disc, more with bays and holes. */
  get negentropy(): number {
    return Math.log(2 * Math.PI * Math.E * Math.sqrt(this.determinant)) - this.logArea;
  }

  /** Whether it is about convex. */
  get isBlob(): boolean {
    return this.negentropy < MAX_BLOB_NEGENTROPY - EDGE_BIAS * Math.sqrt(this.field.k / this.sites);
  }

  /** The variance of the points' dot products with a vector. */
  varianceAlong(x: number, y: number): number {
    return this.xx * x * x + 2 * this.xy * x * y + this.yy * y * y;
  }

  /** The log density of its Gaussian at a site, but for a constant. */
  logDensityAt(site: number): number {
    const { xx, xy, yy, determinant } = this;
    const x = this.field.coordinates[2 * site] - this.x;
    const y = this.field.coordinates[2 * site + 1] - this.y;
    const squared = (yy * x * x - 2 * xy * x * y + xx * y * y) / determinant;
    return Math.log(this.points / Math.sqrt(determinant)) - squared / 2;
  }

  private get determinant(): number {
    return Math.max(this.xx * this.yy - this.xy ** 2, 1);
  }

  /** The log of the area that its points fill, which is also their entropy. */
  get logArea(): number {
    return Math.log(this.points / (DENSITY_FACTOR * this.field.k)) + 2 * this.mapLogSpacing;
  }

  /** Adds points at one place, and returns their share of the new total. */
  private addPoints(
    points: number,
    x: number,
    y: number,
    logSpacing: number,
    mapLogSpacing: number,
  ): number {
    this.points += points;
    const share = points / this.points;
    const dx = x - this.x;
    const dy = y - this.y;
    this.x += share * dx;
    this.y += share * dy;
    this.xx = (1 - share) * (this.xx + share * dx * dx);
    this.xy = (1 - share) * (this.xy + share * dx * dy);
    this.yy = (1 - share) * (this.yy + share * dy * dy);
    this.logSpacing += share * (logSpacing - this.logSpacing);
    this.mapLogSpacing += share * (mapLogSpacing - this.mapLogSpacing);
    return share;
  }
}
