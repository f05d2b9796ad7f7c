// The frame that is being edited, with its neighbours and the region where the move connects.
import { canvasById, clamp, inputById } from '../../view/page/dom.js';
import { Painter, palette, reachInk, roleInks } from '../../view/page/painter.js';
import { Bounds, regionOutline } from '../../view/page/shapes.js';
import { edgesOf, handlesOf, zoneOutline } from './zones.js';

/** @typedef {import('./editor.js').Editor} Editor */

const originGlyph = 'M-6-1H-1V-6H1V-1H6V1H1V6H-1V1H-6Z';
const handleGlyph = 'M-3-3H3V3H-3Z';
const savedRegionInk = { colour: palette.faint, wash: 0, line: 1, dash: [4, 4] };
/** Games park boxes far off the stage, and the view is not fitted to those. */
const farthestFitted = 1000;

/** @type {WeakMap<object, import('../../view/page/shapes.js').Outline>} */
const traced = new WeakMap();

/** @param {object} key @param {() => import('../../view/page/shapes.js').Outline} trace */
function outlineFor(key, trace) {
  const outline = traced.get(key) || trace();
  traced.set(key, outline);
  return outline;
}

/**
 * Of all the animation's sprites and zones, from the entity.
 * @param {Editor} editor
 */
export function animationBounds(editor) {
  const bounds = new Bounds().addPoint(0, 0, 0);
  for (const sprite of editor.sprites) if (sprite) bounds.addPoint(sprite.x, sprite.y, 0, sprite.width, sprite.height);
  editor.frames.forEach(({ zones }, frame) => {
    for (const [left, top, right, bottom] of zones.map(edgesOf)) {
      const corners = [{ x: left, y: top }, { x: right, y: bottom }].map((spot) => editor.fromFile(frame, spot));
      if (corners.some(({ x, y }) => Math.hypot(x, y) > farthestFitted)) continue;
      for (const { x, y } of corners) bounds.addPoint(x, y, 0);
    }
  });
  return bounds.right > bounds.left ? bounds : bounds.addPoint(-40, -80, 0, 80, 80);
}

/**
 * A painter on the same canvas that counts as the file does.
 * @param {Painter} painter @param {Editor} editor
 */
function inFileUnits({ context, width, height, camera }, editor, frame = editor.frame) {
  const scales = { scaleX: camera.scaleX * editor.scale[0], scaleY: camera.scaleY * editor.scale[1] };
  return new Painter(context, width, height, { ...editor.toFile(frame, camera), ...scales });
}

/** @param {Painter} painter @param {Editor} editor @param {number} frame */
export function paintFrame(painter, editor, frame, faint = false) {
  const sprite = editor.sprites[frame];
  painter.context.globalAlpha = faint ? 0.16 : 1;
  if (sprite) painter.sprite(sprite, editor.images[sprite.image], 0, 0);
  const zones = frame === editor.frame ? editor.zones : editor.frames[frame].zones;
  const own = inFileUnits(painter, editor, frame);
  painter.context.globalAlpha = faint ? 0.3 : 1;
  for (const zone of [...zones].sort((a, b) => Number(a.role === 'attack') - Number(b.role === 'attack'))) {
    const outline = outlineFor(zone, () => zoneOutline(zone));
    own.outline(faint ? { ...outline, area: new Path2D() } : outline, 0, 0, roleInks[zone.role]);
  }
  painter.context.globalAlpha = 1;
}

export class Board {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.canvas = canvasById('board');
    this.bounds = new Bounds();
    this.fitted = '';
    this.zoom = 1;
    this.pan = { x: 0, y: 0 };
    new ResizeObserver(editor.redraw).observe(this.canvas);
  }

  /** The view stays still during edits, and is fitted again only for another animation, or when asked. */
  fit() {
    this.fitted = JSON.stringify(this.editor.place);
    Object.assign(this, { bounds: animationBounds(this.editor), zoom: 1, pan: { x: 0, y: 0 } });
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.zoom = clamp(this.zoom * factor, 1 / 16, 64);
  }

  get camera() {
    const { left, right, top, bottom } = this.bounds;
    const { clientWidth, clientHeight } = this.canvas;
    const fitting = 0.8 * Math.min(clientWidth / (right - left + 30), clientHeight / Math.max(bottom - top, 8));
    // Whole factors keep a sprite's pixels even.
    const scale = (fitting > 2 ? Math.min(Math.floor(fitting), 12) : fitting || 1) * this.zoom;
    return { x: (left + right) / 2 + this.pan.x, y: (top + bottom) / 2 + this.pan.y, scaleX: scale, scaleY: scale };
  }

  /**
   * From the entity.
   * @param {MouseEvent} event
   */
  spotUnder({ clientX, clientY }) {
    const { x, y, scaleX } = this.camera;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return { x: x + (clientX - left - width / 2) / scaleX, y: y + (clientY - top - height / 2) / scaleX };
  }

  /** @param {Painter} painter */
  paintRegions(painter) {
    const { now, saved } = this.editor.regions;
    for (const [region, ink] of /** @type {const} */ ([[saved, savedRegionInk], [now, reachInk]])) {
      if (!region || (ink === savedRegionInk && saved === now)) continue;
      const outline = outlineFor(region, () => regionOutline(region.side.flat()));
      painter.outline(outline, -region.cell / 2, -region.cell / 2, ink, region.cell);
    }
  }

  draw() {
    const { editor } = this;
    if (this.fitted !== JSON.stringify(editor.place)) this.fit();
    const painter = Painter.of(this.canvas, this.camera);
    if (editor.frames.length === 0) return;
    painter.grid();
    if (inputById('region').checked) this.paintRegions(painter);
    for (const frame of inputById('neighbours').checked ? [editor.frame - 1, editor.frame + 1] : []) {
      if (editor.frames[frame]) paintFrame(painter, editor, frame, true);
    }
    paintFrame(painter, editor, editor.frame);
    painter.marker(originGlyph, 0, 0, palette.text);
    if (!editor.zone) return;
    const own = inFileUnits(painter, editor);
    const [left, top, right, bottom] = edgesOf(editor.zone);
    if (editor.zone.shape !== 'box') own.box(left, top, right - left, bottom - top, savedRegionInk);
    for (const { x, y } of handlesOf(editor.zone)) own.marker(handleGlyph, x, y, palette.text);
  }
}
