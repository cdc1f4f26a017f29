/**
 * Numbers texts in order of arrival: a hash table with linear probing. A `Map` takes twice as
 * long for text that it has not seen as that very string, which is every cell of a file.
 */
export class TextIndex {
  readonly texts: string[] = [];
  /** Pairs of a hash and a text's number plus one; zeros where free. */
  private slots = new Int32Array(2 * 16);

  /** How many texts are in `slots`. While texts keep rising, as ids often do, none need be. */
  private placed = 0;
  private rising = true;

  /** The number of a text, or -1. */
  find(text: string): number {
    const { texts } = this;
    if (this.rising && follows(text, texts.at(-1) ?? "")) return -1;
    this.rising = false;
    while (this.placed < texts.length) this.placeNext();
    const { slots } = this;
    const hash = hashOf(text);
    const mask = slots.length - 2;
    for (let at = hash & mask; slots[at + 1] !== 0; at = (at + 2) & mask) {
      if (slots[at] === hash && texts[slots[at + 1] - 1] === text) return slots[at + 1] - 1;
    }
    return -1;
  }

  /** Adds a text that `find` has just not found, and gives its number. */
  add(text: string): number {
    return this.texts.push(text) - 1;
  }

  private placeNext(): void {
    const old = this.slots;
    if (4 * this.placed >= old.length) {
      this.slots = new Int32Array(2 * old.length);
      for (let at = 0; at < old.length; at += 2)
        if (old[at + 1] !== 0) this.place(old[at], old[at + 1]);
    }
    this.place(hashOf(this.texts[this.placed]), ++this.placed);
  }

  private place(hash: number, entry: number): void {
    const { slots } = this;
    const mask = slots.length - 2;
    let at = hash & mask;
    while (slots[at + 1] !== 0) at = (at + 2) & mask;
    slots[at] = hash;
    slots[at + 1] = entry;
  }
}

/** V8 copies a slice of up to this length, and makes a longer one a view of the whole. */
const MAX_COPIED_SLICE = 12;

/** A cell that no longer keeps its piece of the file in memory. Joining and slicing copies it. */
export function detached(text: string): string {
  return text.length > MAX_COPIED_SLICE ? ` ${text}`.slice(1) : text;
}

/** FNV-1a, with the high bits folded in, since a slot is chosen by the low ones. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** An order of texts in which whole numbers rise. */
function follows(text: string, before: string): boolean {
  return text.length === before.length ? text > before : text.length > before.length;
}
