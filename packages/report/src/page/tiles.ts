import { tileUrl } from "../basemap.js";
import { element } from "./dom.js";
import type { Camera } from "./scene.js";

const TILE_PIXELS = 256;
const MAX_ZOOM = 19;
/** The time without a move before new tiles are requested. */
const IDLE_MS = 150;

interface Tile {
  readonly column: number;
  readonly row: number;
  readonly zoom: number;
  readonly image: HTMLImageElement;
}

/** Web Mercator tiles under a map. Returns the function that follows the camera. */
export function tileLayer(host: HTMLElement, url: string): (camera: Camera) => void {
  let tiles = new Map<string, Tile>();
  let timer: number | undefined;

  function place({ scale, x, y }: Camera): void {
    for (const { column, row, zoom, image } of tiles.values()) {
      const size = (2 * Math.PI * scale) / 2 ** zoom;
      const edge = (origin: number, index: number): number =>
        Math.round(origin - Math.PI * scale + index * size);
      const [left, top] = [edge(x, column), edge(y, row)];
      image.style.cssText = `left:${left}px;top:${top}px;width:${edge(x, column + 1) - left}px;height:${edge(y, row + 1) - top}px`;
    }
  }

  function request(camera: Camera): void {
    const world = 2 * Math.PI * camera.scale;
    const zoom = Math.max(0, Math.min(Math.round(Math.log2(world / TILE_PIXELS)), MAX_ZOOM));
    const count = 2 ** zoom;
    const indexAt = (pixel: number): number => Math.floor((pixel / world + 0.5) * count);
    const wanted = new Map<string, Tile>();
    const lastRow = Math.min(indexAt(camera.height - camera.y), count - 1);
    for (let row = Math.max(0, indexAt(-camera.y)); row <= lastRow; row++) {
      for (let column = indexAt(-camera.x); column <= indexAt(camera.width - camera.x); column++) {
        const key = `${zoom}/${column}/${row}`;
        const src = tileUrl(url, ((column % count) + count) % count, row, zoom);
        wanted.set(
          key,
          tiles.get(key) ?? { column, row, zoom, image: element("img", { src, alt: "" }) },
        );
      }
    }
    tiles = wanted;
    host.replaceChildren(...[...tiles.values()].map(({ image }) => image));
    place(camera);
  }

  return (camera) => {
    place(camera);
    clearTimeout(timer);
    timer = window.setTimeout(() => request(camera), tiles.size > 0 ? IDLE_MS : 0);
  };
}
