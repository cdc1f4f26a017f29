// The world's land, as polygons for the maps. Only pages with a large map carry it.
import { feature } from "topojson-client";
import world from "world-atlas/land-50m.json";

const land: unknown = feature(world as never, "land");
const { features } = land as GeoJSON.FeatureCollection<GeoJSON.MultiPolygon>;
Object.assign(window, { trajkitLand: features[0].geometry.coordinates });
