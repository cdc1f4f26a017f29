import { groupColor, themed } from "../colors.js";
import { formatValue } from "../format.js";
import type { WireGroup } from "../wire.js";
import { element } from "./dom.js";
import type { MapView } from "./map-view.js";
import { layerColor } from "./styles.js";

function swatch(color: string, shape = ""): HTMLElement {
  const made = element("i", { className: `swatch ${shape}` });
  made.style.color = themed(color);
  return made;
}

/** A group's colour, name and size. */
export function groupEntry({ group, name, count }: WireGroup): Node[] {
  return [
    swatch(groupColor(group)),
    element("span", {}, name),
    element("small", {}, count === undefined ? "" : formatValue(count)),
  ];
}

/** A switch for each layer, and a button for each group that isolates it. */
export function legendOf(view: MapView): HTMLElement {
  const legend = element("div", { className: "legend" });
  for (const layer of view.scene.layers) {
    const box = element("input", { type: "checkbox", checked: !layer.hidden });
    box.onchange = () => {
      layer.hidden = !box.checked;
      view.redraw();
    };
    const shape = layer.dashed ? "lines dashed" : layer.type;
    legend.append(
      element("label", {}, box, swatch(layerColor(layer, view.scene), shape), layer.name),
    );
  }
  for (const entry of view.scene.groups) {
    const button = element("button", { ariaPressed: "false" }, ...groupEntry(entry));
    button.onclick = () => view.select(view.isolated === entry.group ? undefined : entry.group);
    view.addEventListener("select", () => {
      button.ariaPressed = String(view.isolated === entry.group);
    });
    legend.append(button);
  }
  return legend;
}
