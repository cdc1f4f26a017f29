// A visibility graph whose links are found when first needed, and kept. Its sites are corners, and
// gates: Steiner points on the borders between costs. Each site has two nodes, one for each way
// of passing it. A corner is kept on the right (node 2s) or the left, along tangents only; a gate
// is passed into the cheaper side (node 2s) or the dearer.
import type { Position } from "../map/surface.js";
import { leftOf } from "../mesh/plane.js";
import { nextEdge, previousEdge, triangleOf } from "../mesh/triangulation.js";
import { type Cone, Sight } from "./sight.js";
import { CORNER_FIELDS, type Place, type Terrain } from "./terrain.js";

/** A Steiner point. */
export interface Gate {
  readonly border: number;
  readonly x: number;
  readonly y: number;
}

/** A point of a path. Only one at a Steiner point can slide, along its border. */
export interface Bend {
  readonly position: Position;
  readonly kind: "end" | "steiner" | "border-corner" | "shore-corner";
}

/** Radians by which a line may miss being a tangent. Extra links do no harm; lost ones would. */
const TANGENT_SLACK = 1e-9;

export class Graph extends Sight {
  readonly nodeCount: number;
  /** x and y of each site: the corners, then the gates. */
  readonly sites: Float64Array;
  /** The links of a node are from `firstLinks[node]` up to `lastLinks[node]`; -1 until found. */
  readonly firstLinks: Int32Array;
  readonly lastLinks: Int32Array;
  linkNodes = new Int32Array(1024);
  linkCosts = new Float64Array(1024);
  linkCount = 0;

  private readonly siteOfCorner: Int32Array;
  /** The gates of a border are the sites from `firstGates[border]` up to `firstGates[border + 1]`. */
  private readonly firstGates: Int32Array;
  private eyeSite = -1;
  /** The cost of a metre in the face that the eye looks into. */
  private cost = Number.NaN;
  private targets: readonly Place[] = [];
  private costsToTargets: number[] = [];

  /** `gates` are in order of their borders. */
  constructor(
    terrain: Terrain,
    readonly corners: readonly number[],
    readonly gates: readonly Gate[],
    within?: Int32Array,
  ) {
    super(terrain, within);
    this.nodeCount = 2 * (corners.length + gates.length);
    this.sites = new Float64Array(this.nodeCount);
    this.firstLinks = new Int32Array(this.nodeCount).fill(-1);
    this.lastLinks = new Int32Array(this.nodeCount);
    this.siteOfCorner = new Int32Array(terrain.cornerWalls.length).fill(-1);
    corners.forEach((corner, site) => {
      this.siteOfCorner[corner] = site;
      this.sites[2 * site] = terrain.corners[CORNER_FIELDS * corner];
      this.sites[2 * site + 1] = terrain.corners[CORNER_FIELDS * corner + 1];
    });
    this.firstGates = new Int32Array(terrain.borderEdges.length + 1);
    let filled = 0;
    gates.forEach(({ border, x, y }, gate) => {
      const site = corners.length + gate;
      this.sites[2 * site] = x;
      this.sites[2 * site + 1] = y;
      while (filled <= border) this.firstGates[filled++] = site;
    });
    this.firstGates.fill(corners.length + gates.length, filled);
  }

  /** The half-edge that leaves a corner, or that is on a gate's cheaper side. */
  wallOf(site: number): number {
    const { corners, gates, terrain } = this;
    return site < corners.length
      ? terrain.cornerWalls[corners[site]]
      : terrain.borderEdges[gates[site - corners.length].border];
  }

  bendAt(site: number): Bend {
    const position: Position = [this.sites[2 * site], this.sites[2 * site + 1]];
    if (site >= this.corners.length) return { position, kind: "steiner" };
    const { across, borderAt } = this.terrain;
    const leaving = this.wallOf(site);
    let edge = leaving;
    while (across[previousEdge(edge)] >= 0) edge = across[previousEdge(edge)];
    const isOnBorder = borderAt[leaving] >= 0 || borderAt[previousEdge(edge)] >= 0;
    return { position, kind: isOnBorder ? "border-corner" : "shore-corner" };
  }

  /** Finds the links of a node, unless they are known. */
  link(node: number): void {
    if (this.firstLinks[node] >= 0) return;
    const site = node >> 1;
    this.eyeSite = site;
    this.firstLinks[node] = this.linkCount;
    this.x = this.sites[2 * site];
    this.y = this.sites[2 * site + 1];
    if (site < this.corners.length) this.lookFromCorner(this.corners[site], node & 1);
    else {
      const cheaper = this.wallOf(site);
      const edge = node & 1 ? this.terrain.mesh.twins[cheaper] : cheaper;
      [this.x, this.y] = this.terrain.beside(edge, this.x, this.y);
      this.lookAround(triangleOf(edge));
    }
    this.lastLinks[node] = this.linkCount;
  }

  /**
   * Visits the nodes that a place sees, and keeps nothing. Returns the cost of going straight to
   * each target, or Infinity.
   */
  linksFrom(
    place: Place,
    visit: (node: number, cost: number) => void,
    targets: readonly Place[] = [],
  ): number[] {
    const first = this.linkCount;
    [this.x, this.y] = place.position;
    this.eyeSite = -1;
    this.targets = targets;
    this.seesAll = targets.length > 0;
    this.costsToTargets = targets.map(() => Infinity);
    for (const triangle of place.triangles) {
      this.lookAround(triangle);
      this.seeTargets(triangle, this.x, this.y, this.x, this.y);
    }
    this.seesAll = false;
    const last = this.linkCount;
    this.linkCount = first;
    for (let link = first; link < last; link++) visit(this.linkNodes[link], this.linkCosts[link]);
    return this.costsToTargets;
  }

  private lookAround(triangle: number): void {
    this.cost = this.terrain.mesh.values[triangle];
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      this.seeVertex(edge);
      this.seeGates(edge, this.x, this.y, this.x, this.y);
      this.lookThrough(edge);
    }
  }

  /** The tangents that leave a corner lie between one wall and the other wall's continuation. */
  private lookFromCorner(corner: number, side: number): void {
    const { x, y } = this;
    const { across, corners, cornerWalls, mesh, size } = this.terrain;
    const { xy, origins } = mesh;
    let edge = cornerWalls[corner];
    if (side === 1) while (across[previousEdge(edge)] >= 0) edge = across[previousEdge(edge)];
    const wall = side === 0 ? edge : previousEdge(edge);
    const wallEnd = side === 0 ? nextEdge(edge) : wall;
    const sign = side === 0 ? 1 : -1;
    const dx = sign * size * corners[CORNER_FIELDS * corner + 2 + 2 * side];
    const dy = sign * size * corners[CORNER_FIELDS * corner + 3 + 2 * side];
    const farX = x + dx - sign * TANGENT_SLACK * dy;
    const farY = y + dy + sign * TANGENT_SLACK * dx;
    const endX = xy[2 * origins[wallEnd]];
    const endY = xy[2 * origins[wallEnd] + 1];
    const cone: Cone = side === 0 ? [endX, endY, farX, farY] : [farX, farY, endX, endY];

    this.cost = this.terrain.costBeside(edge);
    this.seeVertex(wallEnd);
    this.seeGates(wall, x, y, x, y);
    while (edge >= 0) {
      const opposite = nextEdge(edge);
      const turned = side === 0 ? previousEdge(edge) : opposite;
      const at = 2 * origins[turned];
      const beyondCone = sign * leftOf(x, y, farX, farY, xy[at], xy[at + 1]);
      this.seeGates(opposite, cone[0], cone[1], cone[2], cone[3]);
      this.lookThrough(opposite, cone);
      if (beyondCone > 0) return;
      this.seeVertex(turned);
      const crossed = across[side === 0 ? turned : edge];
      edge = side === 0 || crossed < 0 ? crossed : nextEdge(crossed);
    }
  }

  protected seeVertex(edge: number): void {
    const { cornerAt, corners } = this.terrain;
    const corner = cornerAt[edge];
    if (corner < 0 || this.siteOfCorner[corner] < 0) return;
    const at = CORNER_FIELDS * corner;
    const dx = corners[at] - this.x;
    const dy = corners[at + 1] - this.y;
    const crossIn = dx * corners[at + 3] - dy * corners[at + 2];
    const crossOut = dx * corners[at + 5] - dy * corners[at + 4];
    const slack = this.terrain.blur + TANGENT_SLACK * (Math.abs(dx) + Math.abs(dy));
    if (crossIn * crossOut > 0 && Math.abs(crossIn) > slack && Math.abs(crossOut) > slack) return;
    // The first term tells the side at a sharp corner, and the second at a flat one.
    const along =
      dx * (corners[at + 2] + corners[at + 4]) + dy * (corners[at + 3] + corners[at + 5]);
    this.addLink(2 * this.siteOfCorner[corner] + Number(crossIn - crossOut + along < 0));
  }

  protected seeTriangle(
    edge: number,
    rightX: number,
    rightY: number,
    leftX: number,
    leftY: number,
  ): void {
    if (this.hasGates(nextEdge(edge))) this.seeGates(nextEdge(edge), rightX, rightY, leftX, leftY);
    if (this.hasGates(previousEdge(edge)))
      this.seeGates(previousEdge(edge), rightX, rightY, leftX, leftY);
    if (this.seesAll) this.seeTargets(triangleOf(edge), rightX, rightY, leftX, leftY);
  }

  private hasGates(edge: number): boolean {
    const border = this.terrain.borderAt[edge];
    return border >= 0 && this.firstGates[border] < this.firstGates[border + 1];
  }

  /** Links the gates of a half-edge that are in a cone; all of them if its points are the eye. */
  private seeGates(
    edge: number,
    rightX: number,
    rightY: number,
    leftX: number,
    leftY: number,
  ): void {
    if (!this.hasGates(edge)) return;
    const border = this.terrain.borderAt[edge];
    const { x, y, sites } = this;
    const { blur } = this.terrain;
    const intoDearer = Number(this.terrain.borderEdges[border] === edge);
    const rx = rightX - x;
    const ry = rightY - y;
    const lx = leftX - x;
    const ly = leftY - y;
    // A route may run along a border, where rounding puts gates a little to either side.
    const arms = Math.abs(rx) + Math.abs(ry) + Math.abs(lx) + Math.abs(ly);
    for (let site = this.firstGates[border]; site < this.firstGates[border + 1]; site++) {
      const dx = sites[2 * site] - x;
      const dy = sites[2 * site + 1] - y;
      if (site === this.eyeSite) continue;
      const slack = blur * (arms + Math.abs(dx) + Math.abs(dy));
      if (rx * dy - ry * dx >= -slack && lx * dy - ly * dx <= slack)
        this.addLink(2 * site + intoDearer);
    }
  }

  private seeTargets(
    triangle: number,
    rightX: number,
    rightY: number,
    leftX: number,
    leftY: number,
  ): void {
    const { x, y, targets, costsToTargets } = this;
    for (let k = 0; k < targets.length; k++) {
      if (!targets[k].triangles.includes(triangle)) continue;
      const [px, py] = targets[k].position;
      if (leftOf(x, y, rightX, rightY, px, py) < 0 || leftOf(x, y, leftX, leftY, px, py) > 0)
        continue;
      const cost = this.cost * this.terrain.surface.distance(x, y, px, py);
      costsToTargets[k] = Math.min(costsToTargets[k], cost);
    }
  }

  private addLink(node: number): void {
    if (this.linkCount === this.linkNodes.length) {
      const [nodes, costs] = [this.linkNodes, this.linkCosts];
      this.linkNodes = new Int32Array(2 * nodes.length);
      this.linkCosts = new Float64Array(2 * nodes.length);
      this.linkNodes.set(nodes);
      this.linkCosts.set(costs);
    }
    const length = this.terrain.surface.distance(
      this.x,
      this.y,
      this.sites[node & ~1],
      this.sites[node | 1],
    );
    this.linkNodes[this.linkCount] = node;
    this.linkCosts[this.linkCount++] = this.cost * length;
  }
}
