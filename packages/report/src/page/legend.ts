// The controls around a map: its legend, and the rows of tables that are linked to it.
import { groupColor } from "../colors.js";
import { formatValue } from "../format.js";
import type { WireGroup } from "../wire.js";
import { element } from "./dom.js";
import { layerColor } from "./draw-scene.js";
import type { MapView } from "./map-view.js";
import type { Item, Scene } from "./scene.js";

function swatch(color: string, shape = ""): HTMLElement {
  const made = element("i", { className: `swatch ${shape}` });
  made.style.color = color;
  return made;
}

/** A group's colour, name and size. */
export function groupEntry({ group, name, count }: WireGroup): (Node | string)[] {
  return [swatch(groupColor(group)), name, element("small", {}, formatValue(count))];
}

/** A switch for each layer, and a button for each group that isolates it. */
export function fillLegend(legend: HTMLElement, view: MapView): void {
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
    button.onclick = () => view.isolate(view.isolated === entry.group ? undefined : entry.group);
    view.addEventListener("isolate", () => {
      button.ariaPressed = String(view.isolated === entry.group);
    });
    legend.append(button);
  }
}

function itemLabelled({ layers }: Scene, label: string): Item | undefined {
  const layer = layers.findLast(({ labels }) => labels?.includes(label));
  return layer?.labels && { layer, index: layer.labels.indexOf(label), shift: 0 };
}

/** Lets each row linked to the map `id` isolate its group, and pick out its item. */
export function linkRows(id: string, view: MapView): void {
  for (const row of document.querySelectorAll<HTMLElement>("tr[data-map]")) {
    if (row.dataset.map !== id) continue;
    const group = Number(row.dataset.group);
    const item =
      row.dataset.item === undefined ? undefined : itemLabelled(view.scene, row.dataset.item);
    const isCurrent = (): boolean => (item ? view.chosen === item : view.isolated === group);
    row.onclick = () => {
      if (isCurrent()) return view.isolate(undefined);
      view.isolate(group, item);
      if (item) view.reveal(item);
      view.host.scrollIntoView({ block: "nearest" });
    };
    row.onkeydown = ({ key }) => {
      if (key === "Enter") row.click();
    };
    view.addEventListener("isolate", () => {
      row.ariaCurrent = String(isCurrent());
    });
  }
}
