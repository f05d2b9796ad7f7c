// WebAssembly would cut, wrap or coerce a wrong argument in silence. These throw, and name it.

function shown(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (value === null || value === undefined || typeof value === 'number' || typeof value === 'boolean') {
    return String(value);
  }
  return Object.prototype.toString.call(value);
}

export function wrong(name: string, value: unknown, wanted: string, kind = TypeError): Error {
  return new kind(`${name} is ${shown(value)}, and must be ${wanted}`);
}

export function number(name: string, value: unknown): number {
  if (typeof value !== 'number') throw wrong(name, value, 'a number');
  return value;
}

export function integer(name: string, value: unknown, least: number, most: number): number {
  const given = number(name, value);
  if (Number.isInteger(given) && given >= least && given <= most) return given;
  throw wrong(name, value, `a whole number from ${least} to ${most}`, RangeError);
}

export const u8 = (name: string, value: unknown): number => integer(name, value, 0, 0xff);
export const u16 = (name: string, value: unknown): number => integer(name, value, 0, 0xffff);
export const u32 = (name: string, value: unknown): number => integer(name, value, 0, 0xffffffff);
export const i32 = (name: string, value: unknown): number => integer(name, value, -0x80000000, 0x7fffffff);
export const u64 = (name: string, value: unknown): number => integer(name, value, 0, Number.MAX_SAFE_INTEGER);
export const i64 = (name: string, value: unknown): number =>
  integer(name, value, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export function notZero(name: string, value: number): number {
  if (value === 0) throw wrong(name, value, 'at least 1', RangeError);
  return value;
}

export function boolean(name: string, value: unknown): boolean {
  if (typeof value !== 'boolean') throw wrong(name, value, 'true or false');
  return value;
}

export function text(name: string, value: unknown): string {
  if (typeof value !== 'string' || value.includes('\0')) throw wrong(name, value, 'a string with no zero in it');
  return value;
}

export function object(name: string, value: unknown): object {
  if (typeof value !== 'object' || value === null) throw wrong(name, value, 'an object');
  return value;
}

/** A misspelt field would otherwise do nothing. */
export function fields(name: string, value: unknown, known: ReadonlySet<string>): void {
  for (const key in object(name, value)) {
    if (!known.has(key)) throw new TypeError(`${name} has no field ${key}`);
  }
}

/** Such as 'Float32Array'. Unlike `instanceof`, it knows an array from another frame or sandbox. */
export const typedArrayName = (value: unknown): string | undefined =>
  ArrayBuffer.isView(value) ? (value as Partial<Uint8Array>)[Symbol.toStringTag] : undefined;

export const isArray = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || typedArrayName(value) !== undefined;

export function array<T>(name: string, value: ArrayLike<T>): ArrayLike<T> {
  if (!isArray(value)) throw wrong(name, value, 'an array');
  return value;
}

export function bytes(name: string, value: unknown): Uint8Array {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (shown(value) === '[object ArrayBuffer]') return new Uint8Array(value as ArrayBuffer);
  throw wrong(name, value, 'a typed array or an ArrayBuffer');
}
