// Running statistics of a set of sites: where it lies, its shape, and how dense and regular it is.
import { areaAt, type DensityField } from "./density-field.js";

/** Points that look regular from close by still vary in density. */
const MIN_IRREGULARITY = 0.15;

/** The mean and covariance of masses in the plane. */
export class Moments {
  mass = 0;
  x = 0;
  y = 0;
  xx = 0;
  xy = 0;
  yy = 0;

  /** Adds a mass at one place, and returns its share of the new total. */
  add(mass: number, x: number, y: number): number {
    this.mass += mass;
    const share = mass / this.mass;
    const dx = x - this.x;
    const dy = y - this.y;
    this.x += share * dx;
    this.y += share * dy;
    this.xx = (1 - share) * (this.xx + share * dx * dx);
    this.xy = (1 - share) * (this.xy + share * dx * dy);
    this.yy = (1 - share) * (this.yy + share * dy * dy);
    return share;
  }

  /** Adds all of another set, and returns this one. */
  merge(other: Moments): Moments {
    if (other.mass === 0) return this;
    const share = this.add(other.mass, other.x, other.y);
    this.xx += share * other.xx;
    this.xy += share * other.xy;
    this.yy += share * other.yy;
    return this;
  }

  /** At least 1, the resolution of the coordinates, so that points on a line have a density. */
  get determinant(): number {
    return Math.max(this.xx * this.yy - this.xy ** 2, 1);
  }

  /** The log density of its Gaussian, but for a constant. */
  logDensityAt(x: number, y: number): number {
    const { determinant } = this;
    const squared = this.varianceAlong(y - this.y, this.x - x) / determinant;
    return Math.log(this.mass / Math.sqrt(determinant)) - squared / 2;
  }

  /** The variance of the dot product with a vector. */
  varianceAlong(x: number, y: number): number {
    return this.xx * x * x + 2 * this.xy * x * y + this.yy * y * y;
  }
}

/** The statistics of some sites. */
export class Region {
  sites = 0;
  /** The moments of its points. */
  readonly points = new Moments();
  /** The moments of the area that they fill. */
  readonly area = new Moments();
  private sizeSum = 0;
  private logSpacingSum = 0;
  private logAreaSum = 0;
  private residualSum = 0;
  private residualSquares = 0;

  constructor(private readonly field: DensityField) {}

  static of(field: DensityField, sites: ArrayLike<number>): Region {
    const region = new Region(field);
    for (let at = 0; at < sites.length; at++) region.add(sites[at]);
    return region;
  }

  add(site: number): void {
    const { mesh, sizes, spacing, reach, residual } = this.field;
    const weight = mesh.weights[site];
    const x = mesh.coordinates[2 * site];
    const y = mesh.coordinates[2 * site + 1];
    const area = areaAt(this.field, site);
    this.sites++;
    this.points.add(weight, x, y);
    this.area.add(area, x, y);
    this.sizeSum += sizes[site];
    this.logSpacingSum += weight * Math.log(spacing[site]);
    this.logAreaSum += weight * Math.log(area * (spacing[site] / reach[site]) ** 2);
    this.residualSum += residual[site];
    this.residualSquares += residual[site] ** 2;
  }

  merge(other: Region): void {
    this.sites += other.sites;
    this.points.merge(other.points);
    this.area.merge(other.area);
    this.sizeSum += other.sizeSum;
    this.logSpacingSum += other.logSpacingSum;
    this.logAreaSum += other.logAreaSum;
    this.residualSum += other.residualSum;
    this.residualSquares += other.residualSquares;
  }

  /** How many neighbourhoods its sites fill. */
  get neighbourhoods(): number {
    return this.sites ** 2 / this.sizeSum;
  }

  /** The mean log spacing of its points. */
  get logSpacing(): number {
    return this.logSpacingSum / this.points.mass;
  }

  /** The entropy of its points: the log of the area that they would fill evenly. */
  get entropy(): number {
    return Math.log(this.points.mass) + this.logAreaSum / this.points.mass;
  }

  /** The deviation of its residuals: least on a lattice, 0.38 at random, and twice that along a line. */
  get irregularity(): number {
    // Shrinks towards the value of all sites, which counts as one neighbourhood.
    const { k, variance } = this.field;
    const squares = Math.max(this.residualSquares - this.residualSum ** 2 / this.sites, 0);
    return Math.max(Math.sqrt((squares + k * variance) / (this.sites - 1 + k)), MIN_IRREGULARITY);
  }
}
