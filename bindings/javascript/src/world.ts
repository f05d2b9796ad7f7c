import * as check from './check.js';
import { lastError, throwIfFailed } from './errors.js';
import * as calls from './generated/calls.js';
import { status } from './generated/enums.js';
import * as layouts from './generated/layouts.js';
import { WorldMethods } from './generated/methods.js';
import * as structs from './generated/structs.js';
import type { Collider, Crowd, EntityInfo, Filter, PlacedZone, Ray, WorldDef } from './generated/structs.js';
import { EventView, FoundView, ProposalView } from './generated/views.js';
import { Loan, Made } from './handle.js';
import { Level } from './level.js';
import { List } from './list.js';
import * as memory from './memory.js';
import { Model } from './model.js';
import { type Entity, type ModelId, put, putArray, type VecLike, writeVec } from './values.js';

const events = { view: EventView, buffer: 'step', refusal: 'an event was kept after the next step: keep its copy()' };
const proposals = { view: ProposalView, buffer: 'step', refusal: 'a proposal was kept after its step' };
const finds = { view: FoundView, buffer: 'finds', refusal: 'a find was kept after the next batch: keep its copy()' };

const allCategories = Array.from({ length: 32 }, (_, category) => category);

function writeEntity(at: number, entity: Entity, name: string): void {
  memory.setU64(at, check.u64(name, entity));
}

/** What a world holds in WebAssembly's memory besides itself. */
class Belongings {
  readonly finds = calls.findsCreate();
  /** The copies of each crowd's columns, which the coming step reads. */
  readonly #crowds = new Map<Entity, number[]>();

  keepCrowd(entity: Entity, blocks: number[]): void {
    for (const block of this.#crowds.get(entity) ?? []) memory.wasm.free(block);
    this.#crowds.set(entity, blocks);
  }

  freeCrowds(): void {
    if (this.#crowds.size === 0) return;
    for (const blocks of this.#crowds.values()) for (const block of blocks) memory.wasm.free(block);
    this.#crowds.clear();
  }

  readonly destroyWith = (world: number): void => {
    memory.wasm.world_destroy(world);
    memory.wasm.finds_destroy(this.finds);
    this.freeCrowds();
  };
}

/** Entities, animation, teams, hit memory, damage, a level, queries and snapshots. */
export class World extends WorldMethods {
  readonly #belongings: Belongings;

  constructor(def: WorldDef = {}) {
    const pointer = calls.worldCreate(def);
    const belongings = new Belongings();
    super('world', pointer, belongings.destroyWith);
    this.#belongings = belongings;
  }

  /** The model as it was added or replaced, without its notes. Each call makes a new object. */
  model(id: ModelId): Model {
    return new Model(new Made(calls.worldModel(this, id)));
  }

  /** Push zones are kept between these two x. One that is left out has no wall. */
  setWalls(left = -Infinity, right = Infinity): void {
    calls.worldSetWalls(this, left, right);
  }

  /** Replaces its level, and forgets all changes to the tiles. `undefined` takes it away. */
  setLevel(level: Level | undefined): void {
    if (level !== undefined) calls.worldSetLevel(this, level);
    else if (memory.wasm.world_set_level(this.pointer, 0) !== 0) throw lastError();
  }

  /** The level as it was set, without the changes or its notes. Each call makes a new object. */
  level(): Level | undefined {
    const pointer = calls.worldLevel(this);
    return pointer === 0 ? undefined : new Level(new Made(pointer));
  }

  /** Empties the cells that the shape overlaps, if their tile has a solid of those categories. Returns how many. */
  carve(shape: Collider, solids: readonly number[] = allCategories): number {
    return calls.worldCarve(this, shape, solids);
  }

  /** A copy of its state, or `undefined` if it is gone. */
  get(entity: Entity): EntityInfo | undefined {
    const mark = memory.mark();
    try {
      const info = memory.zeroed(layouts.entityInfo.size);
      const outcome = memory.wasm.world_get(this.pointer, check.u64('entity', entity), info);
      if (status.fromC(outcome) === 'staleId') return undefined;
      throwIfFailed();
      return structs.readEntityInfo(info);
    } finally {
      memory.release(mark);
    }
  }

  /** Starts an animation, by name or index, from its first frame, and with it a new swing. */
  play(entity: Entity, animation: string | number): void {
    if (typeof animation === 'number') calls.worldPlayIndex(this, entity, animation);
    else calls.worldPlay(this, entity, animation);
  }

  /** For the zones that stretch; refused if the model has none. `undefined` gives them their own length again. */
  setLength(entity: Entity, length: number | undefined): void {
    if (length === undefined) calls.worldResetLength(this, entity);
    else calls.worldSetLength(this, entity, length);
  }

  /** The teams that it hits. `undefined` returns it to its model's `hits`, or else to the team table. */
  setHits(entity: Entity, hits: readonly number[] | undefined): void {
    if (hits === undefined) calls.worldResetHits(this, entity);
    else calls.worldSetHits(this, entity, hits);
  }

  /** Moves many entities: member i belongs to `entities[i]`. Takes `x`, `y`, `z`, `facing` and `frame`. */
  update(entities: ArrayLike<Entity>, values: Crowd): void {
    const mark = memory.mark();
    try {
      const valuesAt = put('values', values, layouts.crowd.size, structs.writeCrowd);
      const entitiesAt = putArray('entities', entities, 8, writeEntity);
      if (entities.length !== values.count) {
        throw new RangeError(`count is ${values.count}, for ${entities.length} entities`);
      }
      if (memory.wasm.world_update(this.pointer, entitiesAt, valuesAt) !== 0) throw lastError();
    } finally {
      memory.release(mark);
    }
  }

  /**
   * Copies in the members of an entity spawned with `crowd`, for queries and the coming step. A crowd that is not
   * handed over is empty in that step, and forgets its hits.
   */
  setCrowd(entity: Entity, members: Crowd): void {
    const mark = memory.mark();
    try {
      const at = put('members', members, layouts.crowd.size, structs.writeCrowd);
      if (memory.wasm.world_set_crowd(this.pointer, check.u64('entity', entity), at) !== 0) throw lastError();
      this.#belongings.keepCrowd(entity, memory.keep(mark));
    } finally {
      memory.release(mark);
    }
  }

  /** One tick: push, detect, resolve, report, advance animations. The list lasts until the next step. */
  step(): List<EventView> {
    return this.#eventsOf(memory.wasm.world_step);
  }

  /** The first half of a step: what would happen. Edit the proposals, and then call `finishStep`. */
  beginStep(): List<ProposalView> {
    return new List(this, proposals, (result) => { memory.wasm.world_begin_step(result, this.pointer); });
  }

  /** The second half. If it refuses an edit, nothing has changed: mend the proposal and call again. */
  finishStep(): List<EventView> {
    return this.#eventsOf(memory.wasm.world_finish_step);
  }

  #eventsOf(step: (result: number, world: number) => void): List<EventView> {
    const list = new List(this, events, (result) => { step(result, this.pointer); });
    this.#belongings.freeCrowds();
    return list;
  }

  /** The zones of the last step, after `recordZones(true)`. Their masks last until this is called again. */
  zones(): PlacedZone[] {
    return calls.worldZones(this, new Loan(this, 'zones', "a zone's mask was kept after the next call of zones()"));
  }

  /** `findAt` for many points. Each find's `query` says whose it is. The list lasts until the next batch. */
  findAtEach(points: ArrayLike<VecLike>, filter: Filter = {}): List<FoundView> {
    return this.#batch(memory.wasm.world_find_at_each, 'points', points, layouts.vec.size, writeVec, filter);
  }

  /** `findIn` for many shapes, as in `findAtEach`. */
  findInEach(colliders: ArrayLike<Collider>, filter: Filter = {}): List<FoundView> {
    const { size } = layouts.collider;
    return this.#batch(memory.wasm.world_find_in_each, 'colliders', colliders, size, structs.writeCollider, filter);
  }

  /** `findAlong` for many rays, as in `findAtEach`. */
  findAlongEach(rays: ArrayLike<Ray>, filter: Filter = {}): List<FoundView> {
    return this.#batch(memory.wasm.world_find_along_each, 'rays', rays, layouts.ray.size, structs.writeRay, filter);
  }

  /** `findFirst` for many rays, as in `findAtEach`. */
  findFirstEach(rays: ArrayLike<Ray>, filter: Filter = {}): List<FoundView> {
    return this.#batch(memory.wasm.world_find_first_each, 'rays', rays, layouts.ray.size, structs.writeRay, filter);
  }

  /** `findNearest` for many points, as in `findAtEach`. */
  findNearestEach(points: ArrayLike<VecLike>, filter: Filter = {}): List<FoundView> {
    return this.#batch(memory.wasm.world_find_nearest_each, 'points', points, layouts.vec.size, writeVec, filter);
  }

  #batch<Query>(
    find: memory.Instance['world_find_at_each'], name: string, queries: ArrayLike<Query>, size: number,
    write: (at: number, query: Query, name: string) => void, filter: Filter,
  ): List<FoundView> {
    return new List(this, finds, (result) => {
      const filterAt = put('filter', filter, layouts.filter.size, structs.writeFilter);
      const queriesAt = putArray(name, queries, size, write);
      this.endLoan(finds.buffer);
      find(result, this.pointer, queriesAt, queries.length, filterAt, this.#belongings.finds);
    });
  }

  /**
   * A snapshot: all of the state but the models, the level and the crowds' arrays. Given `into`, it writes there,
   * and returns the part that it filled.
   */
  save(into: Uint8Array = new Uint8Array(this.snapshotSize)): Uint8Array {
    const bytes = check.bytes('into', into);
    const mark = memory.mark();
    try {
      const at = memory.allocate(bytes.length);
      const size = memory.wasm.world_save(this.pointer, at, bytes.length);
      throwIfFailed();
      memory.copyBytes(at, size, bytes);
      return bytes.subarray(0, size);
    } finally {
      memory.release(mark);
    }
  }

  /** The world must have the same options and level, and begin with the same models in the same order. */
  restore(snapshot: ArrayBufferView | ArrayBuffer): void {
    const bytes = check.bytes('snapshot', snapshot);
    const mark = memory.mark();
    try {
      const at = memory.putBytes(bytes, bytes.length);
      if (memory.wasm.world_restore(this.pointer, at, bytes.length) !== 0) throw lastError();
      this.#belongings.freeCrowds();
    } finally {
      memory.release(mark);
    }
  }
}
