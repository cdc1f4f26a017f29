// The page's colours as a canvas needs them. The style sheet decides, for light, dark and print.

const DARK = matchMedia("(prefers-color-scheme: dark)");
const resolved = new Map<string, string>();

/** A CSS colour, which may use the page's variables, as a value that a canvas takes. */
export function cssColor(color: string, opacity = 1): string {
  const mix = `color-mix(in srgb, ${color} ${100 * opacity}%, transparent)`;
  const key = `${mix} ${DARK.matches} ${isPrinting()}`;
  if (!resolved.has(key)) {
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.color = mix;
    resolved.set(key, getComputedStyle(probe).color);
    probe.remove();
  }
  return resolved.get(key) as string;
}

export function isPrinting(): boolean {
  return document.documentElement.classList.contains("printing");
}

// Print styles apply only after these events, too late to draw a map for them.
addEventListener("beforeprint", () => document.documentElement.classList.add("printing"));
addEventListener("afterprint", () => document.documentElement.classList.remove("printing"));

/** Calls `redraw` when the colours change, and before and after printing. */
export function onTheme(redraw: () => void): void {
  DARK.addEventListener("change", redraw);
  addEventListener("beforeprint", redraw);
  addEventListener("afterprint", redraw);
}
