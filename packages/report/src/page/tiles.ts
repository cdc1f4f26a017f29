// Web Mercator tiles under a map: the report's basemap, or streets once the reader asks for them.
import TileLayer from "ol/layer/Tile.js";
import XYZ from "ol/source/XYZ.js";
import { tileUrl } from "../basemap.js";
import type { Basemap } from "../types.js";

const MAX_ZOOM = 19;

export class Tiles {
  readonly layer: TileLayer<XYZ> = new TileLayer({ className: "tiles" });
  /** The source that is switched on. */
  basemap: Basemap | undefined;
  /** Whether every tile so far failed to load. */
  failed = false;

  constructor(readonly onChange: () => void) {}

  /** Whether tiles take the place of the land and the towns. */
  get shown(): boolean {
    return this.basemap !== undefined && !this.failed;
  }

  show(basemap: Basemap | undefined): void {
    this.basemap = basemap;
    this.failed = false;
    this.layer.setSource(basemap ? this.#sourceOf(basemap) : null);
    this.onChange();
  }

  #sourceOf({ url }: Basemap): XYZ {
    const tileUrlFunction = ([z, x, y]: number[]): string => tileUrl(url, x, y, z);
    const source = new XYZ({ tileUrlFunction, maxZoom: MAX_ZOOM, transition: 0 });
    // Some servers have no tile where there is nothing to show, so one good tile settles it.
    let loaded = false;
    source.on(["tileloadend", "tileloaderror"], ({ type }) => {
      loaded ||= type === "tileloadend";
      if (this.failed !== loaded || source !== this.layer.getSource()) return;
      this.failed = !loaded;
      this.onChange();
    });
    return source;
  }
}
