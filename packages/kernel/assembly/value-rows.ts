import { setNumber } from "./track";
import { DynamicProgram } from "./two-pairs";

/** A program whose row holds one vector a cell, starting with the border's. */
@unmanaged
export abstract class ValueRows extends DynamicProgram {
  @inline
  cell(row: usize, _rowIndex: i32, column: i32, lane: i32): f64 {
    return load<f64>(row + 16 * usize(column) + 8 * usize(lane));
  }

  copyRow(row: usize, rowIndex: i32, width: i32, target: usize): void {
    for (let j = 0; j <= width; j++) setNumber(target, j, this.cell(row, rowIndex, j, 0));
  }
}
