import { InputError } from "@trajkit/geometry";
import { checkBasemap, tileUrl } from "./basemap.js";
import { formatValue } from "./format.js";
import chartScript from "./generated/charts.inline.js";
import landScript from "./generated/land.inline.js";
import mapScript from "./generated/maps.inline.js";
import { MapData } from "./map-data.js";
import { embeddedJson, html, Markup } from "./markup.js";
import { STYLE } from "./style.js";
import { tableMarkup } from "./table.js";
import type { Block, Figure, Report } from "./types.js";

const MIN_SECTIONS_LISTED = 4;

/** What the page must include for the blocks so far. */
interface PageState {
  readonly maps: MapData;
  readonly headings: string[];
  charts: boolean;
}

/**
 * A report as the text of one HTML file, with its data, scripts and styles inside.
 * The page requests nothing, unless it has a `basemap`.
 */
export function renderReport({ title, subtitle, blocks, basemap, overlays = [] }: Report): string {
  const tileSource = basemap ? new URL(tileUrl(checkBasemap(basemap.url), 0, 0, 0)).protocol : "";
  const page: PageState = { maps: new MapData(basemap, overlays), headings: [], charts: false };
  const body = blocks.map((block) => blockMarkup(block, page));
  const { maps, headings, charts } = page;
  const links = headings.map((text, index) => html`<a href="#section-${index + 1}">${text}</a>`);
  const script = (source: string): Markup => html`<script>${new Markup(source)}</script>\n`;
  // A server of tiles may redirect to another host, so the policy names only the scheme.
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: ${tileSource}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header><h1>${title}</h1>${subtitle && html`<p>${subtitle}</p>`}
${links.length >= MIN_SECTIONS_LISTED && html`<nav>${links}</nav>`}</header>
<noscript><p>The maps and charts need JavaScript.</p></noscript>
<main>
${body}</main>
<footer>Made with trajkit. Drawn with D3 and Observable Plot (ISC licence, © Mike Bostock and Observable, Inc.).${maps.coastlines && " Coastlines: Natural Earth."}</footer>
<script type="application/json" id="trajkit-shapes">${embeddedJson(maps.shapes)}</script>
${maps.coastlines && script(landScript)}${maps.shapes.length > 0 && script(mapScript)}${charts && script(chartScript)}</body>
</html>
`.source;
}

function blockMarkup(block: Block, page: PageState): Markup {
  switch (block.type) {
    case "heading":
      return html`<h2 id="section-${page.headings.push(block.text)}">${block.text}</h2>\n`;
    case "text":
      return html`<p>${block.text}</p>\n`;
    case "facts":
      return html`<dl>${Object.entries(block.facts).map(
        ([label, value]) => html`<div><dt>${label}</dt><dd>${formatValue(value)}</dd></div>`,
      )}</dl>\n`;
    case "row":
      return html`<div class="row">${block.blocks.map((inner) => blockMarkup(inner, page))}</div>\n`;
    case "table":
      return figureMarkup(block, tableMarkup(block));
    case "chart":
      page.charts = true;
      return figureMarkup(block, html`<div class="chart">${dataMarkup(block)}</div>`);
    case "map": {
      const { wire, notes } = page.maps.add(block);
      const height = block.height && html` style="--height:${block.height}px"`;
      const kind = block.panels ? "panels" : "map";
      const caption = [block.caption ?? "", ...notes].join(" ").trim();
      return figureMarkup(
        { ...block, caption },
        html`<div class="${kind}"${height}>${dataMarkup(wire)}</div>`,
      );
    }
    default:
      throw new InputError(
        "invalid-data",
        `A report has no block of type ${JSON.stringify((block as Block).type)}.`,
      );
  }
}

function dataMarkup(data: unknown): Markup {
  return html`<script type="application/json">${embeddedJson(data)}</script>`;
}

function figureMarkup({ id, title, caption }: Figure, content: Markup): Markup {
  return html`<figure${id && html` id="${id}"`}>${title && html`<h3>${title}</h3>`}${content}${
    caption && html`<figcaption>${caption}</figcaption>`
  }</figure>\n`;
}
