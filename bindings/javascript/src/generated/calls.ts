// Made from bindings/api.json by bindings/generate. Do not edit.
import * as check from '../check.js';
import * as memory from '../memory.js';
import * as values from '../values.js';
import * as errors from '../errors.js';
import * as structs from './structs.js';
import type { Mask } from '../mask.js';
import type { Model } from '../model.js';
import type { Level } from '../level.js';
import type { World } from '../world.js';
import { Handle, type Loan } from '../handle.js';

/** The tight bounds of the solid pixels; all 0 if there are none. */
export function maskBounds(mask: Mask): structs.PixelRect {
  const mark = memory.mark();
  try {
    const out = memory.zeroed(16);
    memory.wasm.mask_bounds(out, Handle.pointerOf('mask', mask, 'mask'));
    errors.throwIfFailed();
    return structs.readPixelRect(out);
  } finally {
    memory.release(mark);
  }
}

/** Whether the pixel is solid, in the coordinates of its bounds. False outside them. */
export function maskSolid(mask: Mask, column: number, row: number): boolean {
  const returned = memory.wasm.mask_solid(Handle.pointerOf('mask', mask, 'mask'), check.i32('column', column), check.i32('row', row));
  errors.throwIfFailed();
  return returned !== 0;
}

/** Whether the masks share a pixel once `b` is moved right by `dx` and down by `dy`. */
export function maskOverlaps(a: Mask, b: Mask, dx: number, dy: number): boolean {
  const returned = memory.wasm.mask_overlaps(Handle.pointerOf('a', a, 'mask'), Handle.pointerOf('b', b, 'mask'), check.i32('dx', dx), check.i32('dy', dy));
  errors.throwIfFailed();
  return returned !== 0;
}

/** Whether the two share a point. Touching counts, on every axis; 1/256 px apart is a miss. */
export function overlaps(a: structs.Collider, b: structs.Collider): boolean {
  const mark = memory.mark();
  try {
    const aAt = values.put('a', a, 200, structs.writeCollider);
    const bAt = values.put('b', b, 200, structs.writeCollider);
    const returned = memory.wasm.overlaps(aAt, bAt);
    errors.throwIfFailed();
    return returned !== 0;
  } finally {
    memory.release(mark);
  }
}

/** Where the two meet, if they do. */
export function contact(a: structs.Collider, b: structs.Collider): structs.Vec | undefined {
  const mark = memory.mark();
  try {
    const aAt = values.put('a', a, 200, structs.writeCollider);
    const bAt = values.put('b', b, 200, structs.writeCollider);
    const out = memory.zeroed(24);
    const returned = memory.wasm.contact(aAt, bAt, out);
    errors.throwIfFailed();
    return returned ? structs.readVec(out) : undefined;
  } finally {
    memory.release(mark);
  }
}

/** Their first touch, if any, as each travels its `motion` and ends where it stands. */
export function sweep(a: structs.Collider, b: structs.Collider): structs.Impact | undefined {
  const mark = memory.mark();
  try {
    const aAt = values.put('a', a, 200, structs.writeCollider);
    const bAt = values.put('b', b, 200, structs.writeCollider);
    const out = memory.zeroed(64);
    const returned = memory.wasm.sweep(aAt, bAt, out);
    errors.throwIfFailed();
    return returned ? structs.readImpact(out) : undefined;
  } finally {
    memory.release(mark);
  }
}

/** The shortest move of `a` on x and y that parts them, if they touch. */
export function separation(a: structs.Collider, b: structs.Collider): structs.SeparationResult | undefined {
  const mark = memory.mark();
  try {
    const aAt = values.put('a', a, 200, structs.writeCollider);
    const bAt = values.put('b', b, 200, structs.writeCollider);
    const out = memory.zeroed(88);
    const returned = memory.wasm.separation(aAt, bAt, out);
    errors.throwIfFailed();
    return returned ? structs.readSeparationResult(out) : undefined;
  } finally {
    memory.release(mark);
  }
}

/** The normal where they meet, from `b` toward `a`, if they do. */
export function contactNormal(a: structs.Collider, b: structs.Collider): structs.Vec | undefined {
  const mark = memory.mark();
  try {
    const aAt = values.put('a', a, 200, structs.writeCollider);
    const bAt = values.put('b', b, 200, structs.writeCollider);
    const out = memory.zeroed(24);
    const returned = memory.wasm.contact_normal(aAt, bAt, out);
    errors.throwIfFailed();
    return returned ? structs.readVec(out) : undefined;
  } finally {
    memory.release(mark);
  }
}

/** The normal at their first touch, from `b` toward `a`, if they have one. */
export function sweepNormal(a: structs.Collider, b: structs.Collider): structs.Vec | undefined {
  const mark = memory.mark();
  try {
    const aAt = values.put('a', a, 200, structs.writeCollider);
    const bAt = values.put('b', b, 200, structs.writeCollider);
    const out = memory.zeroed(24);
    const returned = memory.wasm.sweep_normal(aAt, bAt, out);
    errors.throwIfFailed();
    return returned ? structs.readVec(out) : undefined;
  } finally {
    memory.release(mark);
  }
}

/** An error names the animation, frame and zone at fault. */
export function modelCreate(def: structs.ModelDef): number {
  const mark = memory.mark();
  try {
    const defAt = values.put('def', def, 232, structs.writeModelDef);
    const returned = memory.wasm.model_create(defAt);
    errors.throwIfFailed();
    return returned;
  } finally {
    memory.release(mark);
  }
}

/** @internal */
export function modelZones(model: Model, animation: number, frame: number, loan: Loan): structs.ZoneInfo[] {
  const mark = memory.mark();
  try {
    const out = memory.zeroed(8);
    memory.wasm.model_zones(out, Handle.pointerOf('model', model, 'model'), check.i32('animation', animation), check.i32('frame', frame));
    errors.throwIfFailed();
    return values.readList(out, 144, (at) => structs.readZone(at, loan));
  } finally {
    memory.release(mark);
  }
}

export function detectorCreate(): number {
  const returned = memory.wasm.detector_create();
  errors.throwIfFailed();
  return returned;
}

/** Fails for anything beyond its limit, a tile with no kind, and a solid that leaves its cell. */
export function levelCreate(def: structs.LevelDef): number {
  const mark = memory.mark();
  try {
    const defAt = values.put('def', def, 120, structs.writeLevelDef);
    const returned = memory.wasm.level_create(defAt);
    errors.throwIfFailed();
    return returned;
  } finally {
    memory.release(mark);
  }
}

/** `#` is a tile that fills its cell, and `.` or a space is none. Rows may differ in length. */
export function levelFromRows(rows: ArrayLike<string>, tileWidth: number, tileHeight: number): number {
  const mark = memory.mark();
  try {
    const rowsAt = values.putArray('rows', rows, 4, (to, item, it) => { memory.setU32(to, memory.putText(check.text(it, item))); });
    const returned = memory.wasm.level_from_rows(rowsAt, rows.length, check.i32('tileWidth', tileWidth), check.i32('tileHeight', tileHeight));
    errors.throwIfFailed();
    return returned;
  } finally {
    memory.release(mark);
  }
}

/** `a * b / c` with one rounding, and no overflow on the way. */
export function mulDiv(a: number, b: number, c: number): number {
  const returned = memory.wasm.mul_div(check.number('a', a), check.number('b', b), check.number('c', c));
  errors.throwIfFailed();
  return returned;
}

/** Fails for a negative number. */
export function sqrt(value: number): number {
  const returned = memory.wasm.sqrt(check.number('value', value));
  errors.throwIfFailed();
  return returned;
}

/** `length` times the sine, rounded once. Exact at quarter turns. */
export function sin(degrees: number, length: number = 1): number {
  const returned = memory.wasm.sin(check.number('degrees', degrees), check.number('length', length));
  errors.throwIfFailed();
  return returned;
}

/** `length` times the cosine, in the same way. */
export function cos(degrees: number, length: number = 1): number {
  const returned = memory.wasm.cos(check.number('degrees', degrees), check.number('length', length));
  errors.throwIfFailed();
  return returned;
}

/** The angle of (x, y) in degrees, clockwise on screen from +x, from -180 to 180; 0 for (0, 0). */
export function atan2(y: number, x: number): number {
  const returned = memory.wasm.atan2(check.number('y', y), check.number('x', x));
  errors.throwIfFailed();
  return returned;
}

/** How far `motion` goes along the normal: negative for a motion into the surface. */
export function normalDot(normal: values.VecLike, motion: values.VecLike): number {
  const mark = memory.mark();
  try {
    const normalAt = values.put('normal', normal, 24, values.writeVec);
    const motionAt = values.put('motion', motion, 24, values.writeVec);
    const returned = memory.wasm.normal_dot(normalAt, motionAt);
    errors.throwIfFailed();
    return returned;
  } finally {
    memory.release(mark);
  }
}

/** `motion` after a bounce: its part along the normal is reversed. */
export function normalReflect(normal: values.VecLike, motion: values.VecLike): structs.Vec {
  const mark = memory.mark();
  try {
    const normalAt = values.put('normal', normal, 24, values.writeVec);
    const motionAt = values.put('motion', motion, 24, values.writeVec);
    const out = memory.zeroed(24);
    memory.wasm.normal_reflect(out, normalAt, motionAt);
    errors.throwIfFailed();
    return structs.readVec(out);
  } finally {
    memory.release(mark);
  }
}

/** A displacement of this length along the normal. */
export function normalTimes(normal: values.VecLike, length: number): structs.Vec {
  const mark = memory.mark();
  try {
    const normalAt = values.put('normal', normal, 24, values.writeVec);
    const out = memory.zeroed(24);
    memory.wasm.normal_times(out, normalAt, check.number('length', length));
    errors.throwIfFailed();
    return structs.readVec(out);
  } finally {
    memory.release(mark);
  }
}

/** A small number that no other present entity has: fit to index an array. */
export function entitySlot(entity: values.Entity): number {
  const returned = memory.wasm.entity_slot(check.u64('entity', entity));
  return returned;
}

export function worldCreate(def: structs.WorldDef): number {
  const mark = memory.mark();
  try {
    const defAt = values.put('def', def, 72, structs.writeWorldDef);
    const returned = memory.wasm.world_create(defAt);
    errors.throwIfFailed();
    return returned;
  } finally {
    memory.release(mark);
  }
}

/** @internal */
export function worldModel(world: World, model: values.ModelId): number {
  const returned = memory.wasm.world_model(Handle.pointerOf('world', world, 'world'), check.u32('model', model));
  errors.throwIfFailed();
  return returned;
}

/** @internal */
export function worldSetWalls(world: World, left: number, right: number): void {
  if (memory.wasm.world_set_walls(Handle.pointerOf('world', world, 'world'), check.number('left', left), check.number('right', right)) !== 0) throw errors.lastError();
}

/** @internal */
export function worldSetLevel(world: World, level: Level): void {
  if (memory.wasm.world_set_level(Handle.pointerOf('world', world, 'world'), Handle.pointerOf('level', level, 'level')) !== 0) throw errors.lastError();
}

/** @internal */
export function worldLevel(world: World): number {
  const returned = memory.wasm.world_level(Handle.pointerOf('world', world, 'world'));
  errors.throwIfFailed();
  return returned;
}

/** @internal */
export function worldCarve(world: World, shape: structs.Collider, solids: readonly number[]): number {
  const mark = memory.mark();
  try {
    const shapeAt = values.put('shape', shape, 200, structs.writeCollider);
    const returned = memory.wasm.world_carve(Handle.pointerOf('world', world, 'world'), shapeAt, Number(values.toBits('solids', solids, 32)));
    errors.throwIfFailed();
    return returned;
  } finally {
    memory.release(mark);
  }
}

/** @internal */
export function worldSetLength(world: World, entity: values.Entity, length: number): void {
  if (memory.wasm.world_set_length(Handle.pointerOf('world', world, 'world'), check.u64('entity', entity), check.number('length', length)) !== 0) throw errors.lastError();
}

/** @internal */
export function worldResetLength(world: World, entity: values.Entity): void {
  if (memory.wasm.world_reset_length(Handle.pointerOf('world', world, 'world'), check.u64('entity', entity)) !== 0) throw errors.lastError();
}

/** @internal */
export function worldPlay(world: World, entity: values.Entity, animation: string): void {
  const mark = memory.mark();
  try {
    const animationAt = memory.putText(check.text('animation', animation));
    if (memory.wasm.world_play(Handle.pointerOf('world', world, 'world'), check.u64('entity', entity), animationAt) !== 0) throw errors.lastError();
  } finally {
    memory.release(mark);
  }
}

/** @internal */
export function worldPlayIndex(world: World, entity: values.Entity, animation: number): void {
  if (memory.wasm.world_play_index(Handle.pointerOf('world', world, 'world'), check.u64('entity', entity), check.i32('animation', animation)) !== 0) throw errors.lastError();
}

/** @internal */
export function worldSetHits(world: World, entity: values.Entity, hits: readonly number[]): void {
  if (memory.wasm.world_set_hits(Handle.pointerOf('world', world, 'world'), check.u64('entity', entity), values.toBits('hits', hits, 64)) !== 0) throw errors.lastError();
}

/** @internal */
export function worldResetHits(world: World, entity: values.Entity): void {
  if (memory.wasm.world_reset_hits(Handle.pointerOf('world', world, 'world'), check.u64('entity', entity)) !== 0) throw errors.lastError();
}

/**
 * Bytes enough for any world that has never held more than `entities` at once, and remembers at most
 * `rememberedHits` hits and touches. It leaves out entities' own zones, trails, changed tiles, and calls of
 * `hurt` since the last step.
 */
export function snapshotBound(entities: number, rememberedHits: number): number {
  const returned = memory.wasm.snapshot_bound(check.u32('entities', entities), check.u32('rememberedHits', rememberedHits));
  errors.throwIfFailed();
  return returned;
}

export function findsCreate(): number {
  const returned = memory.wasm.finds_create();
  errors.throwIfFailed();
  return returned;
}

/** @internal */
export function worldZones(world: World, loan: Loan): structs.PlacedZone[] {
  const mark = memory.mark();
  try {
    const out = memory.zeroed(8);
    memory.wasm.world_zones(out, Handle.pointerOf('world', world, 'world'));
    errors.throwIfFailed();
    return values.readList(out, 168, (at) => structs.readPlacedZone(at, loan));
  } finally {
    memory.release(mark);
  }
}

/** The release, as "major.minor.patch". */
export function version(): string {
  const returned = memory.wasm.version();
  return memory.getText(returned);
}

/** Netplay peers with the same number get the same events and hashes from the same calls. */
export function simulationVersion(): number {
  const returned = memory.wasm.simulation_version();
  return returned;
}

/** The vector instructions in use, such as "AVX2", or "portable" for none. */
export function instructionSet(): string {
  const returned = memory.wasm.instruction_set();
  return memory.getText(returned);
}
