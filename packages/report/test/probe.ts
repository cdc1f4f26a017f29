import { drawn } from "@support/browser";

/** Works the first map of a page as a reader would. Places are pixels from the map's middle. */
export async function probe(page) {
  const view = page.locator(".map .view").first();
  const { x, y, width, height } = await view.boundingBox();
  const at = (right, down) => [x + width / 2 + right, y + height / 2 + down];
  const tip = view.getByRole("tooltip");
  return {
    at,
    width,
    height,

    /** The text shown under the pointer, if any. */
    async hover(right, down) {
      await drawn(page);
      await page.mouse.move(...at(right, down));
      return (await tip.isVisible()) ? tip.textContent() : undefined;
    },

    /** Waits afterwards, since any two clicks within 250 ms are a double click, which zooms. */
    async click(right, down) {
      await page.mouse.click(...at(right, down));
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
    },

    /** Takes the map in its middle, and holds it there. A drag starts with the first move. */
    async dragTo(right, down) {
      await page.mouse.move(...at(-3, 0));
      await page.mouse.down();
      await page.mouse.move(...at(0, 0));
      await page.mouse.move(...at(right, down), { steps: 4 });
    },

    /** Metres or planar units in a pixel, as the scale bar has it. */
    async pixelLength({ settled = true } = {}) {
      if (settled) await drawn(page);
      const bar = view.locator(".scale");
      const [number, unit] = (await bar.textContent()).replaceAll(",", "").split(" ");
      return (number * (unit === "km" ? 1000 : 1)) / (await bar.boundingBox()).width;
    },

    /** The picture's colour at a place, as #rrggbb. */
    colorAt: (right, down) =>
      view.locator(".picture canvas").evaluate(
        (canvas, [right, down]) => {
          const copy = new OffscreenCanvas(1, 1).getContext("2d");
          copy.drawImage(canvas, -canvas.width / 2 - right, -canvas.height / 2 - down);
          const parts = [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
          return `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
        },
        [right, down],
      ),

    /** The count and extent of the picture's pixels that have a colour, given as #rrggbb. */
    async painted(color, tolerance = 12, { settled = true } = {}) {
      if (settled) await drawn(page);
      return view.locator(".picture canvas").evaluate(
        (canvas, [color, tolerance]) => {
          const wanted = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
          const { width, height } = canvas;
          const ratio = canvas.getBoundingClientRect().width / width;
          const copy = new OffscreenCanvas(width, height).getContext("2d");
          copy.drawImage(canvas, 0, 0);
          const { data } = copy.getImageData(0, 0, width, height);
          const found = {
            count: 0,
            left: Infinity,
            right: -Infinity,
            top: Infinity,
            bottom: -Infinity,
          };
          for (let pixel = 0; pixel < width * height; pixel++) {
            const matches = wanted.every(
              (part, i) => Math.abs(data[4 * pixel + i] - part) <= tolerance,
            );
            if (!matches || data[4 * pixel + 3] < 40) continue;
            const [x, y] = [
              (pixel % width) - width / 2,
              Math.floor(pixel / width) - height / 2,
            ].map((offset) => offset * ratio);
            found.count++;
            found.left = Math.min(found.left, x);
            found.right = Math.max(found.right, x);
            found.top = Math.min(found.top, y);
            found.bottom = Math.max(found.bottom, y);
          }
          return found;
        },
        [color, tolerance],
      );
    },
  };
}
