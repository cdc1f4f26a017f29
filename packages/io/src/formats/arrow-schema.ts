// Parquet has no type for durations. Arrow's writers store them as plain integers, and keep their
// unit in a copy of their own schema: a FlatBuffers message, as in Arrow's Message.fbs and Schema.fbs.

const PREFIX_BYTES = 8;
const SLOTS = { header: 2, fields: 1, typeKind: 2, type: 3, unit: 0 };
const DURATION = 18;
const MILLISECOND = 1;

/** For each column of a schema in Base64, the units in a second if it is a duration. */
export function durationUnits(base64: string): (number | undefined)[] {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const view = new DataView(bytes.buffer, PREFIX_BYTES);
  const follow = (at: number): number => at + view.getUint32(at, true);
  /** Where a table keeps a field; 0 if the field has its default. */
  function fieldOf(table: number, slot: number): number {
    const vtable = table - view.getInt32(table, true);
    const entry = 4 + 2 * slot;
    const offset = entry < view.getUint16(vtable, true) ? view.getUint16(vtable + entry, true) : 0;
    return offset && table + offset;
  }
  const schema = follow(fieldOf(follow(0), SLOTS.header));
  const fields = follow(fieldOf(schema, SLOTS.fields));
  return Array.from({ length: view.getUint32(fields, true) }, (_, column) => {
    const field = follow(fields + 4 + 4 * column);
    if (view.getUint8(fieldOf(field, SLOTS.typeKind)) !== DURATION) return undefined;
    const unit = fieldOf(follow(fieldOf(field, SLOTS.type)), SLOTS.unit);
    return 1000 ** (unit ? view.getInt16(unit, true) : MILLISECOND);
  });
}
