// The report, as blocks.
import { NOISE, type Point } from "@trajkit/geometry";
import { type GeoJson, type Line, obstacleRings } from "@trajkit/planning";
import type { Block, Layer, Report } from "@trajkit/report";
import { ringOf } from "./bounds.js";
import type { Flags } from "./flags.js";
import type { Layers } from "./layers.js";
import type { Voyage } from "./voyage.js";

const COLORS = {
  bounds: "#f1f7fc",
  land: "#d9d2bf",
  ice: "#7fc4e0",
  lanes: "#7d8a99",
  risk: "#d1372c",
  shortest: "#30343b",
  safest: "#12824c",
  edges: "#8fa8c8",
  roadmap: "#2563b8",
  straightened: "#e08a00",
  voronoi: "#8a2f9e",
};

export const kilometres = (metres: number): number => Math.round(metres / 100) / 10;

export function marineReport(layers: Layers, voyage: Voyage, flags: Flags): Report {
  const { sources, isSimulated } = layers;
  const { shortest, safest, voronoi, labels, risk } = voyage;
  const stages = voronoi?.route.stages;
  const { bounds } = layers.sea;
  const { moved } = shortest.route;
  const named = (name: string): string => (isSimulated ? `${name} (simulated)` : name);
  const route = (name: string, points: Line | undefined, color: string, width = 3): Layer => ({
    type: "lines",
    name,
    data: points ? [points] : [],
    labels: points ? [name] : [],
    color,
    width,
  });
  const polygons = (name: string, data: unknown[], color: string, opacity: number): Layer => ({
    type: "polygons",
    name,
    data: data as Point[][][],
    color,
    opacity,
    fit: false,
  });
  const land = polygons("Land", [obstacleRings(layers.sea)], COLORS.land, 1);
  // It hides the atlas's coast, so that the only land inside is the land that the routes avoid.
  const inBounds = polygons("Bounds", [[ringOf(bounds)]], COLORS.bounds, 1);
  const areas = polygons(
    named("Areas of risk"),
    partsOf(risk.features, "Polygon"),
    COLORS.risk,
    0.3,
  );
  const ends: Layer = {
    type: "points",
    name: "Start and goal",
    data: [shortest.route.points[0], shortest.route.points.at(-1) as Point],
    labels: ["Start", "Goal"],
    labelled: true,
    color: COLORS.shortest,
    radius: 5,
  };
  const movedEnds = [
    { label: "Start, as given", point: layers.from, metres: moved.start },
    { label: "Goal, as given", point: layers.to, metres: moved.goal },
  ].filter(({ metres }) => metres > 0);
  const givenEnds: Layer = {
    type: "points",
    name: "Ends before they were moved",
    data: movedEnds.map(({ point }) => point),
    labels: movedEnds.map(({ label }) => label),
    labelled: true,
    color: COLORS.straightened,
    radius: 4,
  };
  const map = (id: string, caption: string, shown: Layer[]): Block => ({
    type: "map",
    id,
    caption,
    space: "sphere",
    layers: [inBounds, ...shown].filter((layer) => (layer.data as readonly unknown[]).length > 0),
  });
  const stageBlocks: Block[] = [
    { type: "heading", text: "The Voronoi planner, stage by stage" },
    map(
      "stages",
      stages
        ? "The edges of the coast's Voronoi diagram that keep the clearance, a path along them, that path without its redundant turns, and the same with its corners cut. This planner sees only the land."
        : "The roadmap has no path between these points, so the exact planner found this route.",
      [
        land,
        {
          type: "lines",
          name: "Roadmap",
          data: voyage.roadmap,
          color: COLORS.edges,
          opacity: 0.8,
          fit: false,
        },
        route("1. Along the roadmap", stages?.roadmap, COLORS.roadmap, 2),
        route("2. Redundant turns removed", stages?.straightened, COLORS.straightened, 2),
        route("3. Corners cut", voronoi?.route.points, COLORS.voronoi),
        ends,
      ],
    ),
  ];
  const clustered = labels.filter((label) => label !== NOISE).length;

  return {
    title: "The safest route",
    subtitle: isSimulated
      ? "The incidents, ice and lanes are simulated. The coast is Natural Earth's. Not for navigation."
      : `${Object.entries(sources)
          .map(([layer, source]) => `${layer}: ${source}`)
          .join("; ")}. Not for navigation.`,
    blocks: [
      {
        type: "facts",
        facts: {
          "Shortest route, km": Math.round(shortest.route.length / 1000),
          "Of it in risk, km": Math.round(shortest.inRisk / 1000),
          "Safest route, km": Math.round(safest.route.length / 1000),
          "Of that in risk, km": Math.round(safest.inRisk / 1000),
          "Clearance, km": flags.clearance / 1000,
        },
      },
      ...voyage.notes.map((text): Block => ({ type: "text", text })),
      { type: "heading", text: "Routes" },
      map(
        "routes",
        `Land is closed. A kilometre of open water costs 1, of risk ${flags.riskCost}, of ice ${flags.iceCost} and of a lane ${flags.laneCost}, unless a feature has its own cost. Where layers overlap, the highest cost applies. The safest route is the cheapest. Routes stay within the bounds; the land beyond is only for orientation.`,
        [
          polygons(named("Ice"), partsOf(layers.ice, "Polygon"), COLORS.ice, 0.4),
          {
            type: "lines",
            name: named("Lanes"),
            data: partsOf(layers.lanes, "LineString") as Point[][],
            color: COLORS.lanes,
            width: 2,
            dashed: true,
            fit: false,
          },
          areas,
          land,
          route("Shortest route", shortest.route.points, COLORS.shortest, 2),
          route("Safest route", safest.route.points, COLORS.safest),
          ends,
          givenEnds,
        ],
      ),
      {
        type: "table",
        id: "comparison",
        columns: ["Route", "Length, km", "In risk, km", "In ice, km", "Cost", "Sharpest turn, °"],
        rows: voyage.routes.map(
          ({ name, route: { length, cost, sharpestTurn }, inRisk, inIce }) => [
            name,
            ...[length, inRisk, inIce, cost].map((metres) => Math.round(metres / 1000)),
            Math.round(sharpestTurn),
          ],
        ),
      },
      { type: "heading", text: "From incidents to areas of risk" },
      labels.length === 0
        ? { type: "text", text: "No incidents were given, so there is no area of risk." }
        : map(
            "incidents",
            `CRYSTAL put ${clustered} of ${labels.length} ${isSimulated ? "simulated " : ""}incidents into ${risk.features.length} clusters that are denser than the incidents as a whole, and a polygon was fitted round each. The rest are noise.`,
            [
              land,
              areas,
              {
                type: "points",
                name: named("Incidents"),
                data: layers.incidents,
                groups: labels,
                radius: 2,
              },
            ],
          ),
      ...(voronoi ? stageBlocks : []),
    ],
  };
}

/** The coordinates of each geometry of a type, also within its Multi form. */
function partsOf(shapes: readonly GeoJson[], type: string): unknown[] {
  return shapes.flatMap((shape) => {
    const geometry = shape.geometry ?? shape;
    if (geometry.geometries) return partsOf(geometry.geometries, type);
    if (geometry.type === `Multi${type}`) return geometry.coordinates as unknown[];
    return geometry.type === type ? [geometry.coordinates] : [];
  });
}
