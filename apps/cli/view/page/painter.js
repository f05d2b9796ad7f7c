// Draws on one canvas, through a camera. Lines and patterns keep their size at any zoom.
import { page } from './data.js';
import { freshContext, roundStep, shown } from './dom.js';
import { outlineOf } from './shapes.js';

/**
 * @typedef {object} Ink
 * @property {string} colour
 * @property {number} wash How opaque its flat fill is.
 * @property {number} line
 * @property {number[]} dash
 * @property {string} [hatch] An SVG path on a tile of 8 by 8.
 */

/**
 * Each role has a pattern as well as a colour.
 * @type {Record<import('./data.js').Role, Ink>}
 */
export const roleInks = {
  attack: { colour: '#ff5a64', wash: 0.2, line: 2, dash: [], hatch: 'M-1 9L9-1M-1 1L1-1M7 9L9 7' },
  body: { colour: '#58aeff', wash: 0.16, line: 1.5, dash: [] },
  guard: { colour: '#4ade9b', wash: 0.12, line: 2, dash: [], hatch: 'M4.5 0V8M0 4.5H8' },
  sensor: { colour: '#cf9bff', wash: 0.08, line: 2, dash: [2, 3], hatch: 'M3 4H5M3 3.5H5' },
  push: { colour: '#d5dae3', wash: 0, line: 1.5, dash: [7, 5] },
};
/** @type {Ink} */
export const reachInk = { colour: '#ffc857', wash: 0.09, line: 1, dash: [] };
export const palette = { stage: '#191c23', grid: '#232833', axis: '#566077', text: '#e6e9ef', faint: '#9ba4b5' };

/** @type {Map<Ink, CanvasPattern>} */
const patterns = new Map();

/** @param {Ink} ink */
export function patternOf(ink) {
  if (!patterns.has(ink)) {
    const tile = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
    const context = /** @type {CanvasRenderingContext2D} */ (tile.getContext('2d'));
    context.fillStyle = context.strokeStyle = ink.colour;
    context.globalAlpha = ink.wash;
    context.fillRect(0, 0, 8, 8);
    context.globalAlpha = 0.55;
    context.stroke(new Path2D(ink.hatch));
    patterns.set(ink, /** @type {CanvasPattern} */ (context.createPattern(tile, 'repeat')));
  }
  return /** @type {CanvasPattern} */ (patterns.get(ink));
}

/** @typedef {{x: number, y: number, scaleX: number, scaleY: number}} Camera The middle of the view. */

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} context @param {number} width @param {number} height
   * @param {Camera} camera A negative `scaleX` mirrors the view.
   */
  constructor(context, width, height, camera) {
    this.context = context;
    this.width = width;
    this.height = height;
    this.camera = camera;
  }

  /**
   * Clears a canvas of the page, to paint all of it.
   * @param {HTMLCanvasElement} canvas @param {Camera} camera
   */
  static of(canvas, camera) {
    return new Painter(freshContext(canvas), canvas.clientWidth, canvas.clientHeight, camera);
  }

  /** @param {number} x */
  screenX(x) {
    return (x - this.camera.x) * this.camera.scaleX + this.width / 2;
  }

  /** @param {number} y */
  screenY(y) {
    return (y - this.camera.y) * this.camera.scaleY + this.height / 2;
  }

  /**
   * The multiples of a round step that are in view.
   * @param {'x' | 'y'} axis
   */
  gridLines(axis) {
    const scale = Math.abs(axis === 'x' ? this.camera.scaleX : this.camera.scaleY);
    const half = (axis === 'x' ? this.width : this.height) / 2 / scale;
    const step = roundStep((axis === 'x' ? 48 : Math.min(48, this.height / 5)) / scale);
    const first = Math.ceil((this.camera[axis] - half) / step);
    return Array.from({ length: Math.floor((2 * half) / step) + 1 }, (_, i) => (first + i) * step);
  }

  grid() {
    const { context } = this;
    for (const x of this.gridLines('x')) {
      context.fillStyle = x === 0 ? palette.axis : palette.grid;
      context.fillRect(Math.floor(this.screenX(x)), 0, 1, this.height);
    }
    for (const y of this.gridLines('y')) {
      context.fillStyle = y === 0 ? palette.axis : palette.grid;
      context.fillRect(0, Math.floor(this.screenY(y)), this.width, 1);
    }
  }

  /** @param {'x' | 'y'} axis */
  ruler(axis) {
    for (const value of this.gridLines(axis)) {
      const x = axis === 'x' ? this.screenX(value) : 6;
      const y = axis === 'x' ? this.height - 9 : this.screenY(value);
      const clear = axis === 'x' ? x > 16 && x < this.width - 16 : y > 8 && y < this.height - 16;
      const label = shown(axis === 'x' ? value * Math.sign(this.camera.scaleX) : value);
      if (clear) this.text(label, x, y, palette.faint, axis === 'x' ? 'center' : 'left');
    }
  }

  /**
   * At a point of the screen, with a dark rim.
   * @param {string} words @param {number} x @param {number} y @param {string} colour
   * @param {CanvasTextAlign} align
   */
  text(words, x, y, colour, align = 'center') {
    const style = { textAlign: align, lineJoin: 'round', lineWidth: 3, strokeStyle: palette.stage, fillStyle: colour };
    Object.assign(this.context, style);
    this.context.strokeText(words, x, y);
    this.context.fillText(words, x, y);
  }

  /**
   * Text on a dark plate, to be read over a sprite.
   * @param {string} words @param {number} x @param {number} y @param {string} colour
   */
  badge(words, x, y, colour) {
    const width = this.context.measureText(words).width + 10;
    this.context.fillStyle = palette.stage;
    this.context.fillRect(x - width / 2, y - 9, width, 17);
    this.text(words, x, y, colour);
  }

  /**
   * Of a path that is already on the screen.
   * @param {?Path2D} area
   * @param {Path2D} edge
   * @param {Ink} ink
   */
  paint(area, edge, ink) {
    const { context } = this;
    context.fillStyle = patternOf(ink);
    if (area) context.fill(area);
    Object.assign(context, { strokeStyle: ink.colour, lineWidth: ink.line, lineJoin: 'miter' });
    context.setLineDash(ink.dash);
    context.stroke(edge);
    context.setLineDash([]);
  }

  /**
   * @param {import('./shapes.js').Outline} outline Measured from (x, y), in units of `size`.
   * @param {number} x @param {number} y @param {Ink} ink
   */
  outline({ area, edge }, x, y, ink, size = 1) {
    const { scaleX, scaleY } = this.camera;
    const transform = { a: scaleX * size, d: scaleY * size, e: this.screenX(x), f: this.screenY(y) };
    const onScreen = (/** @type {Path2D} */ path) => {
      const moved = new Path2D();
      moved.addPath(path, transform);
      return moved;
    };
    const inside = onScreen(area);
    this.paint(inside, edge === area ? inside : onScreen(edge), ink);
  }

  /**
   * Never thinner than 3 px, so that a point or a flat range still shows.
   * @param {number} x @param {number} y @param {number} width @param {number} height @param {Ink} ink
   */
  box(x, y, width, height, ink) {
    const across = Math.max(3, width * Math.abs(this.camera.scaleX));
    const down = Math.max(3, height * this.camera.scaleY);
    const path = new Path2D();
    path.rect(this.screenX(x + width / 2) - across / 2, this.screenY(y + height / 2) - down / 2, across, down);
    this.paint(path, path, ink);
  }

  /** @param {import('./data.js').Zone} zone @param {number} x @param {number} y */
  zone(zone, x, y) {
    const { kind, width, height } = page.shapes[zone.shape];
    const ink = roleInks[zone.role];
    const tiny = Math.max(width, height) * this.camera.scaleY < 3;
    if (kind === 'box' || tiny) this.box(x + zone.x, y + zone.y, width, height, ink);
    else this.outline(outlineOf(zone.shape), x + zone.x, y + zone.y, ink);
  }

  /** @param {import('./data.js').Sprite} sprite @param {HTMLImageElement} image @param {number} x @param {number} y */
  sprite(sprite, image, x, y) {
    if (!image.complete) return;
    const { context, camera } = this;
    context.save();
    context.imageSmoothingEnabled = camera.scaleY * Math.hypot(sprite.matrix[0], sprite.matrix[1]) < 1;
    if (sprite.glows) context.globalCompositeOperation = 'lighter';
    context.transform(camera.scaleX, 0, 0, camera.scaleY, this.screenX(x), this.screenY(y));
    context.transform(...sprite.matrix);
    context.drawImage(image, 0, 0);
    context.restore();
  }

  /**
   * An SVG path of a fixed size, centred on a point.
   * @param {string} glyph @param {number} x @param {number} y @param {string} colour
   */
  marker(glyph, x, y, colour, size = 1) {
    const path = new Path2D();
    path.addPath(new Path2D(glyph), { a: size, d: size, e: this.screenX(x), f: this.screenY(y) });
    Object.assign(this.context, { fillStyle: colour, strokeStyle: palette.stage, lineWidth: 3, lineJoin: 'round' });
    this.context.stroke(path);
    this.context.fill(path);
  }
}
