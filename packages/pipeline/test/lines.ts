/** Level lines: the SSPD of two is the difference of their heights. */
export const level = (heights) =>
  heights.map((y) => [
    [0, y],
    [10, y],
  ]);

/** `count` evenly spaced heights, from `start` to `start + width`. */
export const band = (count, start, width) =>
  Array.from({ length: count }, (_, k) => start + (width * k) / (count - 1));

export const repeated = (count, value) => Array(count).fill(value);
