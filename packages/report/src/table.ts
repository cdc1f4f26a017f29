import { InputError } from "@trajkit/geometry";
import { groupColor } from "./colors.js";
import { formatFixed, formatValue } from "./format.js";
import { html, type Markup } from "./markup.js";
import type { Cell, Table, TableColumn, Value } from "./types.js";

function partsOf(cell: Cell): Partial<Extract<Cell, object>> {
  return typeof cell === "object" && cell !== null ? cell : { value: cell };
}

function textOf(value: Value, column: TableColumn): string {
  const fixed = typeof column === "object" && Number.isFinite(value);
  return fixed ? formatFixed(Number(value), column.decimals) : formatValue(value);
}

export function tableMarkup({ columns, rows, link }: Table): Markup {
  const ragged = rows.findIndex((row) => row.length !== columns.length);
  if (ragged >= 0) {
    throw new InputError(
      "invalid-data",
      `Row ${ragged} of a table has ${rows[ragged].length} cells, but there are ${columns.length} columns.`,
    );
  }
  const kinds = columns.map((_, column) =>
    rows.some((row) => typeof partsOf(row[column]).value === "number") ? "number" : "words",
  );
  const names = columns.map((column) => (typeof column === "object" ? column.name : column));
  const head = names.map((name, i) => html`<th scope="col" class="${kinds[i]}">${name}</th>`);
  const body = rows.map((row, index) => {
    const group = link?.groups[index];
    const swatch =
      group !== undefined && html`<i class="swatch" style="color:${groupColor(group)}"></i>`;
    const cells = row.map((cell, column) => {
      const { value = null, tone } = partsOf(cell);
      const text = textOf(value, columns[column]);
      const content = tone ? html`<mark class="${tone}">${text}</mark>` : text;
      return html`<td class="${kinds[column]}">${column === 0 && swatch}${content}</td>`;
    });
    if (!link) return html`<tr>${cells}</tr>`;
    const item = link.items && html` data-item="${link.items[index]}"`;
    return html`<tr tabindex="0" data-map="${link.map}" data-group="${group}"${item}>${cells}</tr>`;
  });
  return html`<div class="table"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}
