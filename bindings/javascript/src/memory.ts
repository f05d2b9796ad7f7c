// The WebAssembly instance and its memory. No view of that memory leaves this file, so none can be
// left detached when it grows.
import type { Exports } from './generated/exports.js';

export interface Instance extends Exports {
  memory: WebAssembly.Memory;
  malloc: (size: number) => number;
  free: (pointer: number) => void;
  _initialize: () => void;
}

export let wasm = new Proxy({} as Instance, {
  get() {
    throw new Error('hitspark is not loaded yet: await init() first');
  },
});

let view = new DataView(new ArrayBuffer(0));
let bytes = new Uint8Array(0);

export function renewViews(): void {
  view = new DataView(wasm.memory.buffer);
  bytes = new Uint8Array(wasm.memory.buffer);
}

export function attach(instance: Instance): void {
  wasm = instance;
  renewViews();
  wasm._initialize();
}

const word = 2 ** 32;

export const getU8 = (at: number): number => view.getUint8(at);
export const getU16 = (at: number): number => view.getUint16(at, true);
export const getU32 = (at: number): number => view.getUint32(at, true);
export const getI32 = (at: number): number => view.getInt32(at, true);
export const getU64 = (at: number): number => getU32(at) + getU32(at + 4) * word;
export const getI64 = (at: number): number => getU32(at) + getI32(at + 4) * word;
export const getF64 = (at: number): number => view.getFloat64(at, true);

export type Storage = 'U16' | 'U32' | 'I32' | 'U64' | 'I64' | 'F64';

/** Reads a number from each of `count` structs. A table of the functions above would box their results. */
export function gather(storage: Storage, first: number, stride: number, count: number): Float64Array {
  const numbers = new Float64Array(count);
  for (let index = 0, at = first; index < count; index++, at += stride) {
    switch (storage) {
      case 'U16': numbers[index] = getU16(at); break;
      case 'U32': numbers[index] = getU32(at); break;
      case 'I32': numbers[index] = getI32(at); break;
      case 'U64': numbers[index] = getU64(at); break;
      case 'I64': numbers[index] = getI64(at); break;
      case 'F64': numbers[index] = getF64(at); break;
    }
  }
  return numbers;
}

export function setU8(at: number, value: number): void { view.setUint8(at, value); }
export function setU16(at: number, value: number): void { view.setUint16(at, value, true); }
export function setU32(at: number, value: number): void { view.setUint32(at, value, true); }
export function setF64(at: number, value: number): void { view.setFloat64(at, value, true); }
export function setBits64(at: number, value: bigint): void { view.setBigUint64(at, value, true); }
export function setU64(at: number, value: number): void {
  setU32(at, value);
  setU32(at + 4, Math.floor(value / word));
}
export { setU32 as setI32, setU64 as setI64 };

// The arguments of a call live in blocks on a stack, so that a getter of the game's may itself call
// hitspark while they are being written.
const blocks: number[] = [];

export const mark = (): number => blocks.length;

/** Frees the blocks that were allocated since the mark. */
export function release(since: number): void {
  while (blocks.length > since) wasm.free(blocks.pop() ?? 0);
}

/** Hands those blocks to the caller, who must free them. */
export const keep = (since: number): number[] => blocks.splice(since);

export function allocate(size: number): number {
  const block = size < 2 ** 31 ? wasm.malloc(size) : 0;
  if (block === 0) throw new RangeError(`WebAssembly has no room for ${size} more bytes`);
  blocks.push(block);
  return block;
}

export function zeroed(size: number): number {
  const block = allocate(size);
  bytes.fill(0, block, block + size);
  return block;
}

/** Copies in the first `size` bytes. */
export function putBytes(from: ArrayBufferView, size: number): number {
  const block = allocate(size);
  bytes.set(new Uint8Array(from.buffer, from.byteOffset, size), block);
  return block;
}

export function copyBytes(at: number, size: number, into: Uint8Array): void {
  into.set(bytes.subarray(at, at + size));
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function putText(text: string): number {
  const encoded = encoder.encode(text + '\0');
  return putBytes(encoded, encoded.length);
}

export const getText = (at: number): string =>
  at === 0 ? '' : decoder.decode(bytes.subarray(at, bytes.indexOf(0, at)));
