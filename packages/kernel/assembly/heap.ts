// A stack of allocations: `release` frees everything since a `mark`.

/** Why a kernel trapped. The host turns these into messages, in the same order. */
export enum Fault {
  None = 0,
  OutOfMemory = 1,
  AntipodalStep = 2,
  TooManyCells = 3,
}

let fault = Fault.None;
let top: usize = (__heap_base + 15) & ~15;

export function fail(reason: Fault): void {
  fault = reason;
  unreachable();
}

export function lastFault(): Fault {
  return fault;
}

/** Room for `count` things of `size` bytes, aligned for vectors. */
export function allocate(count: usize, size: usize): usize {
  const start = top;
  const end = (u64(start) + u64(count) * u64(size) + 15) & ~15;
  const missingPages = i32(end >> 16) + 1 - memory.size();
  if (missingPages > 0) grow(missingPages);
  top = usize(end);
  return start;
}

// Each growth costs the host a new buffer, so take an eighth more than is needed.
function grow(pages: i32): void {
  if (memory.grow(pages + (memory.size() >> 3)) >= 0) return;
  if (memory.grow(pages) < 0) fail(Fault.OutOfMemory);
}

/** Room for one record. @inline */
export function create<Record>(): Record {
  return changetype<Record>(allocate(1, offsetof<Record>()));
}

/** The record at `index` in an array of them. @inline */
export function elementAt<Record>(first: Record, index: i32): Record {
  return changetype<Record>(changetype<usize>(first) + usize(index) * offsetof<Record>());
}

export function mark(): usize {
  return top;
}

export function release(marked: usize): void {
  top = marked;
}
