// Carries out the drawing operations that huntbox.web.backend lists.

import type { PyBuffer } from "pyodide/ffi";
import { bitmaps, contextOf, finish, free, imageOf, make } from "./bitmaps";
import { font } from "./fonts";
import { unmarshal } from "./marshal";

type Colour = [red: number, green: number, blue: number, opacity?: number];
type Rectangle = [left: number, top: number, width: number, height: number];
/** A whole bitmap, or a part of one. */
type Source = number | [bitmap: number, ...Rectangle];
type Matrix = [number, number, number, number, number, number];
/** x and y for each point in turn. */
type Points = number[];

const GLOW_STOPS = 8;

const ruler = contextOf(new OffscreenCanvas(1, 1), {});
/** The context that operations draw on. It has one saved state, from before its clip. */
let target = ruler;
let targetId = 0;

function css([red, green, blue, opacity = 255]: Colour, share = 1): string {
  return `rgba(${red},${green},${blue},${(opacity * share) / 255})`;
}

function copy(source: Source, x: number, y: number): void {
  if (typeof source === "number") target.drawImage(imageOf(source), x, y);
  else copyInto(source, [x, y, source[3], source[4]]);
}

function copyInto(source: Source, to: Rectangle): void {
  if (typeof source === "number") target.drawImage(imageOf(source), ...to);
  else target.drawImage(imageOf(source[0]), source[1], source[2], source[3], source[4], ...to);
}

function temporarily(draw: () => void): void {
  target.save();
  draw();
  target.restore();
}

function transformed(matrix: Matrix, draw: () => void): void {
  temporarily(() => {
    target.transform(...matrix);
    target.beginPath();
    draw();
  });
}

function fill(colour: Colour): void {
  target.fillStyle = css(colour);
  target.fill();
}

function trace(points: Points, isBackward = false): void {
  for (let step = 0; step < points.length; step += 2) {
    const at = isBackward ? points.length - 2 - step : step;
    target[step ? "lineTo" : "moveTo"](points[at] ?? 0, points[at + 1] ?? 0);
  }
}

function isAnticlockwise(points: Points): boolean {
  const at = (index: number) => points[index % points.length] ?? 0;
  let area = 0;
  for (let i = 0; i < points.length; i += 2) area += at(i) * at(i + 3) - at(i + 2) * at(i + 1);
  return area < 0;
}

function releaseTarget(): void {
  target.restore();
  target = ruler;
}

/** A context that is used again must not keep its clip. */
function releaseIfTarget(id: number): void {
  if (id === targetId) releaseTarget();
}

const OPERATIONS = {
  make,
  finish(id: number) {
    releaseIfTarget(id);
    finish(id);
  },
  free(id: number) {
    releaseIfTarget(id);
    free(id);
  },
  /** Choose the bitmap of the operations that follow, and their origin and clip if they have one. */
  target(id: number, left: number, top: number, clip: Rectangle | null) {
    releaseTarget();
    target = bitmaps.get(id) ?? ruler;
    targetId = id;
    target.save();
    if (!clip) return;
    target.translate(left, top);
    target.beginPath();
    target.rect(...clip);
    target.clip();
  },
  box(area: Rectangle, rounding: number, colour: Colour) {
    target.fillStyle = css(colour);
    if (rounding < 0.5) return target.fillRect(...area);
    target.beginPath();
    target.roundRect(...area, Math.round(rounding));
    target.fill();
  },
  /** Fill polygons as one. All are traced the same way round, or overlaps would be holes. */
  shapes(matrix: Matrix, shapes: Points[], colour: Colour) {
    transformed(matrix, () => {
      for (const shape of shapes) trace(shape, isAnticlockwise(shape));
      fill(colour);
    });
  },
  ellipse(matrix: Matrix, x: number, y: number, across: number, down: number, colour: Colour) {
    transformed(matrix, () => {
      target.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
      fill(colour);
    });
  },
  glow(matrix: Matrix, x: number, y: number, radius: number, colour: Colour) {
    transformed(matrix, () => {
      const gradient = target.createRadialGradient(x, y, 0, x, y, radius);
      for (let stop = 0; stop <= GLOW_STOPS; stop++) {
        const nearness = 1 - stop / GLOW_STOPS;
        gradient.addColorStop(1 - nearness, css(colour, nearness ** 2 * (3 - 2 * nearness)));
      }
      target.fillStyle = gradient;
      target.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    });
  },
  line(matrix: Matrix, points: Points, width: number, colour: Colour) {
    transformed(matrix, () => {
      trace(points);
      target.lineCap = target.lineJoin = "round";
      target.lineWidth = width;
      target.strokeStyle = css(colour);
      target.stroke();
    });
  },
  dots(xs: number[], ys: number[], choices: number[], colours: Colour[], side: number) {
    const corner = (centre = 0) => Math.floor(centre + (1 - side) / 2);
    colours.forEach((colour, choice) => {
      target.fillStyle = css(colour);
      choices.forEach((chosen, dot) => {
        if (chosen === choice) target.fillRect(corner(xs[dot]), corner(ys[dot]), side, side);
      });
    });
  },
  text(words: string, x: number, baseline: number, size: number, isBold: boolean, colour: Colour) {
    target.font = font(size, isBold);
    target.fillStyle = css(colour);
    target.fillText(words, x, baseline);
  },
  stamp(source: Source, x: number, y: number, opacity: number) {
    if (opacity < 1) target.globalAlpha = opacity;
    copy(source, Math.round(x), Math.round(y));
    if (opacity < 1) target.globalAlpha = 1;
  },
  stamps(sources: Source[], corners: Points) {
    sources.forEach((source, at) => {
      copy(source, Math.round(corners[2 * at] ?? 0), Math.round(corners[2 * at + 1] ?? 0));
    });
  },
  stretch(
    source: Source,
    to: Rectangle,
    opacity: number,
    blend: GlobalCompositeOperation,
    isSmooth: boolean,
  ) {
    temporarily(() => {
      target.globalAlpha = opacity;
      target.globalCompositeOperation = blend;
      target.imageSmoothingEnabled = isSmooth;
      target.imageSmoothingQuality = "medium";
      copyInto(source, to);
    });
  },
  turned(matrix: Matrix, source: Source, x: number, y: number) {
    transformed(matrix, () => {
      target.imageSmoothingQuality = "medium";
      copy(source, x, y);
    });
  },
  shadowed(source: Source, x: number, y: number, blur: number, colour: Colour) {
    temporarily(() => {
      target.shadowOffsetX = x;
      target.shadowOffsetY = y;
      target.shadowBlur = blur;
      target.shadowColor = css(colour);
      copy(source, 0, 0);
    });
  },
  /** Copy only what lies inside a circle. */
  circled(source: Source, x: number, y: number, radius: number) {
    temporarily(() => {
      target.beginPath();
      target.arc(x, y, radius, 0, 2 * Math.PI);
      target.clip();
      copy(source, 0, 0);
    });
  },
  /** Give every pixel one colour, and keep its opacity. */
  tint(colour: Colour) {
    temporarily(() => {
      target.globalCompositeOperation = "source-atop";
      OPERATIONS.box([0, 0, target.canvas.width, target.canvas.height], 0, colour);
    });
  },
  /** Set every pixel, from one grey level or three colour levels each. */
  pixels(levels: Uint8Array) {
    const image = new ImageData(target.canvas.width, target.canvas.height);
    const count = image.width * image.height;
    image.data.fill(255);
    for (let level = 0; level < 3 * count; level++) {
      const pixel = Math.floor(level / 3);
      image.data[level + pixel] = levels[levels.length === count ? pixel : level] ?? 0;
    }
    target.putImageData(image, 0, 0);
  },
  /** Replace each grey level by its colour in a palette. */
  recolour(palette: [number, number, number][]) {
    const image = target.getImageData(0, 0, target.canvas.width, target.canvas.height);
    for (let at = 0; at < image.data.length; at += 4) {
      image.data.set(palette[image.data[at] ?? 0] ?? [], at);
    }
    target.putImageData(image, 0, 0);
  },
};

/** Carry out a marshalled list of operations, each a name followed by its arguments. */
export function draw(marshalled: PyBuffer): void {
  const operations = unmarshal(marshalled.toJs()) as [keyof typeof OPERATIONS, ...unknown[]][];
  try {
    for (const [name, ...values] of operations) Reflect.apply(OPERATIONS[name], null, values);
  } finally {
    releaseTarget();
  }
}

/** Return the width of a line of text. */
export function measure(words: string, pixels: number, isBold: boolean): number {
  ruler.font = font(pixels, isBold);
  return ruler.measureText(words).width;
}
