// The strip of ticks under the stage. Click or drag it to seek.
import { canvasById, freshContext, onDrag, roundStep } from './dom.js';
import { palette, patternOf, reachInk } from './painter.js';

/**
 * @typedef {object} Span Some ticks, in a row.
 * @property {'upper' | 'lower' | 'both'} row
 * @property {number} start
 * @property {number} ticks
 * @property {import('./painter.js').Ink} ink
 * @property {string[]} labels The first that fits is shown.
 *
 * @typedef {{tick: number, glyph: string, colour: string}} Mark
 */

const timelineMargin = 14;
const timelineRows = { upper: { top: 9, height: 22 }, lower: { top: 34, height: 19 }, both: { top: 9, height: 44 } };

export class Timeline {
  /** @param {import('./player.js').Player} player */
  constructor(player) {
    this.player = player;
    this.canvas = canvasById('timeline');
    /** @type {Span[]} */
    this.spans = [];
    /** @type {Mark[]} */
    this.marks = [];
    onDrag(this.canvas, (event) => {
      player.jump(player.track.first + Math.floor((event.offsetX - timelineMargin) / this.tickWidth()));
    });
  }

  tickWidth() {
    const { first, end } = this.player.track;
    return Math.max(this.canvas.clientWidth - 2 * timelineMargin, 1) / (end - first);
  }

  draw() {
    const { tick, track } = this.player;
    const context = freshContext(this.canvas);
    const width = this.tickWidth();
    const leftOf = (/** @type {number} */ at) => timelineMargin + (at - track.first) * width;
    context.textAlign = 'center';
    for (const span of this.spans) drawSpan(context, span, leftOf(span.start), span.ticks * width);
    drawMarks(context, this.marks, (at) => Math.round(leftOf(at + 0.5)));

    const step = roundStep(44 / width);
    context.fillStyle = palette.faint;
    for (let at = Math.ceil(track.first / step) * step; at < track.end; at += step) {
      context.fillRect(Math.floor(leftOf(at + 0.5)), 56, 1, 3);
      context.fillText(String(at), leftOf(at + 0.5), 68);
    }
    const head = Math.round(leftOf(tick + 0.5));
    context.fillStyle = reachInk.colour;
    context.fill(new Path2D(`M${head - 5} 1h10l-4 6V59h-2V7z`));
    for (const [name, value] of Object.entries({ min: track.first, max: track.end - 1, now: tick })) {
      this.canvas.setAttribute(`aria-value${name}`, String(value));
    }
  }
}

/** @param {CanvasRenderingContext2D} context @param {Span} span @param {number} left @param {number} width */
function drawSpan(context, { row, ink, labels }, left, width) {
  const { top, height } = timelineRows[row];
  const drawn = Math.max(width > 6 ? width - 2 : width, 1);
  context.fillStyle = patternOf(ink);
  context.fillRect(left, top, drawn, height);
  context.fillStyle = ink.colour;
  context.fillRect(left, top, drawn, ink.line);
  const label = width > 10 && labels.find((words) => context.measureText(words).width + 6 < width);
  context.fillStyle = palette.text;
  if (label) context.fillText(label, left + drawn / 2, top + (height + ink.line) / 2 + 0.5);
}

/**
 * Marks of different kinds at one place are stacked, and repeats are drawn once.
 * @param {CanvasRenderingContext2D} context @param {Mark[]} marks @param {(tick: number) => number} place
 */
function drawMarks(context, marks, place) {
  let column = NaN;
  /** @type {string[]} */
  let stacked = [];
  for (const { tick, glyph, colour } of marks) {
    if (place(tick) !== column) stacked = [];
    column = place(tick);
    if (stacked.includes(glyph)) continue;
    const path = new Path2D();
    path.addPath(new Path2D(glyph), { a: 0.8, d: 0.8, e: column, f: 44 - 13 * (stacked.length % 3) });
    stacked.push(glyph);
    context.fillStyle = colour;
    context.fill(path);
  }
}
