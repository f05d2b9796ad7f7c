// Zones as things to draw and to take hold of. Each function returns a new zone.
import { regionOutline } from '../../view/page/shapes.js';

/**
 * @typedef {import('./api.js').Zone} Zone
 * @typedef {{x: number, y: number}} Spot
 * @typedef {Spot & {xs: number[], ys: number[], radius?: boolean}} Handle It moves the numbers at these indices.
 */

/** @param {Zone} zone @param {number[]} numbers @returns {Zone} */
export function withNumbers(zone, numbers) {
  const [a, b, c, d] = numbers;
  if (zone.shape !== 'box') return { ...zone, numbers };
  return { ...zone, numbers: [Math.min(a, c), Math.min(b, d), Math.max(a, c), Math.max(b, d)] };
}

/** @param {Zone} zone */
const radiusOf = ({ shape, numbers }) => (shape === 'circle' || shape === 'capsule' ? numbers[numbers.length - 1] : 0);

/**
 * Its corners, ends or centre.
 * @param {Zone} zone @returns {Handle[]}
 */
function pointsOf({ numbers }) {
  const length = Math.floor(numbers.length / 2);
  return Array.from({ length }, (_, i) => ({ x: numbers[2 * i], y: numbers[2 * i + 1], xs: [2 * i], ys: [2 * i + 1] }));
}

/**
 * Left, top, right and bottom.
 * @param {Zone} zone
 */
export function edgesOf(zone) {
  const xs = pointsOf(zone).map(({ x }) => x);
  const ys = pointsOf(zone).map(({ y }) => y);
  const radius = radiusOf(zone);
  const width = Math.max(0, ...zone.rows.map((row) => row.length));
  return [Math.min(...xs) - radius, Math.min(...ys) - radius,
    Math.max(...xs) + radius + width, Math.max(...ys) + radius + zone.rows.length];
}

/** @param {Zone} zone @returns {Handle[]} */
export function handlesOf(zone) {
  const [left, top, right, bottom] = edgesOf(zone);
  if (zone.shape === 'box') {
    const columns = [{ x: left, xs: [0] }, { x: right, xs: [2] }, { x: (left + right) / 2, xs: [] }];
    const rows = [{ y: top, ys: [1] }, { y: bottom, ys: [3] }, { y: (top + bottom) / 2, ys: [] }];
    return columns.flatMap((column) => rows.map((row) => ({ ...column, ...row }))).slice(0, -1);
  }
  if (zone.shape === 'mask') return [];
  if (zone.shape === 'polygon') return pointsOf(zone);
  const [{ x, y }] = pointsOf(zone);
  const rim = { x, y: y - radiusOf(zone), xs: [], ys: [], radius: true };
  return zone.shape === 'circle' ? [rim] : [...pointsOf(zone), rim];
}

/** @param {Zone} zone @param {Handle} handle @param {number} dx @param {number} dy */
export function pulled(zone, { xs, ys, radius }, dx, dy) {
  const numbers = zone.numbers.map((number, i) => number + (xs.includes(i) ? dx : ys.includes(i) ? dy : 0));
  if (radius) numbers[numbers.length - 1] = Math.abs(radiusOf(zone) - dy);
  return withNumbers(zone, numbers);
}

/** @param {Zone} zone @param {number} dx @param {number} dy */
export function moved(zone, dx, dy) {
  const points = pointsOf(zone);
  return pulled(zone, { x: 0, y: 0, xs: points.flatMap(({ xs }) => xs), ys: points.flatMap(({ ys }) => ys) }, dx, dy);
}

/**
 * A box or a polygon grows right and down, and a round shape in radius.
 * @param {Zone} zone
 */
export function grown(zone, dx = 0, dy = 0) {
  const [left, top, right, bottom] = edgesOf(zone);
  const points = pointsOf(zone);
  const radius = zone.shape === 'circle' || zone.shape === 'capsule';
  if (radius) return pulled(zone, { x: 0, y: 0, xs: [], ys: [], radius }, 0, dy - dx);
  const xs = points.filter(({ x }) => x > (left + right) / 2).flatMap((point) => point.xs);
  const ys = points.filter(({ y }) => y > (top + bottom) / 2).flatMap((point) => point.ys);
  return pulled(zone, zone.shape === 'box' ? { x: 0, y: 0, xs: [2], ys: [3] } : { x: 0, y: 0, xs, ys }, dx, dy);
}

/**
 * Removes the polygon's corner that is within `near` of the spot, or else adds one on the nearest side.
 * @param {Zone} zone @param {Spot} spot @param {number} near
 */
export function withCornerToggled(zone, spot, near) {
  const corners = pointsOf(zone);
  const apart = (/** @type {Spot} */ a, /** @type {Spot} */ b) => Math.hypot(a.x - b.x, a.y - b.y);
  const numbers = [...zone.numbers];
  const hit = corners.findIndex((corner) => apart(corner, spot) <= near);
  const detours = corners.map((corner, i) => {
    const next = corners[(i + 1) % corners.length];
    return apart(corner, spot) + apart(spot, next) - apart(corner, next);
  });
  if (hit < 0) numbers.splice(2 * detours.indexOf(Math.min(...detours)) + 2, 0, Math.round(spot.x), Math.round(spot.y));
  else if (corners.length > 3) numbers.splice(2 * hit, 2);
  return withNumbers(zone, numbers);
}

/**
 * The shape that a drag from one spot to another makes. A mask is a box until it takes its pixels.
 * @param {import('./api.js').Role} role @param {string} shape @param {Spot} from @param {Spot} to
 */
export function drawn(role, shape, from, to) {
  const length = Math.round(Math.hypot(to.x - from.x, to.y - from.y));
  const [x, y] = [Math.round((from.x + to.x) / 2), Math.round((from.y + to.y) / 2)];
  /** @type {Record<string, number[]>} */
  const numbers = {
    box: [from.x, from.y, to.x, to.y],
    circle: [from.x, from.y, length],
    capsule: [from.x, from.y, to.x, to.y, Math.ceil(length / 6)],
    polygon: [x, from.y, to.x, y, x, to.y, from.x, y],
  };
  const kind = shape === 'mask' ? 'box' : shape;
  const zone = { role, shape: kind, numbers: [], depth: [], attack: '', rows: [], otherKeys: '', was: -1 };
  return withNumbers(zone, numbers[kind]);
}

/** @param {Zone} zone @returns {import('../../view/page/shapes.js').Outline} */
export function zoneOutline(zone) {
  const [x, y, x2, y2] = zone.numbers;
  if (zone.shape === 'mask') {
    const runs = zone.rows.flatMap((row, down) =>
      [...row.matchAll(/#+/g)].flatMap((run) => [x + (run.index || 0), y + down, run[0].length, 1]));
    return regionOutline(runs);
  }
  const path = new Path2D();
  const across = Math.atan2(y2 - y, x2 - x) + Math.PI / 2;
  if (zone.shape === 'box') path.rect(x, y, x2 - x, y2 - y);
  if (zone.shape === 'circle') path.arc(x, y, Math.abs(radiusOf(zone)), 0, 2 * Math.PI);
  if (zone.shape === 'polygon') for (const corner of pointsOf(zone)) path.lineTo(corner.x, corner.y);
  if (zone.shape === 'capsule') {
    path.arc(x, y, Math.abs(radiusOf(zone)), across, across + Math.PI);
    path.arc(x2, y2, Math.abs(radiusOf(zone)), across + Math.PI, across);
  }
  path.closePath();
  return { area: path, edge: path };
}
