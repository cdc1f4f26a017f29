import type { Box } from "@trajkit/geometry/internal";
import { pointer, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { element, onWidth } from "./dom.js";
import { drawBackground, drawLayers, highlight, showsLand } from "./draw-scene.js";
import { drawGrid, updateScaleBar } from "./grid.js";
import { itemAt } from "./hit-test.js";
import { contextFor } from "./marks.js";
import type { Pair } from "./projection.js";
import { Renderer } from "./renderer.js";
import { type Camera, cameraOn, groupOf, type Item, planeAt, type Scene } from "./scene.js";
import { tileLayer } from "./tiles.js";

/** How far the map zooms out of and into its first view. */
const ZOOM_OUT = 8;
const ZOOM_IN = 20_000;
const SCROLL_IDLE_MS = 400;

/** A map to pan, zoom, point at and click. It sends "isolate" when the group shown alone changes. */
export class MapView extends EventTarget {
  isolated: number | undefined;
  /** The item chosen in a table. */
  chosen: Item | undefined;
  #hovered: Item | undefined;
  #camera: Camera | undefined;
  readonly #overlay = element("canvas", { className: "overlay", role: "img", ariaLabel: "Map" });
  readonly #scaleBar = element("div", { className: "scale" });
  readonly #tip = element("div", { className: "tip", role: "tooltip", hidden: true });
  readonly #zoom = zoom<HTMLCanvasElement, unknown>().clickDistance(4);
  readonly #renderer: Renderer;
  readonly #moveTiles: ((camera: Camera) => void) | undefined;

  constructor(
    readonly host: HTMLElement,
    readonly scene: Scene,
  ) {
    super();
    const view = this;
    this.#renderer = new Renderer(function* (ctx, camera) {
      yield* drawBackground(ctx, scene, camera, view.isolated !== undefined);
      yield* drawLayers(ctx, scene, camera, view.isolated);
    });
    const tiles = element("div", { className: "tiles" });
    this.#moveTiles = scene.basemap && tileLayer(tiles, scene.basemap.url);
    host.append(
      tiles,
      this.#renderer.canvas,
      this.#overlay,
      this.#scaleBar,
      this.#controls(),
      this.#tip,
    );
    if (scene.basemap?.credit)
      host.append(element("div", { className: "credit" }, scene.basemap.credit));
    this.#listen();
    if (scene.framing.cropped) {
      const onclick = (): void => this.frame(scene.framing.everything);
      host.append(
        element(
          "button",
          { className: "show-all", onclick },
          "A few items lie far outside: show them",
        ),
      );
    }
    onWidth(host, () => this.frame(scene.framing.first));
  }

  /** Shows one group alone, or all of them for `undefined`. */
  isolate(group: number | undefined, chosen?: Item): void {
    this.isolated = group;
    this.chosen = chosen;
    this.#hover(undefined);
    this.redraw();
    this.dispatchEvent(new Event("isolate"));
  }

  /** Fits the view to a box of the map plane. */
  frame(box: Box): void {
    const { scene, host } = this;
    const cameraFor = (held: Box): Camera =>
      cameraOn(held, scene, host.clientWidth, host.clientHeight);
    const widest = cameraFor(scene.framing.everything).scale;
    // Zooming out stops at about one width of the world.
    const wholeWorld = scene.space === "sphere" ? host.clientWidth / 8 : 0;
    this.#zoom.scaleExtent([
      Math.min(widest, Math.max(widest / ZOOM_OUT, wholeWorld)),
      cameraFor(scene.framing.first).scale * ZOOM_IN,
    ]);
    const { scale, x, y } = cameraFor(box);
    select(this.#overlay).call(this.#zoom.transform, zoomIdentity.translate(x, y).scale(scale));
  }

  /** Shows everything, unless all of `item` is in view. */
  reveal({ layer, index }: Item): void {
    if (!this.#camera) return;
    const [left, top] = planeAt(this.#camera, 0, 0);
    const [right, bottom] = planeAt(this.#camera, this.#camera.width, this.#camera.height);
    const box = layer.shapes.boxes.subarray(4 * index);
    if (box[0] < left || box[1] < top || box[2] > right || box[3] > bottom) {
      this.frame(this.scene.framing.everything);
    }
  }

  redraw(): void {
    const camera = this.#camera;
    if (!camera) return;
    this.host.classList.toggle("sea", showsLand(this.scene, camera));
    this.#moveTiles?.(camera);
    this.#renderer.show(camera);
    updateScaleBar(this.#scaleBar, this.scene, camera);
    this.#drawOverlay();
  }

  #controls(): HTMLElement {
    const button = (sign: string, title: string, onclick: () => void): HTMLElement =>
      element("button", { title, ariaLabel: title, onclick }, sign);
    const zoomBy = (factor: number) => (): void =>
      this.#zoom.scaleBy(select(this.#overlay), factor);
    return element(
      "div",
      { className: "controls" },
      button("+", "Zoom in", zoomBy(2)),
      button("−", "Zoom out", zoomBy(0.5)),
      button("⌂", "Reset the view", () => {
        this.frame(this.scene.framing.first);
        this.isolate(undefined);
      }),
    );
  }

  #listen(): void {
    const overlay = this.#overlay;
    // The wheel scrolls the page past a map, unless the pointer has come to rest on it.
    let lastScroll = -Infinity;
    addEventListener("scroll", (event) => {
      lastScroll = event.timeStamp;
    });
    this.#zoom.filter((event: MouseEvent) =>
      event.type === "wheel" ? event.timeStamp - lastScroll > SCROLL_IDLE_MS : !event.button,
    );
    this.#zoom.on("zoom", ({ transform: { k, x, y } }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      this.#camera = {
        scale: k,
        x,
        y,
        width: this.host.clientWidth,
        height: this.host.clientHeight,
      };
      this.#hovered = undefined;
      this.#tip.hidden = true;
      this.redraw();
    });
    select(overlay).call(this.#zoom);

    const itemUnder = (event: MouseEvent): Item | undefined =>
      this.#camera && itemAt(this.scene, this.#camera, pointer(event, overlay), this.isolated);
    overlay.onpointermove = (event) => {
      if (event.buttons === 0) this.#hover(itemUnder(event), pointer(event, overlay));
    };
    overlay.onpointerleave = () => this.#hover(undefined);
    overlay.onclick = (event) => {
      const item = itemUnder(event);
      const group = item && groupOf(item);
      if (group !== this.isolated) this.isolate(group);
      this.#hover(item, pointer(event, overlay));
    };
  }

  #hover(item: Item | undefined, [x, y]: Pair = [0, 0]): void {
    const changed = item?.layer !== this.#hovered?.layer || item?.index !== this.#hovered?.index;
    this.#hovered = item;
    this.#overlay.classList.toggle("over", item !== undefined && groupOf(item) !== undefined);
    this.#tip.hidden = !item;
    if (changed) this.#drawOverlay();
    if (!item) return;
    const { layer, index } = item;
    const group = this.scene.groups.find(({ group }) => group === groupOf(item));
    const kind = group ? `${group.name} · ${layer.name}` : layer.name;
    const label = layer.labels ? [element("b", {}, layer.labels[index]), "\n"] : [];
    this.#tip.replaceChildren(...label, kind);
    const { clientWidth: width, clientHeight: height } = this.host;
    const across = x < width / 2 ? `left:${x + 14}px` : `right:${width - x + 14}px`;
    this.#tip.style.cssText = `${across};${y < height / 2 ? `top:${y + 14}px` : `bottom:${height - y + 14}px`}`;
  }

  #drawOverlay(): void {
    if (!this.#camera) return;
    const ctx = contextFor(this.#overlay, this.#camera);
    drawGrid(ctx, this.scene, this.#camera);
    // An outline round a whole coast on every move would only distract.
    const hovered =
      this.#hovered?.layer.type === "polygons" && !this.#hovered.layer.groups
        ? undefined
        : this.#hovered;
    for (const item of [this.chosen, hovered]) if (item) highlight(ctx, item, this.#camera);
  }
}
