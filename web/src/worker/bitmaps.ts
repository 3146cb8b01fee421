// Holds the pixels of each `Bitmap` of huntbox.web.backend, by its id.

type Context = OffscreenCanvasRenderingContext2D;

const MOST_SPARES = 24;
const LARGEST_SPARE = 300 * 300; // pixels

/** The page's canvases, by the numbers that the page gave them. */
export const shownCanvases = new Map<number, OffscreenCanvas>();
/** Every bitmap that Python still refers to. */
export const images = new Map<number, OffscreenCanvas | ImageBitmap>();
/** Those that it may still draw on. */
export const bitmaps = new Map<number, Context>();
/** The small canvases last used. Clearing one is several times quicker than making another. */
const spares: Context[] = [];
/** The canvases that may become spares. A page's never does, even after the page has closed. */
const reusable = new WeakSet<Context>();

export function contextOf(canvas: OffscreenCanvas | undefined, options: object): Context {
  const context = canvas?.getContext("2d", options);
  if (!context) throw new Error("The browser cannot make another canvas.");
  return context;
}

export function imageOf(id: number): OffscreenCanvas | ImageBitmap {
  const image = images.get(id);
  if (!image) throw new Error(`Bitmap ${id} was freed before it was drawn.`);
  return image;
}

/** Make a clear bitmap, or resize one of the page's canvases and use that. */
export function make(id: number, width: number, height: number, shownOn: number | null): void {
  const context =
    shownOn === null
      ? clearCanvas(width, height)
      : contextOf(shownCanvases.get(shownOn), { alpha: false });
  if (shownOn !== null) Object.assign(context.canvas, { width, height });
  bitmaps.set(id, context);
  images.set(id, context.canvas);
}

/** Keep only the pixels of a bitmap that will not change again. */
export function finish(id: number): void {
  const pixels = bitmaps.get(id)?.canvas.transferToImageBitmap();
  if (pixels) images.set(id, pixels);
  releaseCanvas(id);
}

/** Free a bitmap's pixels now, since the garbage collector cannot see how large they are. */
export function free(id: number): void {
  const image = images.get(id);
  if (image instanceof ImageBitmap) image.close();
  images.delete(id);
  releaseCanvas(id);
}

function clearCanvas(width: number, height: number): Context {
  const at = spares.findIndex(({ canvas }) => canvas.width === width && canvas.height === height);
  const [spare] = at < 0 ? [] : spares.splice(at, 1);
  spare?.clearRect(0, 0, width, height);
  // Sprites stay in main memory: there are thousands, and a phone may clear its graphics memory.
  const context =
    spare ?? contextOf(new OffscreenCanvas(width, height), { willReadFrequently: true });
  if (width * height <= LARGEST_SPARE) reusable.add(context);
  return context;
}

/** Keep a bitmap's canvas as a spare, in place of the oldest, or empty it if it is large. */
function releaseCanvas(id: number): void {
  let unwanted = bitmaps.get(id);
  bitmaps.delete(id);
  if (!unwanted || [...shownCanvases.values()].includes(unwanted.canvas)) return;
  if (reusable.has(unwanted)) {
    unwanted = spares.push(unwanted) > MOST_SPARES ? spares.shift() : undefined;
  }
  if (unwanted) unwanted.canvas.width = 0;
}
