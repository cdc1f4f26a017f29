import { element } from "./dom.js";
import { drawBackground, drawLayers, showsLand } from "./draw-scene.js";
import { updateScaleBar } from "./grid.js";
import { groupEntry } from "./legend.js";
import { contextFor } from "./marks.js";
import { cameraOn, type Scene } from "./scene.js";

/** A small still map of each group, over the faded rest. */
export async function drawPanels(host: HTMLElement, scene: Scene): Promise<void> {
  host.ariaBusy = "true";
  const panels = scene.groups.map((entry) => {
    const canvas = element("canvas", { role: "img", ariaLabel: entry.name });
    const view = element("div", { className: "view" }, canvas);
    host.append(element("div", {}, ...groupEntry(entry), view));
    return { group: entry.group, canvas, view };
  });
  if (panels.length > 0) {
    const side = panels[0].view.clientWidth;
    const camera = cameraOn(scene.framing.first, scene, side, side);
    const background = element("canvas");
    Array.from(drawBackground(contextFor(background, camera), scene, camera, true));
    for (const { group, canvas, view } of panels) {
      await new Promise(requestAnimationFrame);
      const ctx = contextFor(canvas, camera);
      ctx.drawImage(background, 0, 0, side, side);
      Array.from(drawLayers(ctx, scene, camera, group));
      view.classList.toggle("sea", showsLand(scene, camera));
      const bar = view.appendChild(element("div", { className: "scale" }));
      updateScaleBar(bar, scene, camera);
    }
  }
  host.ariaBusy = "false";
}
