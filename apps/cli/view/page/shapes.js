// Shapes as paths, and the bounds that a view is fitted to.
import { page } from './data.js';

/** @typedef {{area: Path2D, edge: Path2D}} Outline */

/**
 * The union of some rectangles of whole numbers, which may overlap.
 * @param {import('./data.js').Rectangles} rectangles
 * @returns {Outline}
 */
export function regionOutline(rectangles) {
  /** @type {Map<number, [number, number][]>} */
  const rows = new Map();
  const area = new Path2D();
  for (let i = 0; i < rectangles.length; i += 4) {
    const [x, y, width, height] = rectangles.slice(i, i + 4);
    area.rect(x, y, width, height);
    for (let row = y; row < y + height; row++) {
      const runs = rows.get(row) || [];
      rows.set(row, runs);
      runs.push([x, x + width]);
    }
  }
  const ends = new Map([...rows].map(([y, runs]) => [y, mergedEnds(runs)]));
  const edge = new Path2D();
  for (const y of new Set([...ends.keys()].flatMap((row) => [row, row + 1]))) {
    const own = ends.get(y) || [];
    for (const x of own) {
      edge.moveTo(x, y);
      edge.lineTo(x, y + 1);
    }
    // Between two rows, an edge runs wherever just one of them is filled.
    const changes = own.concat(ends.get(y - 1) || []).sort((a, b) => a - b);
    for (let i = 0; i < changes.length; i += 2) {
      if (changes[i] === changes[i + 1]) continue;
      edge.moveTo(changes[i], y);
      edge.lineTo(changes[i + 1], y);
    }
  }
  return { area, edge };
}

/**
 * Start, end, start, end... of runs once those that meet are joined.
 * @param {[number, number][]} runs
 */
export function mergedEnds(runs) {
  /** @type {number[]} */
  const ends = [];
  for (const [start, end] of runs.sort((a, b) => a[0] - b[0])) {
    const last = ends.length - 1;
    if (last > 0 && start <= ends[last]) ends[last] = Math.max(ends[last], end);
    else ends.push(start, end);
  }
  return ends;
}

/** @param {import('./data.js').Shape} shape @returns {Outline} */
function traceShape({ kind, width, height, points = [], radius = 0 }) {
  if (kind === 'mask') return regionOutline(points);
  const path = new Path2D();
  if (kind === 'box') {
    path.rect(0, 0, width, height);
  } else if (kind === 'circle') {
    path.arc(width / 2, height / 2, width / 2, 0, 2 * Math.PI);
  } else if (kind === 'capsule') {
    const [x1, y1, x2, y2] = points;
    const across = Math.atan2(y2 - y1, x2 - x1) + Math.PI / 2;
    path.arc(x1, y1, radius, across, across + Math.PI);
    path.arc(x2, y2, radius, across + Math.PI, across);
  } else {
    for (let i = 0; i < points.length; i += 2) path.lineTo(points[i], points[i + 1]);
  }
  path.closePath();
  return { area: path, edge: path };
}

/** @type {Outline[]} */
const outlines = [];

/** @param {number} shape */
export const outlineOf = (shape) => outlines[shape] || (outlines[shape] = traceShape(page.shapes[shape]));

/** A box in x, y and z that grows to hold what it is shown. */
export class Bounds {
  constructor() {
    this.left = this.top = this.back = Infinity;
    this.right = this.bottom = this.front = -Infinity;
  }

  /** @param {number} x @param {number} y @param {number} z */
  addPoint(x, y, z, width = 0, height = 0, depth = 0) {
    this.left = Math.min(this.left, x);
    this.top = Math.min(this.top, y);
    this.back = Math.min(this.back, z);
    this.right = Math.max(this.right, x + width);
    this.bottom = Math.max(this.bottom, y + height);
    this.front = Math.max(this.front, z + depth);
    return this;
  }

  /**
   * Leaves out zones beyond `range`, as games park boxes far off the stage.
   * @param {number} index
   */
  addPose(index, x = 0, y = 0, z = 0, range = Infinity) {
    const { zones, sprite } = page.poses[index];
    if (sprite) this.addPoint(x + sprite.x, y + sprite.y, z, sprite.width, sprite.height);
    for (const zone of zones.map((i) => page.zones[i])) {
      const { width, height } = page.shapes[zone.shape];
      if (Math.max(-zone.x, -zone.y, zone.x + width, zone.y + height) > range) continue;
      const back = Math.max(zone.back, -range);
      this.addPoint(x + zone.x, y + zone.y, z + back, width, height, Math.min(zone.front, range) - back);
    }
    return this.addPoint(x, y, z);
  }
}
