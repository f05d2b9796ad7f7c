// Made from bindings/api.json by bindings/generate. Do not edit.
import * as check from '../check.js';
import * as memory from '../memory.js';
import * as values from '../values.js';
import * as errors from '../errors.js';
import * as enums from './enums.js';
import * as structs from './structs.js';
import type { Model } from '../model.js';
import { Handle } from '../handle.js';

export abstract class ModelMethods extends Handle {
  /** Describes the model. */
  get info(): structs.ModelInfo {
    const mark = memory.mark();
    try {
      const out = memory.zeroed(88);
      if (memory.wasm.model_get(this.pointer, out) !== 0) throw errors.lastError();
      return structs.readModelInfo(out);
    } finally {
      memory.release(mark);
    }
  }
  /** Describes an animation by its index, from 0. */
  animation(index: number): structs.AnimationInfo {
    const mark = memory.mark();
    try {
      const out = memory.zeroed(64);
      if (memory.wasm.model_animation(this.pointer, check.i32('index', index), out) !== 0) throw errors.lastError();
      return structs.readAnimationInfo(out);
    } finally {
      memory.release(mark);
    }
  }
  /** Describes an animation by its name, and throws if there is none. */
  findAnimation(name: string): structs.AnimationInfo {
    const mark = memory.mark();
    try {
      const nameAt = memory.putText(check.text('name', name));
      const out = memory.zeroed(64);
      if (memory.wasm.model_find_animation(this.pointer, nameAt, out) !== 0) throw errors.lastError();
      return structs.readAnimationInfo(out);
    } finally {
      memory.release(mark);
    }
  }
  /** How long a frame of an animation lasts, in the model's ticks, or `FOREVER`. */
  frameTicks(animation: number, frame: number): number {
    const returned = memory.wasm.model_frame_ticks(this.pointer, check.i32('animation', animation), check.i32('frame', frame));
    errors.throwIfFailed();
    return returned;
  }
  /** Describes the attack that a zone's `attack` names. */
  findAttack(name: string): structs.AttackInfo {
    const mark = memory.mark();
    try {
      const nameAt = memory.putText(check.text('name', name));
      const out = memory.zeroed(176);
      if (memory.wasm.model_find_attack(this.pointer, nameAt, out) !== 0) throw errors.lastError();
      return structs.readAttack(out);
    } finally {
      memory.release(mark);
    }
  }
  /** The notes from loading the model. */
  get notes(): structs.Note[] {
    const mark = memory.mark();
    try {
      const out = memory.zeroed(8);
      memory.wasm.model_notes(out, this.pointer);
      errors.throwIfFailed();
      return values.readList(out, 48, (at) => structs.readNote(at));
    } finally {
      memory.release(mark);
    }
  }
}

export abstract class LevelMethods extends Handle {
  get grid(): structs.TileGridInfo {
    const mark = memory.mark();
    try {
      const out = memory.zeroed(32);
      memory.wasm.level_grid(out, this.pointer);
      errors.throwIfFailed();
      return structs.readTileGrid(out);
    } finally {
      memory.release(mark);
    }
  }
  /** As the level was made. 0 outside the grid. */
  tile(column: number, row: number): number {
    const returned = memory.wasm.level_tile(this.pointer, check.i32('column', column), check.i32('row', row));
    errors.throwIfFailed();
    return returned;
  }
  /** The same on every machine for levels with the same contents. */
  get fingerprint(): bigint {
    const returned = memory.wasm.level_fingerprint(this.pointer);
    errors.throwIfFailed();
    return BigInt.asUintN(64, returned);
  }
  /** The notes from loading the level. */
  get notes(): structs.Note[] {
    const mark = memory.mark();
    try {
      const out = memory.zeroed(8);
      memory.wasm.level_notes(out, this.pointer);
      errors.throwIfFailed();
      return values.readList(out, 48, (at) => structs.readNote(at));
    } finally {
      memory.release(mark);
    }
  }
}

export abstract class WorldMethods extends Handle {
  /** Keeps a share of the model for the life of the world. A world holds up to 65,535. */
  add(model: Model): values.ModelId {
    const returned = memory.wasm.world_add(this.pointer, Handle.pointerOf('model', model, 'model'));
    errors.throwIfFailed();
    return returned;
  }
  /**
   * Live reload. Entities keep their id, swing and health, and their place in the animation of the same name.
   * Fails if one of them could not go on. What earlier events point to stays valid.
   */
  replace(id: values.ModelId, model: Model): void {
    if (memory.wasm.world_replace(this.pointer, check.u32('id', id), Handle.pointerOf('model', model, 'model')) !== 0) throw errors.lastError();
  }
  /** Sets a row of the team table. At first each team hits every team but its own. */
  setTeamHits(team: number, hits: readonly number[]): void {
    if (memory.wasm.world_set_team_hits(this.pointer, check.i32('team', team), values.toBits('hits', hits, 64)) !== 0) throw errors.lastError();
  }
  /** What a cell holds now; 0 outside the grid, or with no level. */
  tile(column: number, row: number): number {
    const returned = memory.wasm.world_tile(this.pointer, check.i32('column', column), check.i32('row', row));
    errors.throwIfFailed();
    return returned;
  }
  setTile(column: number, row: number, tile: number): void {
    if (memory.wasm.world_set_tile(this.pointer, check.i32('column', column), check.i32('row', row), check.u16('tile', tile)) !== 0) throw errors.lastError();
  }
  /** It takes part from the next step on, and in queries at once. */
  spawn(def: structs.EntityDef): values.Entity {
    const mark = memory.mark();
    try {
      const defAt = values.put('def', def, 144, structs.writeEntityDef);
      const returned = memory.wasm.world_spawn(this.pointer, defAt);
      errors.throwIfFailed();
      return values.exact(returned);
    } finally {
      memory.release(mark);
    }
  }
  /** Flags it to go at the start of the next step. Until then it can still be read. */
  remove(entity: values.Entity): void {
    if (memory.wasm.world_remove(this.pointer, check.u64('entity', entity)) !== 0) throw errors.lastError();
  }
  /** It dies now, and the next step reports that. It stays until it is removed. */
  kill(entity: values.Entity): void {
    if (memory.wasm.world_kill(this.pointer, check.u64('entity', entity)) !== 0) throw errors.lastError();
  }
  /** False if it is dead, flagged for removal or gone. */
  alive(entity: values.Entity): boolean {
    const returned = memory.wasm.world_alive(this.pointer, check.u64('entity', entity));
    errors.throwIfFailed();
    return returned !== 0;
  }
  /** Its `user` value, or 0 if it is gone: the quick way from an event to the game's object. */
  user(entity: values.Entity): number {
    const returned = memory.wasm.world_user(this.pointer, check.u64('entity', entity));
    errors.throwIfFailed();
    return values.exact(returned);
  }
  /** All that are present, ordered by key. */
  entities(): values.Entity[] {
    const mark = memory.mark();
    try {
      const out = memory.zeroed(8);
      memory.wasm.world_entities(out, this.pointer);
      errors.throwIfFailed();
      return values.readList(out, 8, (at) => values.exact(memory.getU64(at)));
    } finally {
      memory.release(mark);
    }
  }
  /**
   * It travelled here in a straight line from where the last step left it. More than 32,000 px in a tick is an
   * error for a swept entity, and a teleport for any other.
   */
  move(entity: values.Entity, x: number, y: number, z: number = 0): void {
    if (memory.wasm.world_move(this.pointer, check.u64('entity', entity), check.number('x', x), check.number('y', y), check.number('z', z)) !== 0) throw errors.lastError();
  }
  /** It appears here, and meets nothing on the way. */
  teleport(entity: values.Entity, x: number, y: number, z: number = 0): void {
    if (memory.wasm.world_teleport(this.pointer, check.u64('entity', entity), check.number('x', x), check.number('y', y), check.number('z', z)) !== 0) throw errors.lastError();
  }
  /** Facing left mirrors its zones. */
  setFacing(entity: values.Entity, facing: enums.Facing): void {
    if (memory.wasm.world_set_facing(this.pointer, check.u64('entity', entity), enums.facing.toC('facing', facing)) !== 0) throw errors.lastError();
  }
  /** Refused, unless 0, for a model with a mask. */
  setAngle(entity: values.Entity, angle: number): void {
    if (memory.wasm.world_set_angle(this.pointer, check.u64('entity', entity), check.number('angle', angle)) !== 0) throw errors.lastError();
  }
  /** Refused, unless 1, for a model with a mask, and if a zone would reach too far. */
  setScale(entity: values.Entity, scale: number): void {
    if (memory.wasm.world_set_scale(this.pointer, check.u64('entity', entity), check.number('scale', scale)) !== 0) throw errors.lastError();
  }
  /** Holds a frame of the current animation, from 0, until the next is played. The swing goes on. */
  setFrame(entity: values.Entity, frame: number): void {
    if (memory.wasm.world_set_frame(this.pointer, check.u64('entity', entity), check.i32('frame', frame)) !== 0) throw errors.lastError();
  }
  /**
   * Goes to a frame of the current animation, `ticks` of the model's ticks into it, and plays on from there. The
   * swing goes on.
   */
  seek(entity: values.Entity, frame: number, ticks: number = 0): void {
    if (memory.wasm.world_seek(this.pointer, check.u64('entity', entity), check.i32('frame', frame), check.i32('ticks', ticks)) !== 0) throw errors.lastError();
  }
  /** Delays its animation by `ticks` steps, up to 1,000,000, in place of any pause that it is in. */
  setPause(entity: values.Entity, ticks: number): void {
    if (memory.wasm.world_set_pause(this.pointer, check.u64('entity', entity), check.i32('ticks', ticks)) !== 0) throw errors.lastError();
  }
  /** Forgets what its attacks have hit, so that they can hit it again. */
  newSwing(entity: values.Entity): void {
    if (memory.wasm.world_new_swing(this.pointer, check.u64('entity', entity)) !== 0) throw errors.lastError();
  }
  /**
   * Gives it up to 256 zones of its own, after those of its frame, until the next call. They are placed as its
   * frame's are, and name its model's attacks. No masks.
   */
  setZones(entity: values.Entity, zones: ArrayLike<structs.Zone>): void {
    const mark = memory.mark();
    try {
      const zonesAt = values.putArray('zones', zones, 144, structs.writeZone);
      if (memory.wasm.world_set_zones(this.pointer, check.u64('entity', entity), zonesAt, zones.length) !== 0) throw errors.lastError();
    } finally {
      memory.release(mark);
    }
  }
  /** Sets or clears one or more states. */
  setState(entity: values.Entity, state: enums.State, on: boolean): void {
    if (memory.wasm.world_set_states(this.pointer, check.u64('entity', entity), enums.states.toC('state', state), Number(check.boolean('on', on))) !== 0) throw errors.lastError();
  }
  /** 0 kills it, and more revives it. Raises its full health if need be. */
  setHealth(entity: values.Entity, health: number): void {
    if (memory.wasm.world_set_health(this.pointer, check.u64('entity', entity), check.i32('health', health)) !== 0) throw errors.lastError();
  }
  /**
   * Deals damage now, and the next step reports it. The dead and the invulnerable take none, and immunity is no
   * help. Refused for a crowd.
   */
  hurt(entity: values.Entity, harm: structs.Harm): void {
    const mark = memory.mark();
    try {
      const harmAt = values.put('harm', harm, 56, structs.writeHarm);
      if (memory.wasm.world_hurt(this.pointer, check.u64('entity', entity), harmAt) !== 0) throw errors.lastError();
    } finally {
      memory.release(mark);
    }
  }
  /** It cannot be hit in the next `ticks` steps, up to 1,000,000. */
  setImmunity(entity: values.Entity, ticks: number): void {
    if (memory.wasm.world_set_immunity(this.pointer, check.u64('entity', entity), check.i32('ticks', ticks)) !== 0) throw errors.lastError();
  }
  /** Replaces all that it took from its model about who hits whom. */
  setTeam(entity: values.Entity, team: number): void {
    if (memory.wasm.world_set_team(this.pointer, check.u64('entity', entity), check.i32('team', team)) !== 0) throw errors.lastError();
  }
  /** It never hits its owner. 0 for none. */
  setOwner(entity: values.Entity, owner: values.Entity): void {
    if (memory.wasm.world_set_owner(this.pointer, check.u64('entity', entity), check.u64('owner', owner)) !== 0) throw errors.lastError();
  }
  /** See `EntityDef.key`. */
  setKey(entity: values.Entity, key: number): void {
    if (memory.wasm.world_set_key(this.pointer, check.u64('entity', entity), check.u32('key', key)) !== 0) throw errors.lastError();
  }
  /** See `EntityDef.user`. */
  setUser(entity: values.Entity, user: number): void {
    if (memory.wasm.world_set_user(this.pointer, check.u64('entity', entity), check.u64('user', user)) !== 0) throw errors.lastError();
  }
  /** The bytes that saving would write now. */
  get snapshotSize(): number {
    const returned = memory.wasm.world_snapshot_size(this.pointer);
    errors.throwIfFailed();
    return returned;
  }
  /**
   * For finding desyncs. It leaves out ids and `user`, so peers that give the same keys agree whatever order they
   * spawned in. Comparable within one simulation version.
   */
  hash(): bigint {
    const returned = memory.wasm.world_hash(this.pointer);
    errors.throwIfFailed();
    return BigInt.asUintN(64, returned);
  }
  /** Whether proposals and the events of contacts have a normal. Off at first, as it costs time for each. */
  recordNormals(on: boolean): void {
    if (memory.wasm.world_record_normals(this.pointer, Number(check.boolean('on', on))) !== 0) throw errors.lastError();
  }
  /** The number of steps taken. */
  get tick(): number {
    const returned = memory.wasm.world_tick(this.pointer);
    errors.throwIfFailed();
    return values.exact(returned);
  }
  /** What covers the point. */
  findAt(x: number, y: number, z: number = 0, filter: structs.Filter = {}): structs.Found[] {
    const mark = memory.mark();
    try {
      const filterAt = values.put('filter', filter, 56, structs.writeFilter);
      const out = memory.zeroed(8);
      memory.wasm.world_find_at(out, this.pointer, check.number('x', x), check.number('y', y), check.number('z', z), filterAt);
      errors.throwIfFailed();
      return values.readList(out, 80, (at) => structs.readFound(at));
    } finally {
      memory.release(mark);
    }
  }
  /** What the shape touches, along its motion if it has one. */
  findIn(collider: structs.Collider, filter: structs.Filter = {}): structs.Found[] {
    const mark = memory.mark();
    try {
      const colliderAt = values.put('collider', collider, 200, structs.writeCollider);
      const filterAt = values.put('filter', filter, 56, structs.writeFilter);
      const out = memory.zeroed(8);
      memory.wasm.world_find_in(out, this.pointer, colliderAt, filterAt);
      errors.throwIfFailed();
      return values.readList(out, 80, (at) => structs.readFound(at));
    } finally {
      memory.release(mark);
    }
  }
  /** What the ray or beam meets. */
  findAlong(ray: structs.Ray, filter: structs.Filter = {}): structs.Found[] {
    const mark = memory.mark();
    try {
      const rayAt = values.put('ray', ray, 104, structs.writeRay);
      const filterAt = values.put('filter', filter, 56, structs.writeFilter);
      const out = memory.zeroed(8);
      memory.wasm.world_find_along(out, this.pointer, rayAt, filterAt);
      errors.throwIfFailed();
      return values.readList(out, 80, (at) => structs.readFound(at));
    } finally {
      memory.release(mark);
    }
  }
  /** The first thing that the ray or beam meets. */
  findFirst(ray: structs.Ray, filter: structs.Filter = {}): structs.Found | undefined {
    const mark = memory.mark();
    try {
      const rayAt = values.put('ray', ray, 104, structs.writeRay);
      const filterAt = values.put('filter', filter, 56, structs.writeFilter);
      const returned = memory.wasm.world_find_first(this.pointer, rayAt, filterAt);
      errors.throwIfFailed();
      return returned ? structs.readFound(returned) : undefined;
    } finally {
      memory.release(mark);
    }
  }
  /** The one whose position is nearest, of those with the filter's role. */
  findNearest(x: number, y: number, z: number = 0, filter: structs.Filter = {}): structs.Found | undefined {
    const mark = memory.mark();
    try {
      const filterAt = values.put('filter', filter, 56, structs.writeFilter);
      const returned = memory.wasm.world_find_nearest(this.pointer, check.number('x', x), check.number('y', y), check.number('z', z), filterAt);
      errors.throwIfFailed();
      return returned ? structs.readFound(returned) : undefined;
    } finally {
      memory.release(mark);
    }
  }
  /** Whether steps keep their zones. Off at first, as it costs time for every zone. */
  recordZones(on: boolean): void {
    if (memory.wasm.world_record_zones(this.pointer, Number(check.boolean('on', on))) !== 0) throw errors.lastError();
  }
}
