// The layers and queries of `route`, as the planner takes them.
import { InputError, type Space } from "@trajkit/geometry";
import { pickOptions } from "@trajkit/geometry/internal";
import type { GeoJsonReading, Input } from "@trajkit/io";
import type { GeoJson, MapOptions, RegionLayer as WeightedLayer } from "@trajkit/planning";
import type { Host } from "../host.js";
import { inputOfLayer, type Layer } from "../layer.js";
import { resolveOptions } from "../options/resolve.js";
import {
  LAYER_SETTINGS,
  MAP_SETTINGS,
  type Query,
  type RegionLayer,
  type RouteOptions,
} from "./options.js";

export interface RouteInput {
  readonly obstacles: GeoJson;
  readonly queries: readonly Query[];
  readonly settings: MapOptions & {
    readonly space: Space;
    readonly clearance: number;
    readonly regions: readonly WeightedLayer[];
  };
  /** The name of each layer. */
  readonly names: readonly string[];
  readonly notes: readonly string[];
}

const AS_THEY_ARE = ', or take the map\'s numbers as they are with `space: "plane"`';

type NamedLayer = GeoJsonReading & { readonly name: string };

export async function loadRouteInput(
  host: Host,
  obstacles: readonly Layer[],
  options: RouteOptions,
): Promise<RouteInput> {
  if (obstacles.length === 0 && !options.sea) {
    throw new InputError(
      "missing-data",
      "There is no layer of obstacles. Give `obstacles`, or `sea` for the world's own coast.",
    );
  }
  const regions = [options.regions ?? []]
    .flat()
    .map((region) => ((region as RegionLayer).layer ? region : { layer: region }) as RegionLayer);
  const layers: NamedLayer[] = [];
  for (const layer of [...obstacles, ...regions.map((region) => region.layer)]) {
    const input = inputOfLayer(layer, `layer ${layers.length + 1}`);
    const reading = await host.readGeoJson(
      input,
      pickOptions(options, ["space", "crs", "encoding", "layer"]),
    );
    layers.push({ ...reading, name: host.nameOf(input) });
  }
  const space = options.sea ? seaSpace(layers) : (options.space ?? commonSpace(layers));
  const units = { degrees: space === "plane" && layers.every((layer) => layer.degrees) };
  const queries = await readQueries(host, options);
  const outside = queries.find(
    ({ start, goal }) => Math.max(Math.abs(start[1]), Math.abs(goal[1])) > 90,
  );
  if (space === "sphere" && outside) {
    throw new InputError(
      "space-mismatch",
      `The query from ${outside.start} to ${outside.goal} has a latitude past 90. The map is read as lon/lat, so give points as LON,LAT${options.sea ? "" : AS_THEY_ARE}.`,
    );
  }
  const closed = layers.slice(0, obstacles.length);
  return {
    obstacles: {
      type: "FeatureCollection",
      features: closed.flatMap(({ features }) => features),
      bbox: closed[0]?.members.bbox as number[] | undefined,
    },
    queries,
    settings: {
      space,
      regions: layers.slice(closed.length).map(({ name, features }, index) => ({
        name,
        shapes: { type: "FeatureCollection", features },
        ...resolveOptions(LAYER_SETTINGS, options, units),
        ...resolveOptions(LAYER_SETTINGS, regions[index], units),
      })),
      places: queries.flatMap(({ start, goal }) => [start, goal]),
      clearance: 0,
      ...resolveOptions(MAP_SETTINGS, options, units),
    },
    names: layers.map(({ name }) => name),
    notes: layers.flatMap((layer) => layer.notes),
  };
}

/** A layer in degrees over one in metres would be silently ignored, so that needs the option. */
function commonSpace(layers: readonly NamedLayer[]): Space {
  const [planar, spherical] = (["plane", "sphere"] as const).map((space) =>
    layers.find((layer) => layer.space === space && layer.features.length > 0),
  );
  if (planar && spherical) {
    throw new InputError(
      "space-mismatch",
      `${planar.name} is planar, but ${spherical.name} looks like lon/lat. Give every layer in the same coordinates, and \`space: "plane"\` if they already are.`,
    );
  }
  return (planar ?? spherical ?? layers[0]).space;
}

function seaSpace(layers: readonly NamedLayer[]): Space {
  const planar = layers.find(({ space, features }) => space === "plane" && features.length > 0);
  if (!planar) return "sphere";
  throw new InputError(
    "space-mismatch",
    `${planar.name} is planar, but the sea is in lon/lat. Name its projection with \`crs\`.`,
  );
}

async function readQueries(
  host: Host,
  { queries, from = [], to = [], encoding }: RouteOptions,
): Promise<readonly Query[]> {
  if (!queries) return [{ id: 0, start: from, goal: to }];
  if (Array.isArray(queries)) return queries;
  const file = queries as Input;
  const { numbers, texts, rowCount } = await host.readTable(file, {
    numbers: ["sx", "sy", "gx", "gy"],
    texts: ["id"],
    encoding,
  });
  if (rowCount === 0) throw new InputError("missing-data", `${host.nameOf(file)} holds no query.`);
  return Array.from({ length: rowCount }, (_, row) => ({
    id: texts.id?.[row] ?? row,
    start: [numbers.sx[row], numbers.sy[row]],
    goal: [numbers.gx[row], numbers.gy[row]],
  }));
}
