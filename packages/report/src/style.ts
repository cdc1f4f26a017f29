/** The style sheet of every page. */
export const STYLE: string = `
:root { --text: #1b2330; --muted: #5b6675; --border: #dde2e8; --shade: #f3f5f8; color-scheme: light;
  --font: system-ui, "Segoe UI", Roboto, "Liberation Sans", sans-serif }
* { box-sizing: border-box }
[hidden] { display: none !important }
body { max-width: 1240px; margin: 0 auto; padding: 32px 24px; color: var(--text); background: #fff;
  font: 15px/1.55 var(--font) }
h1 { margin: 0; font-size: 30px; line-height: 1.2; letter-spacing: -0.015em }
h2 { margin: 48px 0 8px; padding-top: 16px; border-top: 1px solid var(--border); font-size: 22px }
h3 { margin: 0 0 8px; font-size: 15px }
h1, p, dd, figcaption, .tip { overflow-wrap: anywhere }
p, figcaption { max-width: 900px }
header p { margin: 8px 0 0; color: var(--muted); font-size: 16px }
nav { display: flex; flex-wrap: wrap; gap: 4px 20px; margin-top: 14px; font-size: 14px }
a { color: #1a5fb4; text-decoration: none }
a:hover { text-decoration: underline }
footer { margin-top: 48px; color: var(--muted); font-size: 12px }
figure { min-width: 0; margin: 24px 0 }
figcaption { margin-top: 8px; color: var(--muted); font-size: 13px }
.row { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
  gap: 24px 32px; margin: 24px 0 }
.row > * { margin: 0 }

dl { display: flex; flex-wrap: wrap; gap: 12px 40px; margin: 24px 0; padding: 14px 20px;
  border-radius: 8px; background: var(--shade) }
dt { color: var(--muted); font-size: 13px }
dd { margin: 0; font-size: 20px; font-weight: 600 }

.table { overflow: auto }
.table:has([data-map]) { max-height: 640px }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: 4px 10px; border-bottom: 1px solid var(--border); text-align: left; vertical-align: top }
th { position: sticky; top: 0; background: #fff; box-shadow: inset 0 -1px var(--text);
  color: var(--muted); font-size: 13px; vertical-align: bottom }
.number { text-align: right }
td { white-space: pre-line }
td:first-child { white-space: nowrap }
tr[data-map] { cursor: pointer }
tr[data-map]:hover, .legend button:hover { background: var(--shade) }
tr[aria-current="true"], .legend [aria-pressed="true"] { background: #e2ecfb; font-weight: 600 }
mark { margin: 0 -6px; padding: 1px 6px; border-radius: 4px; font-weight: 600; white-space: nowrap }
.good { background: #d9f2e1; color: #11582b }
.mixed { background: #fdefc8; color: #6b4a00 }
.bad { background: #fbdfe0; color: #8f1420 }
.swatch { display: inline-block; flex: none; width: 11px; height: 11px; margin-right: 7px;
  border-radius: 3px; background: currentColor }
.swatch.lines { width: 16px; height: 3px }
.swatch.dashed { background: none; border-top: 2px dashed; border-radius: 0 }
.swatch.points { width: 9px; height: 9px; border-radius: 50% }

.chart { max-width: 860px }
.chart figure { margin: 0 }
.chart figure > div { min-height: 0; margin: 0; font: 12px/20px var(--font) }
.chart figure > div svg { width: 11px; height: 11px }

.map { display: flex; height: var(--height, 620px); overflow: hidden; border: 1px solid var(--border);
  border-radius: 8px; font-size: 13px }
.view { position: relative; flex: 1; min-width: 0; overflow: hidden; background: #fbfbf9 }
.view.sea { background: #dfebf4 }
.view > canvas, .tiles { position: absolute; inset: 0; width: 100%; height: 100%; transform-origin: 0 0 }
.tiles img { position: absolute; opacity: 0.7 }
.map .overlay { cursor: grab }
.map .overlay.over { cursor: pointer }
.controls { position: absolute; top: 10px; right: 10px; display: grid; gap: 4px }
.controls button { width: 30px; height: 30px; padding: 0; border: 1px solid #c5ccd6; border-radius: 6px;
  background: #fff; color: inherit; font-size: 17px; cursor: pointer }
.show-all { position: absolute; top: 10px; right: 50px; height: 30px; border: 1px solid #c5ccd6;
  border-radius: 6px; background: #fff; color: inherit; font: inherit; cursor: pointer }
.scale, .credit, .tip { position: absolute; pointer-events: none; white-space: nowrap }
.scale { right: 12px; bottom: 26px; border: solid var(--text); border-width: 0 1.5px 1.5px;
  background: #fffb; font-size: 12px; line-height: 1.3; text-align: center }
.credit { top: 0; left: 0; padding: 0 6px; background: #fffc; font-size: 11px }
.tip { max-width: 50%; padding: 4px 8px; border-radius: 5px; background: var(--text); color: #fff;
  white-space: pre-line }
.legend { flex: none; width: 190px; max-width: 36%; padding: 8px; overflow-y: auto;
  border-left: 1px solid var(--border) }
.row .legend { width: 150px }
.legend label, .legend button { display: flex; align-items: center; width: 100%; padding: 2px 6px;
  border: 0; border-radius: 4px; color: inherit; font: inherit; text-align: left; cursor: pointer }
:where(.legend button) { background: none }
.legend input { flex: none; margin: 0 7px 0 0; accent-color: var(--muted) }
.legend label + button { margin-top: 8px }
.legend small { margin-left: auto; padding-left: 6px; color: var(--muted) }

.panels { display: grid; grid-template-columns: repeat(auto-fill, minmax(var(--height, 200px), 1fr));
  gap: 10px; font-size: 13px }
.panels .view { aspect-ratio: 1; border: 1px solid var(--border); border-radius: 6px }
.panels .scale { right: 6px; bottom: 6px; font-size: 10px }
.panels small { float: right; margin: 2px 4px 0 0; color: var(--muted) }

@media print { figure { break-inside: avoid } .controls, nav { display: none } }
`;
