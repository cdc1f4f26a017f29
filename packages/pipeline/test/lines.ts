/** Level lines: the SSPD of two is the difference of their heights. */
export const level = (heights) =>
  heights.map((y) => [
    [0, y],
    [10, y],
  ]);
