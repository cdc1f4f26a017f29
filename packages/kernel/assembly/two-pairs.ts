// Runs a dynamic program over the grid of two tracks, with a different pair in each lane.
// The columns belong to the track that both pairs share; each lane has its own rows. Only the
// latest row is kept, so memory is linear.
import { mark, release } from "./heap";
import { setNumber, Track, trackAt } from "./track";

/**
 * What a program provides. It is a type argument and has no instances, so its methods are
 * inlined and each kernel gets a loop of its own.
 */
@unmanaged
export abstract class DynamicProgram {
  /** Whether two tracks can share a vector. */
  @inline
  canPair(_columns: Track, _first: Track, _second: Track): bool {
    return true;
  }

  // start(columns, first, second): usize             allocates and fills row 0
  // advance(row, columns, first, second, from, to)   computes the rows after `from`, up to `to`
  // cell(row, rowIndex, column, lane): f64           a value of the latest row
  // copyRow(row, rowIndex, width, target)            all the values of its first lane
  // distance(cell, columnCount, rowCount): f64       the result, from the last cell
}

// Engines switch to optimised code only between calls, so long pairs take many.
const ROWS_PER_CALL = 64;

export function measureInPairs<P>(columns: Track, others: usize, count: i32, results: usize): void {
  const program = changetype<P>(0);
  const start = mark();
  for (let index = 0; index < count; ) {
    const first = trackAt<Track>(others, index);
    let lanes = index + 1 < count ? 2 : 1;
    if (!program.canPair(columns, first, trackAt<Track>(others, index + lanes - 1))) lanes = 1;
    const second = trackAt<Track>(others, index + lanes - 1);
    const row = program.start(columns, first, second);

    // The list is sorted by length, so the first lane ends first.
    for (let lane = 0, done = 0; lane < lanes; lane++, index++) {
      const rowCount = lane == 0 ? first.count : second.count;
      while (done < rowCount) {
        const to = min(done + ROWS_PER_CALL, rowCount);
        program.advance(row, columns, first, second, done, to);
        done = to;
      }
      const last = program.cell(row, rowCount, columns.count, lane);
      setNumber(results, index, program.distance(last, columns.count, rowCount));
    }
    release(start);
  }
}

/** Writes the whole table of one pair, borders included, and returns the distance. */
export function tabulatePair<P>(rows: Track, columns: Track, table: usize): f64 {
  const program = changetype<P>(0);
  const row = program.start(columns, rows, rows);
  let written = 0;
  for (let i = 0; i <= rows.count; i++) {
    if (i > 0) program.advance(row, columns, rows, rows, i - 1, i);
    program.copyRow(row, i, columns.count, table + 8 * usize(written));
    written += columns.count + 1;
  }
  const last = program.cell(row, rows.count, columns.count, 0);
  return program.distance(last, columns.count, rows.count);
}
