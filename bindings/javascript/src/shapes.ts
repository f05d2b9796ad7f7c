// Shapes are plain objects, in pixels from their entity's position, facing right. The call that
// takes one checks it.
import * as check from './check.js';
import { shapeKind } from './generated/enums.js';
import * as layouts from './generated/layouts.js';
import { readPoint } from './generated/structs.js';
import { Handle, type Loan } from './handle.js';
import { lentMask, type Mask } from './mask.js';
import * as memory from './memory.js';
import { type PointLike, putArray, readList, writePoint } from './values.js';

export interface Box { kind: 'box'; left: number; top: number; right: number; bottom: number }
export interface Circle { kind: 'circle'; x: number; y: number; radius: number }
export interface Capsule { kind: 'capsule'; x1: number; y1: number; x2: number; y2: number; radius: number }
export interface Polygon { kind: 'polygon'; corners: { x: number; y: number }[] }
export interface Pixels { kind: 'mask'; mask: Mask }
export type Shape = Box | Circle | Capsule | Polygon | Pixels;

/** A rectangle with `left <= right` and `top <= bottom`. */
export const box = (left: number, top: number, right: number, bottom: number): Box =>
  ({ kind: 'box', left, top, right, bottom });

/** A disc. */
export const circle = (x: number, y: number, radius: number): Circle => ({ kind: 'circle', x, y, radius });

/** Everything within `radius` of a line. */
export const capsule = (x1: number, y1: number, x2: number, y2: number, radius: number): Capsule =>
  ({ kind: 'capsule', x1, y1, x2, y2, radius });

/** 1 to 16 corners of a convex outline, in either winding. */
export const polygon = (corners: readonly PointLike[]): Polygon =>
  ({ kind: 'polygon', corners: corners.map((at) => 'x' in at ? { x: at.x, y: at.y } : { x: at[0], y: at[1] }) });

/** The solid pixels of a mask, which cannot be turned or scaled. */
export const pixels = (mask: Mask): Pixels => ({ kind: 'mask', mask });

const numbersOf = {
  box: Object.entries(layouts.shapeAsBox.at),
  circle: Object.entries(layouts.shapeAsCircle.at),
  capsule: Object.entries(layouts.shapeAsCapsule.at),
};

/** @internal */
export function writeShape(at: number, shape: Shape, name: string): void {
  check.object(name, shape);
  memory.setI32(at + layouts.shape.at.kind, shapeKind.toC(`${name}.kind`, shape.kind));
  const body = at + layouts.shape.at.as;
  if (shape.kind === 'mask') {
    memory.setU32(body, Handle.pointerOf('mask', shape.mask, 'mask'));
  } else if (shape.kind === 'polygon') {
    const { corners, count } = layouts.shapeAsPolygon.at;
    memory.setU32(body + corners, putArray('corners', shape.corners, layouts.point.size, writePoint));
    memory.setU32(body + count, shape.corners.length);
  } else {
    for (const [field, offset] of numbersOf[shape.kind]) {
      memory.setF64(body + offset, check.number(field, shape[field as keyof Shape]));
    }
  }
}

/** @internal */
export function readShape(at: number, loan: Loan): Shape {
  const kind = shapeKind.fromC(memory.getI32(at + layouts.shape.at.kind));
  const body = at + layouts.shape.at.as;
  if (kind === 'mask') return pixels(lentMask(memory.getU32(body), loan));
  if (kind === 'polygon') return { kind, corners: readList(body, layouts.point.size, readPoint) };
  const numbers = numbersOf[kind].map(([field, offset]) => [field, memory.getF64(body + offset)] as const);
  return { kind, ...Object.fromEntries(numbers) } as Shape;
}
