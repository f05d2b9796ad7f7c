import * as check from './check.js';
import { throwIfFailed } from './errors.js';
import { maskBounds, maskOverlaps, maskSolid } from './generated/calls.js';
import { maskDef as layout } from './generated/layouts.js';
import { type MaskDef, type PixelRect, writeMaskDef } from './generated/structs.js';
import { Handle, type Loan, Made } from './handle.js';
import * as memory from './memory.js';
import { put } from './values.js';

type Bytes = Uint8Array | Uint8ClampedArray;

/** Pixels, row by row: a byte of opacity each in `alpha`, or four bytes each in `rgba`, as in an ImageData. */
export type Image = MaskDef & ({ alpha: Bytes; rgba?: undefined } | { rgba: Bytes; alpha?: undefined });

/** @internal Passes an image to a C function that makes an object of it. */
export function fromImage(image: Image, create: (def: number) => number): number {
  check.object('image', image);
  const { alpha, rgba, ...def } = image;
  const [name, stride] = rgba ? ['rgba', 4] : ['alpha', 1];
  if (!alpha === !rgba) throw new TypeError('an image needs either alpha or rgba');
  const bytes = check.bytes(name, rgba ?? alpha);
  const mark = memory.mark();
  try {
    const at = put('image', def, layout.size, writeMaskDef);
    const size = def.width * def.height * stride;
    if (bytes.length !== size) throw new RangeError(`${name} holds ${bytes.length} bytes, but needs ${size}`);
    memory.setU32(at + layout.at.alpha, memory.putBytes(bytes, size) + stride - 1);
    memory.setU32(at + layout.at.pixelStride, stride);
    const made = create(at);
    throwIfFailed();
    return made;
  } finally {
    memory.release(mark);
  }
}

/** A grid of solid and empty pixels. */
export class Mask extends Handle {
  /** Copies the image, and trims its empty margins. */
  constructor(image: Image);
  /** @internal */
  constructor(lent: Made, destroy: () => void);
  constructor(image: Image | Made, destroy = memory.wasm.mask_destroy) {
    super('mask', image instanceof Made ? image.pointer : fromImage(image, memory.wasm.mask_create), destroy);
  }

  /** The tight bounds of the solid pixels; all 0 if there are none. */
  get bounds(): PixelRect {
    return maskBounds(this);
  }

  /** Whether the pixel is solid, in the same coordinates as `bounds`. False outside them. */
  solid(column: number, row: number): boolean {
    return maskSolid(this, column, row);
  }

  /** Whether the masks share a pixel once the other is moved right by `dx` and down by `dy`. */
  overlaps(other: Mask, dx: number, dy: number): boolean {
    return maskOverlaps(this, other, dx, dy);
  }
}

const leaveToOwner = (): undefined => undefined;

class LentMask extends Mask {
  readonly #loan: Loan;

  constructor(pointer: number, loan: Loan) {
    super(new Made(pointer), leaveToOwner);
    this.#loan = loan;
  }

  override get pointer(): number {
    this.#loan.check();
    return super.pointer;
  }
}

/** @internal The mask of a zone, which belongs to its model or world. */
export const lentMask = (pointer: number, loan: Loan): Mask => new LentMask(pointer, loan);
