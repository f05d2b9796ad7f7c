// The values that have a form of their own in JavaScript: ids, vectors, sets and arrays.
import * as check from './check.js';
import { NO_MEMBER } from './generated/enums.js';
import * as layouts from './generated/layouts.js';
import * as memory from './memory.js';

/** An entity of one world; 0 means none. It outlives its entity safely, and is fit to be a Map's key. */
export type Entity = number;

/** A model that was added to a world: 1 for the first, 2 for the next. */
export type ModelId = number;

/** `[x, y]`, or any object with those two, such as a sprite. */
export type PointLike = readonly [x: number, y: number] | { readonly x: number; readonly y: number };

/** A point with an optional z. */
export type VecLike =
  | readonly [x: number, y: number, z?: number]
  | { readonly x: number; readonly y: number; readonly z?: number };

/** An entity or a whole crowd, or something that a query found. */
export type Excepted = Entity | { readonly entity: Entity; readonly member: number };

type Writer<T> = (at: number, value: T, name: string) => void;

/** @internal A 64-bit integer that was read as a double. Rounding it could name another entity. */
export function exact(value: number): number {
  return Number.isSafeInteger(value) ? value : inexact(value);
}

function inexact(value: number): never {
  throw new RangeError(`the id or user value ${value} is beyond what a number holds exactly`);
}

function writeAxes(at: number, value: VecLike, name: string, axes: 2 | 3): void {
  check.object(name, value);
  const listed = !('x' in value);
  if (listed && !(value.length >= 2 && value.length <= axes)) {
    throw check.wrong(name, value, axes === 2 ? '[x, y] or { x, y }' : '[x, y], [x, y, z] or { x, y, z }');
  }
  memory.setF64(at, check.number(name + '.x', listed ? value[0] : value.x));
  memory.setF64(at + 8, check.number(name + '.y', listed ? value[1] : value.y));
  if (axes === 3) memory.setF64(at + 16, check.number(name + '.z', (listed ? value[2] : value.z) ?? 0));
}

/** @internal */
export const writePoint: Writer<PointLike> = (at, value, name) => { writeAxes(at, value, name, 2); };

/** @internal */
export const writeVec: Writer<VecLike> = (at, value, name) => { writeAxes(at, value, name, 3); };

/** @internal */
export const writeExcepted: Writer<Excepted> = (at, value, name) => {
  if (typeof value !== 'number') check.object(name, value);
  const { entity, member } = typeof value === 'number' ? { entity: value, member: NO_MEMBER } : value;
  memory.setU64(at + layouts.found.at.entity, check.u64('entity', entity));
  memory.setI32(at + layouts.found.at.member, check.i32('member', member));
};

/** @internal A set of teams or categories, from a list of their numbers. */
export function toBits(name: string, members: readonly number[], count: number): bigint {
  check.array(name, members);
  let bits = 0n;
  for (const member of members) bits |= 1n << BigInt(check.integer(`a member of ${name}`, member, 0, count - 1));
  return bits;
}

/** @internal */
export function fromBits(bits: number): number[] {
  const members = [];
  for (let rest = bits, member = 0; rest !== 0; rest >>>= 1, member++) {
    if (rest & 1) members.push(member);
  }
  return members;
}

/** @internal Writes a struct into a new block, and returns its address. */
export function put<T>(name: string, value: T, size: number, write: Writer<T>): number {
  const at = memory.zeroed(size);
  write(at, value, name);
  return at;
}

/** @internal The same for an array. An error says which item is at fault. */
export function putArray<T>(name: string, items: ArrayLike<T>, size: number, write: Writer<T>): number {
  const count = check.array(name, items).length;
  const at = memory.zeroed(count * size);
  let index = 0;
  try {
    for (; index < count; index++) write(at + index * size, items[index] as T, 'it');
  } catch (error) {
    if (error instanceof Error) error.message = `${name}[${index}]: ${error.message}`;
    throw error;
  }
  return at;
}

/** @internal Copies out a C list: a pointer and a count. */
export function readList<T>(list: number, size: number, read: (at: number) => T): T[] {
  const first = memory.getU32(list + layouts.eventList.at.items);
  const count = memory.getU32(list + layouts.eventList.at.count);
  const items = [];
  for (let index = 0; index < count; index++) items.push(read(first + index * size));
  return items;
}
