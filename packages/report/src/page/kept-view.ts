// A page that replaces another in the same frame takes over its views, so that a program can show
// a changing result. The frame's name outlasts its pages, whatever their origin.
import { getCenter } from "ol/extent.js";
import type { MapView } from "./map-view.js";

type KeptViews = Record<number, { data: string; centre: number[]; resolution: number }>;

const PREFIX = "trajkit-views:";

function keptViews(): KeptViews {
  return window.name.startsWith(PREFIX) ? JSON.parse(window.name.slice(PREFIX.length)) : {};
}

/** Keeps the view of the page's `index`-th map, for as long as its data covers the same ground. */
export function keepView(view: MapView, index: number): void {
  // A frame that its owner has named is left alone.
  if (window === parent || (window.name && !window.name.startsWith(PREFIX))) return;
  const data = view.scene.framing.everything.map((side) => side.toPrecision(5)).join();
  const kept = keptViews()[index];
  if (kept?.data === data) view.moveTo(kept.centre, kept.resolution);
  view.addEventListener("view", () => {
    const { extent, resolution } = view.viewport;
    const views = { ...keptViews(), [index]: { data, centre: getCenter(extent), resolution } };
    window.name = PREFIX + JSON.stringify(views);
  });
}
