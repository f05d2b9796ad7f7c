// A scene's level, drawn under everything else.
import { page } from './data.js';
import { outlineOf, regionOutline } from './shapes.js';

/** @type {import('./painter.js').Ink} */
const solidInk = { colour: '#a39b8b', wash: 0.3, line: 2, dash: [] };
/** @type {import('./painter.js').Ink} */
const oneWayInk = { colour: '#e0b070', wash: 0.15, line: 1.5, dash: [4, 3] };

export class LevelPicture {
  /** @param {import('./data.js').Level} level */
  constructor(level) {
    this.level = level;
    /** Each is one path, so that a large level costs two strokes a frame. */
    this.layers = [solidInk, oneWayInk].map((ink) => ({ ink, area: new Path2D(), edge: new Path2D() }));
    const { x, y, tileWidth, tileHeight, blocks, solids } = level;
    this.add(0, regionOutline(blocks), { a: tileWidth, d: tileHeight, e: x, f: y });
    for (const [shape, left, top, oneWay] of solids) this.add(oneWay, outlineOf(shape), { e: left, f: top });
  }

  /** @param {number} layer @param {import('./shapes.js').Outline} outline @param {DOMMatrix2DInit} transform */
  add(layer, { area, edge }, transform) {
    this.layers[layer].area.addPath(area, transform);
    this.layers[layer].edge.addPath(edge, transform);
  }

  /** @param {import('./shapes.js').Bounds} bounds Grows to hold the level. */
  measure(bounds) {
    const { x, y, tileWidth, tileHeight, blocks, solids } = this.level;
    for (let i = 0; i < blocks.length; i += 4) {
      const [column, row, columns, rows] = blocks.slice(i, i + 4);
      bounds.addPoint(x + column * tileWidth, y + row * tileHeight, 0, columns * tileWidth, rows * tileHeight);
    }
    for (const [shape, left, top] of solids) {
      bounds.addPoint(left, top, 0, page.shapes[shape].width, page.shapes[shape].height);
    }
    return bounds;
  }

  /** @param {import('./painter.js').Painter} painter */
  draw(painter) {
    for (const layer of this.layers) painter.outline(layer, 0, 0, layer.ink);
  }
}
