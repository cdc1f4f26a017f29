import { InputError } from "@trajkit/geometry";
import { groupColor, themed } from "./colors.js";
import { formatFixed, formatValue } from "./format.js";
import { html, type Markup } from "./markup.js";
import type { Cell, Table, TableColumn, Value } from "./types.js";

/** A longer word, such as an id, may break anywhere. */
const LONG_WORD = /\S{25}/;
/** A phone has room for this many columns of short values, and for half as many if one holds sentences. */
const MAX_NARROW_COLUMNS = 4;
const MAX_SHORT_LETTERS = 40;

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
  const hasSentences = rows
    .flat()
    .some((cell) => `${partsOf(cell).value}`.length > MAX_SHORT_LETTERS);
  const isWide = columns.length > MAX_NARROW_COLUMNS / (hasSentences ? 2 : 1);
  const head = names.map((name, i) => html`<th scope="col" class="${kinds[i]}">${name}</th>`);
  const body = rows.map((row, index) => {
    const group = link?.groups?.[index];
    const swatch =
      group !== undefined &&
      html`<i class="swatch" style="color:${themed(groupColor(group))}"></i>`;
    const cells = row.map((cell, column) => {
      const { value = null, tone } = partsOf(cell);
      const text = textOf(value, columns[column]);
      const content = tone ? html`<mark class="${tone}">${text}</mark>` : text;
      const name = isWide && html` data-name="${names[column]}"`;
      return html`<td class="${kinds[column]}${LONG_WORD.test(text) && " long"}"${name}>${column === 0 && swatch}${content}</td>`;
    });
    if (!link) return html`<tr>${cells}</tr>`;
    const item = link.items && html` data-item="${link.items[index]}"`;
    return html`<tr tabindex="0" data-map="${link.map}" data-group="${group}"${item}>${cells}</tr>`;
  });
  return html`<div class="table${isWide && " wide"}"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}
