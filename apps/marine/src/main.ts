import { join } from "node:path";
import { geoJsonChunks } from "@trajkit/io";
import { checkResultFolder, type ResultKind, writeFolderAtomically } from "@trajkit/io/node";
import { routeFeature } from "@trajkit/planning";
import { loadAtlas, renderReport } from "@trajkit/report";
import { ringOf } from "./bounds.js";
import { readFlags, withFlags } from "./flags.js";
import { loadLayers } from "./layers.js";
import { kilometres, marineReport } from "./page.js";
import { planVoyage } from "./voyage.js";

const RESULT: ResultKind = {
  name: "marine voyage",
  files: ["report.html", "routes.geojson", "risk.geojson"],
  marker: ["routes.geojson", /"inRisk":/],
};

try {
  const flags = readFlags();
  const inputs = [flags.land, flags.incidents, flags.ice, flags.lanes].flatMap(
    (path) => path ?? [],
  );
  checkResultFolder(flags.out, RESULT, inputs);

  const layers = await loadLayers(flags);
  const voyage = planVoyage(layers, flags);
  const { routes } = voyage;
  const coordinates = Float64Array.from(ringOf(layers.sea.bounds).flat());
  const atlas = await loadAtlas({ space: "sphere", coordinates });
  const simulated = layers.isSimulated;
  await writeFolderAtomically(flags.out, {
    "report.html": renderReport({ ...marineReport(layers, voyage, flags), atlas }),
    "routes.geojson": geoJsonChunks(
      routes.map(({ route, ...rest }) => routeFeature(route, { ...rest, simulated })),
    ),
    "risk.geojson": geoJsonChunks(
      voyage.risk.features.map((area) => ({
        ...area,
        properties: { ...area.properties, cost: flags.riskCost, simulated },
      })),
    ),
  });

  for (const [layer, source] of Object.entries(layers.sources)) console.log(`${layer}: ${source}`);
  console.log(
    `${voyage.risk.features.length} areas of risk among ${layers.incidents.length} incidents\n`,
  );
  for (const { name, route, inRisk, inIce } of routes) {
    console.log(
      `${name} route: ${kilometres(route.length)} km, with ${kilometres(inRisk)} km in risk and ${kilometres(inIce)} km in ice, at a cost of ${kilometres(route.cost)}`,
    );
  }
  for (const note of voyage.notes) console.log(`Note: ${note}`);
  console.log(`\nOpen ${join(flags.out, "report.html")}`);
} catch (error) {
  console.error(
    process.env.TRAJKIT_DEBUG ? error : `error: ${withFlags((error as Error).message)}`,
  );
  process.exitCode = 1;
}
