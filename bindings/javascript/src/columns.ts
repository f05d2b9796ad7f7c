// A crowd's typed arrays. WebAssembly can read only its own memory, so each is copied there.
import * as check from './check.js';
import { element } from './generated/enums.js';
import { column as layout } from './generated/layouts.js';
import * as memory from './memory.js';

/** A column of pixels, degrees or scales. */
export type Numbers = Float32Array | Float64Array;

/** A column of frames, facings or keys. */
export type Integers = Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array;

type Elements = ReadonlyMap<string | undefined, Parameters<typeof element.toC>[1]>;

const numbers: Elements = new Map([['Float32Array', 'float'], ['Float64Array', 'double']]);
const integers: Elements = new Map([
  ['Uint8Array', 'uint8'], ['Uint16Array', 'uint16'], ['Uint32Array', 'uint32'],
  ['Int8Array', 'uint8'], ['Int16Array', 'uint16'], ['Int32Array', 'uint32'],
]);

function write(at: number, values: Numbers | Integers, name: string, count: number, allowed: Elements): void {
  const kind = allowed.get(check.typedArrayName(values));
  if (kind === undefined) throw check.wrong(name, values, `one of ${[...allowed.keys()].join(', ')}`);
  if (values.length < count) throw new RangeError(`${name} holds ${values.length} values, but count is ${count}`);
  memory.setU32(at + layout.at.data, memory.putBytes(values, count * values.BYTES_PER_ELEMENT));
  memory.setI32(at + layout.at.element, element.toC(name, kind));
}

/** @internal */
export function writeNumbers(at: number, values: Numbers, name: string, count: number): void {
  write(at, values, name, count, numbers);
}

/** @internal */
export function writeIntegers(at: number, values: Integers, name: string, count: number): void {
  write(at, values, name, count, integers);
}
