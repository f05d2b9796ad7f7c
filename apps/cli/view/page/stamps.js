// Draws thousands of figures in the time of a frame. Each pose is painted once, at the camera's scale, and its pixels
// are then copied to wherever it stands: a canvas takes far longer over a call than over a small picture's pixels.
import { Painter } from './painter.js';
import { Bounds } from './shapes.js';

/**
 * @typedef {object} Stamp A pose's pixels that are not clear, from its figure's position.
 * @property {number} left
 * @property {number} top
 * @property {number} width
 * @property {number} height
 * @property {Int32Array} places Of each pixel from the corner, in a canvas as wide as the stage.
 * @property {Uint32Array} colours With their alpha multiplied in.
 */

/** In pixels of the screen. Few that are larger can be in view, and they are painted one by one. */
const largestStamp = 96;
const mostStamps = 4000;
/** For outlines, and zones that are drawn larger than they are. */
const stampMargin = 3;
const stampContext = /** @type {CanvasRenderingContext2D} */ (
  document.createElement('canvas').getContext('2d', { willReadFrequently: true }));

export class Stamps {
  /** @param {import('./stage.js').Side} side */
  constructor(side) {
    this.side = side;
    this.canvas = document.createElement('canvas');
    /** @type {Map<number, ?Stamp>} */
    this.stamps = new Map();
    /** @type {Bounds[]} */
    this.bounds = [];
    /** What the stamps were made for. */
    this.look = '';
    this.sheet = new ImageData(1, 1);
  }

  /** @param {number} pose */
  boundsOf(pose) {
    if (!this.bounds[pose]) {
      const bounds = (this.bounds[pose] = new Bounds().addPose(pose));
      if (this.side === 'top') Object.assign(bounds, { top: bounds.back, bottom: bounds.front });
    }
    return this.bounds[pose];
  }

  /**
   * @param {number} pose
   * @param {Painter} view
   * @param {(painter: Painter, pose: number) => void} paint
   * @returns {?Stamp}
   */
  make(pose, { camera }, paint) {
    const ratio = window.devicePixelRatio;
    const bounds = this.boundsOf(pose);
    const left = Math.floor(Math.min(bounds.left * camera.scaleX, bounds.right * camera.scaleX)) - stampMargin;
    const top = Math.floor(bounds.top * camera.scaleY) - stampMargin;
    const across = Math.ceil((bounds.right - bounds.left) * Math.abs(camera.scaleX)) + 2 * stampMargin + 1;
    const down = Math.ceil((bounds.bottom - bounds.top) * camera.scaleY) + 2 * stampMargin + 1;
    if (Math.max(across, down) > largestStamp) return null;

    const [width, height] = [across, down].map((side) => Math.ceil(side * ratio));
    Object.assign(stampContext.canvas, { width, height });
    stampContext.scale(ratio, ratio);
    const middle = { x: (left + across / 2) / camera.scaleX, y: (top + down / 2) / camera.scaleY };
    paint(new Painter(stampContext, across, down, { ...camera, ...middle }), pose);
    const { data } = stampContext.getImageData(0, 0, width, height);
    const places = [];
    const bytes = [];
    for (let i = 0; i < width * height; i++) {
      const alpha = data[4 * i + 3];
      if (alpha === 0) continue;
      places.push(Math.floor(i / width) * this.sheet.width + (i % width));
      for (let channel = 0; channel < 3; channel++) bytes.push((data[4 * i + channel] * alpha) / 255);
      bytes.push(alpha);
    }
    const colours = new Uint32Array(Uint8Array.from(bytes).buffer);
    return { left: left * ratio, top: top * ratio, width, height, places: Int32Array.from(places), colours };
  }

  /** @param {Painter} view @param {import('./stage.js').Figure} figure @param {number} y */
  isInView(view, { pose, x }, y) {
    const bounds = this.boundsOf(pose);
    const [left, right] = [view.screenX(x + bounds.left), view.screenX(x + bounds.right)];
    return Math.max(left, right) > 0 && Math.min(left, right) < view.width
      && view.screenY(y + bounds.bottom) > 0 && view.screenY(y + bounds.top) < view.height;
  }

  /**
   * Draws over all that the view shows so far, and returns the figures that it leaves to be painted.
   * @param {Painter} view
   * @param {import('./stage.js').Figure[]} figures
   * @param {string} look Changes whenever `paint` would paint a pose differently.
   * @param {(painter: Painter, pose: number) => void} paint At the origin.
   * @param {(figure: import('./stage.js').Figure) => number} heightOf Its y in the view.
   */
  draw(view, figures, look, paint, heightOf) {
    const ratio = window.devicePixelRatio;
    // A margin lets a stamp hang over the edge, so that no pixel needs a test of its own.
    const edge = Math.ceil(largestStamp * ratio);
    const { canvas } = view.context;
    const [width, height] = [canvas.width + 2 * edge, canvas.height + 2 * edge];
    const whole = [look, width, height, view.camera.scaleX, view.camera.scaleY].join();
    if (whole !== this.look || this.stamps.size > mostStamps) this.stamps.clear();
    if (this.sheet.width !== width || this.sheet.height !== height) this.sheet = new ImageData(width, height);
    this.look = whole;

    const pixels = new Uint32Array(this.sheet.data.buffer).fill(0);
    const others = [];
    for (const figure of figures) {
      let stamp = this.stamps.get(figure.pose);
      if (stamp === undefined) this.stamps.set(figure.pose, (stamp = this.make(figure.pose, view, paint)));
      if (!stamp) {
        if (this.isInView(view, figure, heightOf(figure))) others.push(figure);
        continue;
      }
      const x = Math.round(view.screenX(figure.x) * ratio + stamp.left) + edge;
      const y = Math.round(view.screenY(heightOf(figure)) * ratio + stamp.top) + edge;
      const fits = x >= 0 && y >= 0 && x + stamp.width <= width && y + stamp.height <= height;
      if (fits) press(stamp, pixels, y * width + x);
    }
    divideByAlpha(pixels);
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d')).putImageData(this.sheet, 0, 0);
    view.context.drawImage(this.canvas, -edge / ratio, -edge / ratio, width / ratio, height / ratio);
    return others;
  }
}

/**
 * Blends two channels at a time: one in each half of a number.
 * @param {Stamp} stamp @param {Uint32Array} pixels @param {number} corner
 */
function press({ places, colours }, pixels, corner) {
  for (let i = 0; i < places.length; i++) {
    const at = corner + places[i];
    const showing = 256 - (colours[i] >>> 24);
    const even = (Math.imul(pixels[at] & 0xff00ff, showing) >>> 8) & 0xff00ff;
    const odd = Math.imul((pixels[at] >>> 8) & 0xff00ff, showing) & 0xff00ff00;
    pixels[at] = colours[i] + (even | odd);
  }
}

/**
 * As ImageData wants its colours.
 * @param {Uint32Array} pixels
 */
function divideByAlpha(pixels) {
  for (let i = 0; i < pixels.length; i++) {
    const pixel = pixels[i];
    const alpha = pixel >>> 24;
    if (alpha === 0 || alpha === 255) continue;
    const factor = 255 / alpha;
    pixels[i] = (alpha << 24) | ((((pixel >>> 16) & 255) * factor) << 16) | ((((pixel >>> 8) & 255) * factor) << 8)
      | ((pixel & 255) * factor);
  }
}
