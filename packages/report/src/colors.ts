// Neighbours differ in hue and in lightness, and all stand out on a pale map.
const PALETTE = (
  "#1f6fd0 #f07f13 #1d9e4b #dc2638 #8a4fd3 #00a9b8 #e23fa9 #8a5326 #9ab000 #1b2f86 " +
  "#d9a800 #0b6152 #8f1242 #58aaf5 #ff7a70 #52651a #b78cf0 #35c79a #52206e #bf8f63"
).split(" ");

/** For what should not draw the eye, such as a grouped layer's entry in a legend. */
export const MUTED_COLOR = "#5b6675";
const NOISE_COLOR = "#8b929c";
const GOLDEN_ANGLE = 137.508;

/** The colour of a group, in every map and table. Noise is grey. */
export function groupColor(group: number): string {
  if (group < 0) return NOISE_COLOR;
  const hue = Math.round(group * GOLDEN_ANGLE) % 360;
  return PALETTE[group] ?? `hsl(${hue} 72% ${[30, 42, 54][group % 3]}%)`;
}

/**
 * A colour as the page shows it. A dark page mirrors its lightness, so that black stands out and a
 * pale grey recedes, as they do on white. A light colour keeps its lightness if it is vivid.
 */
export function themed(color: string): string {
  return `oklch(from ${color} max(var(--mirror) - l, min(l, 6 * c + 1 - var(--mirror))) c h)`;
}
