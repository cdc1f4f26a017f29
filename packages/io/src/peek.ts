/**
 * Reads the first items of a stream, up to the one that `isEnough` accepts. `all` then gives every
 * item, those first ones included.
 */
export async function peek<Item>(
  stream: AsyncIterator<Item> | Iterator<Item>,
  isEnough: (item: Item) => boolean,
): Promise<{ first: Item[]; all: AsyncGenerator<Item> }> {
  const first: Item[] = [];
  for (let next = await stream.next(); !next.done; next = await stream.next()) {
    first.push(next.value);
    if (isEnough(next.value)) break;
  }
  async function* all(): AsyncGenerator<Item> {
    yield* first;
    yield* { [Symbol.asyncIterator]: () => stream as AsyncIterator<Item> };
  }
  return { first, all: all() };
}

/** For `peek`: whether the lengths of the items so far add up to `length`. */
export function reaches(length: number): (item: { readonly length: number }) => boolean {
  let total = 0;
  return (item) => {
    total += item.length;
    return total >= length;
  };
}
