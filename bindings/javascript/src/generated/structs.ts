// Made from bindings/api.json by bindings/generate. Do not edit.
import * as check from '../check.js';
import * as memory from '../memory.js';
import * as values from '../values.js';
import * as shapes from '../shapes.js';
import * as columns from '../columns.js';
import * as enums from './enums.js';
import type { Model } from '../model.js';
import { Handle, type Loan } from '../handle.js';

/** A closed range of z, with `back <= front`. */
export interface Depth {
  back: number;
  front: number;
}
const depthKeys = new Set(['back', 'front']);
/** @internal */
export function writeDepth(at: number, value: Depth, name: string): void {
  check.fields(name, value, depthKeys);
  memory.setF64(at + 0, check.number('back', value.back));
  memory.setF64(at + 8, check.number('front', value.front));
}

/** The size and place of an image. */
export interface MaskDef {
  /** Up to 8,192. */
  width: number;
  /** Up to 8,192. */
  height: number;
  /** Where the first pixel lies, from the entity's position. */
  left?: number | undefined;
  /** Where the first pixel lies, from the entity's position. */
  top?: number | undefined;
  /** A pixel is solid from this opacity up; by default 1. */
  threshold?: number | undefined;
}
const maskDefKeys = new Set(['width', 'height', 'left', 'top', 'threshold']);
/** @internal */
export function writeMaskDef(at: number, value: MaskDef, name: string): void {
  check.fields(name, value, maskDefKeys);
  memory.setI32(at + 4, check.i32('width', value.width));
  memory.setI32(at + 8, check.i32('height', value.height));
  if (value.left !== undefined) { memory.setI32(at + 12, check.i32('left', value.left)); }
  if (value.top !== undefined) { memory.setI32(at + 16, check.i32('top', value.top)); }
  if (value.threshold !== undefined) { memory.setU8(at + 28, check.u8('threshold', value.threshold)); memory.setU8(at + 29, 1); }
}

/** A shape and where it stands. It is stretched, scaled, turned, mirrored and moved, in that order. */
export interface Collider {
  shape: shapes.Shape;
  position?: values.VecLike | undefined;
  /** How far it travelled in this tick to reach `position`. */
  motion?: values.VecLike | undefined;
  /** Around `position.z`. */
  depth?: Depth | undefined;
  /** About the position, clockwise on screen when facing right. */
  angle?: number | undefined;
  /** By default 1. */
  scale?: number | undefined;
  /** A box's width, or a capsule's from end to end; by default its own. */
  length?: number | undefined;
  facing?: enums.Facing | undefined;
}
const colliderKeys = new Set(['shape', 'position', 'motion', 'depth', 'angle', 'scale', 'length', 'facing']);
/** @internal */
export function writeCollider(at: number, value: Collider, name: string): void {
  check.fields(name, value, colliderKeys);
  shapes.writeShape(at + 0, value.shape, 'shape');
  if (value.position !== undefined) { values.writeVec(at + 72, value.position, 'position'); }
  if (value.motion !== undefined) { values.writeVec(at + 96, value.motion, 'motion'); }
  if (value.depth !== undefined) { writeDepth(at + 120, value.depth, 'depth'); }
  if (value.angle !== undefined) { memory.setF64(at + 136, check.number('angle', value.angle)); }
  if (value.scale !== undefined) { memory.setF64(at + 144, check.number('scale', value.scale)); memory.setU8(at + 164, 1); }
  if (value.length !== undefined) { memory.setF64(at + 152, check.number('length', value.length)); memory.setU8(at + 165, 1); }
  if (value.facing !== undefined) { memory.setI32(at + 160, enums.facing.toC('facing', value.facing)); }
}

/** What an attack zone does when it lands. Times are in the model's ticks, up to 1,000,000. */
export interface Attack {
  /** Unique in its model. */
  name?: string | undefined;
  /** Selects the attacker's offense and the target's defense. */
  type?: string | undefined;
  /** Within 1,000,000,000. Negative heals. */
  damage?: number | undefined;
  /** Damage through a block, not scaled. */
  chip?: number | undefined;
  /** It meets the zones that share a bit with this; by default 1. */
  categories?: readonly number[] | undefined;
  /** Of two that would hit each other, the higher lands alone. */
  priority?: number | undefined;
  /** Per swing; 0 for no limit, which `selfDestruct` reads as 1. */
  maxTargets?: number | undefined;
  /** Hits the same target again after this many ticks; 0 for never. */
  repeat?: number | undefined;
  /** Holds both animations for this many ticks. */
  pause?: number | undefined;
  /** The target cannot be hit for this many ticks. */
  immunity?: number | undefined;
  /** Wears down the target's resistance, which falls when that is below 0. */
  knockdown?: number | undefined;
  /** A felled target's velocity, for an attacker facing right. */
  launch?: values.VecLike | undefined;
  ground?: enums.Ground | undefined;
  /** A felled target's own attack zones go live, also against its allies. */
  blast?: boolean | undefined;
  /** The target's attack zones count as body zones. */
  counter?: boolean | undefined;
  /** Two such attacks that meet cancel, and both swings are spent. */
  clash?: boolean | undefined;
  /** Passes guard zones and the blocking state. */
  unblockable?: boolean | undefined;
  /** The attacker is killed and removed once its swing is used up. */
  selfDestruct?: boolean | undefined;
  /** The event names no flash, whatever the models say. */
  noFlash?: boolean | undefined;
  hitFlash?: string | undefined;
  hitSound?: string | undefined;
  blockFlash?: string | undefined;
  blockSound?: string | undefined;
  userText?: string | undefined;
  user?: number | undefined;
  /** 0 to 31. Attacks of different groups have separate swings. */
  group?: number | undefined;
  /** Hits and blocks in a swing, repeats included; 0 for no limit. */
  maxHits?: number | undefined;
  solids?: enums.Solids | undefined;
  /** It meets a zone only if no solid lies between the attacker's position and the contact. */
  needsSight?: boolean | undefined;
}
const attackKeys = new Set(['name', 'type', 'damage', 'chip', 'categories', 'priority', 'maxTargets', 'repeat', 'pause', 'immunity', 'knockdown', 'launch', 'ground', 'blast', 'counter', 'clash', 'unblockable', 'selfDestruct', 'noFlash', 'hitFlash', 'hitSound', 'blockFlash', 'blockSound', 'userText', 'user', 'group', 'maxHits', 'solids', 'needsSight']);
/** @internal */
export function writeAttack(at: number, value: Attack, name: string): void {
  check.fields(name, value, attackKeys);
  if (value.name !== undefined) { memory.setU32(at + 0, memory.putText(check.text('name', value.name))); }
  if (value.type !== undefined) { memory.setU32(at + 4, memory.putText(check.text('type', value.type))); }
  if (value.damage !== undefined) { memory.setI32(at + 8, check.i32('damage', value.damage)); }
  if (value.chip !== undefined) { memory.setI32(at + 12, check.i32('chip', value.chip)); }
  if (value.categories !== undefined) { memory.setU32(at + 16, Number(values.toBits('categories', value.categories, 32))); memory.setU8(at + 82, 1); }
  if (value.priority !== undefined) { memory.setI32(at + 20, check.i32('priority', value.priority)); }
  if (value.maxTargets !== undefined) { memory.setI32(at + 24, check.i32('maxTargets', value.maxTargets)); }
  if (value.repeat !== undefined) { memory.setI32(at + 28, check.i32('repeat', value.repeat)); }
  if (value.pause !== undefined) { memory.setI32(at + 32, check.i32('pause', value.pause)); }
  if (value.immunity !== undefined) { memory.setI32(at + 36, check.i32('immunity', value.immunity)); }
  if (value.knockdown !== undefined) { memory.setF64(at + 40, check.number('knockdown', value.knockdown)); }
  if (value.launch !== undefined) { values.writeVec(at + 48, value.launch, 'launch'); }
  if (value.ground !== undefined) { memory.setI32(at + 72, enums.ground.toC('ground', value.ground)); }
  if (value.blast !== undefined) { memory.setU8(at + 76, Number(check.boolean('blast', value.blast))); }
  if (value.counter !== undefined) { memory.setU8(at + 77, Number(check.boolean('counter', value.counter))); }
  if (value.clash !== undefined) { memory.setU8(at + 78, Number(check.boolean('clash', value.clash))); }
  if (value.unblockable !== undefined) { memory.setU8(at + 79, Number(check.boolean('unblockable', value.unblockable))); }
  if (value.selfDestruct !== undefined) { memory.setU8(at + 80, Number(check.boolean('selfDestruct', value.selfDestruct))); }
  if (value.noFlash !== undefined) { memory.setU8(at + 81, Number(check.boolean('noFlash', value.noFlash))); }
  if (value.hitFlash !== undefined) { memory.setU32(at + 84, memory.putText(check.text('hitFlash', value.hitFlash))); }
  if (value.hitSound !== undefined) { memory.setU32(at + 88, memory.putText(check.text('hitSound', value.hitSound))); }
  if (value.blockFlash !== undefined) { memory.setU32(at + 92, memory.putText(check.text('blockFlash', value.blockFlash))); }
  if (value.blockSound !== undefined) { memory.setU32(at + 96, memory.putText(check.text('blockSound', value.blockSound))); }
  if (value.userText !== undefined) { memory.setU32(at + 100, memory.putText(check.text('userText', value.userText))); }
  if (value.user !== undefined) { memory.setI64(at + 104, check.i64('user', value.user)); }
  if (value.group !== undefined) { memory.setI32(at + 112, check.i32('group', value.group)); }
  if (value.maxHits !== undefined) { memory.setI32(at + 116, check.i32('maxHits', value.maxHits)); }
  if (value.solids !== undefined) { memory.setI32(at + 120, enums.solids.toC('solids', value.solids)); }
  if (value.needsSight !== undefined) { memory.setU8(at + 124, Number(check.boolean('needsSight', value.needsSight))); }
}

/** A shape with a role. */
export interface Zone {
  role?: enums.Role | undefined;
  shape: shapes.Shape;
  /** Around the entity's z. */
  depth?: Depth | undefined;
  /** Attack zones: the name of its attack. If empty, the attack with no name, or one that does nothing but report. */
  attack?: string | undefined;
  /** Bodies, guards and sensors: the categories it meets; by default all. */
  meets?: readonly number[] | undefined;
  /** Push zones: by default 1; 0 is never moved. */
  weight?: number | undefined;
  /** Sensors: sense body zones in place of attack zones. */
  sensesBodies?: boolean | undefined;
  /** Boxes and capsules: take the length that their entity is given. */
  stretches?: boolean | undefined;
  /** The game's own, such as which part of a boss this is. */
  user?: number | undefined;
  /** Push zones. */
  axes?: enums.Axes | undefined;
  /** Attack and push zones: the solids that they meet; by default all. */
  meetsSolids?: readonly number[] | undefined;
  /**
   * Attack zones and sensors of bodies, but no mask: it also covers the ground that it passed over since the last
   * step.
   */
  trail?: boolean | undefined;
  /** Sensors of bodies: a `'leave'` follows each touch. */
  reportsLeaving?: boolean | undefined;
}
const zoneKeys = new Set(['role', 'shape', 'depth', 'attack', 'meets', 'weight', 'sensesBodies', 'stretches', 'user', 'axes', 'meetsSolids', 'trail', 'reportsLeaving']);
/** @internal */
export function writeZone(at: number, value: Zone, name: string): void {
  check.fields(name, value, zoneKeys);
  if (value.role !== undefined) { memory.setI32(at + 0, enums.role.toC('role', value.role)); }
  shapes.writeShape(at + 8, value.shape, 'shape');
  if (value.depth !== undefined) { writeDepth(at + 80, value.depth, 'depth'); }
  if (value.attack !== undefined) { memory.setU32(at + 96, memory.putText(check.text('attack', value.attack))); }
  if (value.meets !== undefined) { memory.setU32(at + 100, Number(values.toBits('meets', value.meets, 32))); memory.setU8(at + 110, 1); }
  if (value.weight !== undefined) { memory.setI32(at + 104, check.i32('weight', value.weight)); memory.setU8(at + 111, 1); }
  if (value.sensesBodies !== undefined) { memory.setU8(at + 108, Number(check.boolean('sensesBodies', value.sensesBodies))); }
  if (value.stretches !== undefined) { memory.setU8(at + 109, Number(check.boolean('stretches', value.stretches))); }
  if (value.user !== undefined) { memory.setI64(at + 112, check.i64('user', value.user)); }
  if (value.axes !== undefined) { memory.setI32(at + 120, enums.axes.toC('axes', value.axes)); }
  if (value.meetsSolids !== undefined) { memory.setU32(at + 124, Number(values.toBits('meetsSolids', value.meetsSolids, 32))); memory.setU8(at + 130, 1); }
  if (value.trail !== undefined) { memory.setU8(at + 128, Number(check.boolean('trail', value.trail))); }
  if (value.reportsLeaving !== undefined) { memory.setU8(at + 129, Number(check.boolean('reportsLeaving', value.reportsLeaving))); }
}

/** The zones that hold for a while. */
export interface Frame {
  /** Where several touch at once, the first counts. */
  zones?: ArrayLike<Zone> | undefined;
  /** By default 1; 0 is stepped over. */
  ticks?: number | undefined;
  /** The entity turns around as its animation enters this frame. */
  flip?: boolean | undefined;
}
const frameKeys = new Set(['zones', 'ticks', 'flip']);
/** @internal */
export function writeFrame(at: number, value: Frame, name: string): void {
  check.fields(name, value, frameKeys);
  if (value.zones !== undefined) { memory.setU32(at + 0, values.putArray('zones', value.zones, 144, writeZone)); memory.setU32(at + 4, value.zones.length); }
  if (value.ticks !== undefined) { memory.setI32(at + 8, check.i32('ticks', value.ticks)); memory.setU8(at + 13, 1); }
  if (value.flip !== undefined) { memory.setU8(at + 12, Number(check.boolean('flip', value.flip))); }
}

/** A run of frames. One that does not loop stays on its last frame, zones and all. */
export interface Animation {
  /** Unique in its model. */
  name?: string | undefined;
  frames: ArrayLike<Frame>;
  /** The frame that a loop returns to. */
  loopStart?: number | undefined;
  /** A loop returns in place of entering this frame; 0 for after the last. */
  loopEnd?: number | undefined;
  loop?: boolean | undefined;
}
const animationKeys = new Set(['name', 'frames', 'loopStart', 'loopEnd', 'loop']);
/** @internal */
export function writeAnimation(at: number, value: Animation, name: string): void {
  check.fields(name, value, animationKeys);
  if (value.name !== undefined) { memory.setU32(at + 0, memory.putText(check.text('name', value.name))); }
  memory.setU32(at + 4, values.putArray('frames', value.frames, 48, writeFrame)); memory.setU32(at + 8, value.frames.length);
  if (value.loopStart !== undefined) { memory.setI32(at + 12, check.i32('loopStart', value.loopStart)); }
  if (value.loopEnd !== undefined) { memory.setI32(at + 16, check.i32('loopEnd', value.loopEnd)); }
  if (value.loop !== undefined) { memory.setU8(at + 20, Number(check.boolean('loop', value.loop))); }
}

/** Scales the attacks of a type that a model deals or takes. Rounded to 1/10,000, within 100,000. */
export interface Factor {
  /** Empty for every type that has no entry of its own. */
  type?: string | undefined;
  /** On damage: by default 1; 0 is immune. */
  factor?: number | undefined;
  /** Defense only: on knockdown power; by default 1. */
  knockdown?: number | undefined;
}
const factorKeys = new Set(['type', 'factor', 'knockdown']);
/** @internal */
export function writeFactor(at: number, value: Factor, name: string): void {
  check.fields(name, value, factorKeys);
  if (value.type !== undefined) { memory.setU32(at + 0, memory.putText(check.text('type', value.type))); }
  if (value.factor !== undefined) { memory.setF64(at + 8, check.number('factor', value.factor)); memory.setU8(at + 24, 1); }
  if (value.knockdown !== undefined) { memory.setF64(at + 16, check.number('knockdown', value.knockdown)); memory.setU8(at + 25, 1); }
}

/** Everything in a model. Give either `animations`, or `zones` for a model of one frame. */
export interface ModelDef {
  name?: string | undefined;
  zones?: ArrayLike<Zone> | undefined;
  animations?: ArrayLike<Animation> | undefined;
  attacks?: ArrayLike<Attack> | undefined;
  offense?: ArrayLike<Factor> | undefined;
  defense?: ArrayLike<Factor> | undefined;
  /** 0 for none: it can be hit, and never dies of it. */
  health?: number | undefined;
  /** Up to 1,000; by default 60. A world of another rate converts. */
  tickRate?: number | undefined;
  /** What it was made for. The world's rules are what apply. */
  rules?: enums.Rules | undefined;
  team?: number | undefined;
  /** By default, as the world's team table says. */
  hits?: readonly number[] | undefined;
  /** While blasted; by default, `hits` and its own team. */
  blastedHits?: readonly number[] | undefined;
  invulnerable?: boolean | undefined;
  /** Its blocking state also stops attacks from behind. */
  blocksBehind?: boolean | undefined;
  /** Its flashes are shown even if the attack names one. */
  ownFlashes?: boolean | undefined;
  /** Refills after a fall, or a second with no such hit. */
  knockdownResistance?: number | undefined;
  /** For attacks that name none. */
  hitFlash?: string | undefined;
  /** For attacks that name none. */
  blockFlash?: string | undefined;
}
const modelDefKeys = new Set(['name', 'zones', 'animations', 'attacks', 'offense', 'defense', 'health', 'tickRate', 'rules', 'team', 'hits', 'blastedHits', 'invulnerable', 'blocksBehind', 'ownFlashes', 'knockdownResistance', 'hitFlash', 'blockFlash']);
/** @internal */
export function writeModelDef(at: number, value: ModelDef, name: string): void {
  check.fields(name, value, modelDefKeys);
  if (value.name !== undefined) { memory.setU32(at + 0, memory.putText(check.text('name', value.name))); }
  if (value.zones !== undefined) { memory.setU32(at + 4, values.putArray('zones', value.zones, 144, writeZone)); memory.setU32(at + 8, value.zones.length); }
  if (value.animations !== undefined) { memory.setU32(at + 12, values.putArray('animations', value.animations, 56, writeAnimation)); memory.setU32(at + 16, value.animations.length); }
  if (value.attacks !== undefined) { memory.setU32(at + 20, values.putArray('attacks', value.attacks, 176, writeAttack)); memory.setU32(at + 24, value.attacks.length); }
  if (value.offense !== undefined) { memory.setU32(at + 28, values.putArray('offense', value.offense, 64, writeFactor)); memory.setU32(at + 32, value.offense.length); }
  if (value.defense !== undefined) { memory.setU32(at + 36, values.putArray('defense', value.defense, 64, writeFactor)); memory.setU32(at + 40, value.defense.length); }
  if (value.health !== undefined) { memory.setI32(at + 44, check.i32('health', value.health)); }
  if (value.tickRate !== undefined) { memory.setI32(at + 48, check.notZero('tickRate', check.i32('tickRate', value.tickRate))); }
  if (value.rules !== undefined) { memory.setI32(at + 52, enums.rules.toC('rules', value.rules)); }
  if (value.team !== undefined) { memory.setI32(at + 56, check.i32('team', value.team)); }
  if (value.hits !== undefined) { memory.setBits64(at + 64, values.toBits('hits', value.hits, 64)); memory.setU8(at + 83, 1); }
  if (value.blastedHits !== undefined) { memory.setBits64(at + 72, values.toBits('blastedHits', value.blastedHits, 64)); memory.setU8(at + 84, 1); }
  if (value.invulnerable !== undefined) { memory.setU8(at + 80, Number(check.boolean('invulnerable', value.invulnerable))); }
  if (value.blocksBehind !== undefined) { memory.setU8(at + 81, Number(check.boolean('blocksBehind', value.blocksBehind))); }
  if (value.ownFlashes !== undefined) { memory.setU8(at + 82, Number(check.boolean('ownFlashes', value.ownFlashes))); }
  if (value.knockdownResistance !== undefined) { memory.setF64(at + 88, check.number('knockdownResistance', value.knockdownResistance)); }
  if (value.hitFlash !== undefined) { memory.setU32(at + 96, memory.putText(check.text('hitFlash', value.hitFlash))); }
  if (value.blockFlash !== undefined) { memory.setU32(at + 100, memory.putText(check.text('blockFlash', value.blockFlash))); }
}

/**
 * Many things of one model, in the game's own arrays. `x` and `y` are required. A member with a NaN, a value
 * beyond the limits or a frame that the model lacks touches nothing.
 */
export interface Crowd {
  /** Up to 16,000,000. */
  count: number;
  x: columns.Numbers;
  y: columns.Numbers;
  z?: columns.Numbers | undefined;
  /** Giving any of these makes the crowd swept. */
  motionX?: columns.Numbers | undefined;
  /** Giving any of these makes the crowd swept. */
  motionY?: columns.Numbers | undefined;
  /** Giving any of these makes the crowd swept. */
  motionZ?: columns.Numbers | undefined;
  /** Refused for a model with a mask. */
  angle?: columns.Numbers | undefined;
  /** Refused for a model with a mask. */
  scale?: columns.Numbers | undefined;
  /** For the zones that stretch. */
  length?: columns.Numbers | undefined;
  /** Numbered through the whole model. */
  frame?: columns.Integers | undefined;
  /** 0 is right, anything else left. */
  facing?: columns.Integers | undefined;
  /**
   * For a world: a number that stays with each member as the arrays are reordered, so that hits and touches are
   * remembered. Unique in the crowd; a new member must not take a key that the previous step saw. With no keys,
   * every tick is a new swing.
   */
  key?: columns.Integers | undefined;
}
const crowdKeys = new Set(['count', 'x', 'y', 'z', 'motionX', 'motionY', 'motionZ', 'angle', 'scale', 'length', 'frame', 'facing', 'key']);
/** @internal */
export function writeCrowd(at: number, value: Crowd, name: string): void {
  check.fields(name, value, crowdKeys);
  memory.setU32(at + 0, check.u32('count', value.count));
  columns.writeNumbers(at + 4, value.x, 'x', value.count);
  columns.writeNumbers(at + 16, value.y, 'y', value.count);
  if (value.z !== undefined) { columns.writeNumbers(at + 28, value.z, 'z', value.count); }
  if (value.motionX !== undefined) { columns.writeNumbers(at + 40, value.motionX, 'motionX', value.count); }
  if (value.motionY !== undefined) { columns.writeNumbers(at + 52, value.motionY, 'motionY', value.count); }
  if (value.motionZ !== undefined) { columns.writeNumbers(at + 64, value.motionZ, 'motionZ', value.count); }
  if (value.angle !== undefined) { columns.writeNumbers(at + 76, value.angle, 'angle', value.count); }
  if (value.scale !== undefined) { columns.writeNumbers(at + 88, value.scale, 'scale', value.count); }
  if (value.length !== undefined) { columns.writeNumbers(at + 100, value.length, 'length', value.count); }
  if (value.frame !== undefined) { columns.writeIntegers(at + 112, value.frame, 'frame', value.count); }
  if (value.facing !== undefined) { columns.writeIntegers(at + 124, value.facing, 'facing', value.count); }
  if (value.key !== undefined) { columns.writeIntegers(at + 136, value.key, 'key', value.count); }
}

/** One side of a detection. */
export interface Side {
  model: Model;
  crowd: Crowd;
  /** The zones that take part; by default, attacks against bodies. */
  role?: enums.Role | undefined;
}
const sideKeys = new Set(['model', 'crowd', 'role']);
/** @internal */
export function writeSide(at: number, value: Side, name: string): void {
  check.fields(name, value, sideKeys);
  memory.setU32(at + 0, Handle.pointerOf('model', value.model, 'model'));
  writeCrowd(at + 8, value.crowd, 'crowd');
  if (value.role !== undefined) { memory.setI32(at + 256, enums.role.toC('role', value.role)); }
}

/** A piece of wall. */
export interface Solid {
  shape: shapes.Shape;
  /** In the world; for a tile's solid, from the top left of the cell. */
  position?: values.PointLike | undefined;
  /** The game's own. */
  user?: number | undefined;
  /** One bit each: stone, water, glass. By default 1. */
  categories?: readonly number[] | undefined;
  /** It stops only what comes down onto its top. */
  oneWay?: boolean | undefined;
}
const solidKeys = new Set(['shape', 'position', 'user', 'categories', 'oneWay']);
/** @internal */
export function writeSolid(at: number, value: Solid, name: string): void {
  check.fields(name, value, solidKeys);
  shapes.writeShape(at + 0, value.shape, 'shape');
  if (value.position !== undefined) { values.writePoint(at + 72, value.position, 'position'); }
  if (value.user !== undefined) { memory.setU64(at + 88, check.u64('user', value.user)); }
  if (value.categories !== undefined) { memory.setU32(at + 96, Number(values.toBits('categories', value.categories, 32))); memory.setU8(at + 101, 1); }
  if (value.oneWay !== undefined) { memory.setU8(at + 100, Number(check.boolean('oneWay', value.oneWay))); }
}

/** What every tile of one kind holds. Its solids stay within the cell. */
export interface TileKind {
  solids?: ArrayLike<Solid> | undefined;
}
const tileKindKeys = new Set(['solids']);
/** @internal */
export function writeTileKind(at: number, value: TileKind, name: string): void {
  check.fields(name, value, tileKindKeys);
  if (value.solids !== undefined) { memory.setU32(at + 0, values.putArray('solids', value.solids, 136, writeSolid)); memory.setU32(at + 4, value.solids.length); }
}

/** Where the cells of a level lie. They are counted from 0 at the top left. */
export interface TileGrid {
  /** Up to 65,536 each, and 2^26 cells in all. */
  columns?: number | undefined;
  /** Up to 65,536 each, and 2^26 cells in all. */
  rows?: number | undefined;
  /** In pixels; by default 1. */
  tileWidth?: number | undefined;
  /** In pixels; by default 1. */
  tileHeight?: number | undefined;
  /** The top left corner. */
  origin?: values.PointLike | undefined;
}
const tileGridKeys = new Set(['columns', 'rows', 'tileWidth', 'tileHeight', 'origin']);
/** @internal */
export function writeTileGrid(at: number, value: TileGrid, name: string): void {
  check.fields(name, value, tileGridKeys);
  if (value.columns !== undefined) { memory.setI32(at + 0, check.i32('columns', value.columns)); }
  if (value.rows !== undefined) { memory.setI32(at + 4, check.i32('rows', value.rows)); }
  if (value.tileWidth !== undefined) { memory.setI32(at + 8, check.notZero('tileWidth', check.i32('tileWidth', value.tileWidth))); }
  if (value.tileHeight !== undefined) { memory.setI32(at + 12, check.notZero('tileHeight', check.i32('tileHeight', value.tileHeight))); }
  if (value.origin !== undefined) { values.writePoint(at + 16, value.origin, 'origin'); }
}

/** What a level is made from. */
export interface LevelDef {
  grid?: TileGrid | undefined;
  /** One for each cell, row by row; or none, for empty cells. */
  tiles?: ArrayLike<number> | undefined;
  /** If there are none, tile 1 fills its cell. */
  kinds?: ArrayLike<TileKind> | undefined;
  /** Those that belong to no tile. */
  solids?: ArrayLike<Solid> | undefined;
}
const levelDefKeys = new Set(['grid', 'tiles', 'kinds', 'solids']);
/** @internal */
export function writeLevelDef(at: number, value: LevelDef, name: string): void {
  check.fields(name, value, levelDefKeys);
  if (value.grid !== undefined) { writeTileGrid(at + 0, value.grid, 'grid'); }
  if (value.tiles !== undefined) { memory.setU32(at + 32, values.putArray('tiles', value.tiles, 2, (to, item, it) => { memory.setU16(to, check.u16(it, item)); })); memory.setU32(at + 36, value.tiles.length); }
  if (value.kinds !== undefined) { memory.setU32(at + 40, values.putArray('kinds', value.kinds, 40, writeTileKind)); memory.setU32(at + 44, value.kinds.length); }
  if (value.solids !== undefined) { memory.setU32(at + 48, values.putArray('solids', value.solids, 136, writeSolid)); memory.setU32(at + 52, value.solids.length); }
}

/** Gives a role to the Aseprite slices and layers of a name, ignoring case. */
export interface NamedRole {
  name: string;
  role: enums.Role;
}
const namedRoleKeys = new Set(['name', 'role']);
/** @internal */
export function writeNamedRole(at: number, value: NamedRole, name: string): void {
  check.fields(name, value, namedRoleKeys);
  memory.setU32(at + 0, memory.putText(check.text('name', value.name)));
  memory.setI32(at + 4, enums.role.toC('role', value.role));
}

/** Choices that a file does not make itself. */
export interface LoadOptions {
  /** By default 200 for OpenBOR, a native file's own, or else 60. */
  tickRate?: number | undefined;
  /** How an OpenBOR file is read; by default, by the commands it uses. */
  rules?: enums.Rules | undefined;
  /**
   * Aseprite and images: the pixel at the entity's position. By default a pivot in the file, or else the middle of
   * the bottom edge.
   */
  origin?: values.PointLike | undefined;
  /** Aseprite and images: the way that the art faces. */
  drawnFacing?: enums.Facing | undefined;
  /** Aseprite JSON: where a partial sheet starts. */
  firstFrame?: number | undefined;
  /** Aseprite: tried before the usual names. */
  roles?: ArrayLike<NamedRole> | undefined;
  sliceKeys?: enums.SliceKeys | undefined;
  pixelZones?: enums.PixelZones | undefined;
  /** Images: the role of their zones. */
  imageRole?: enums.Role | undefined;
  /** Images: cuts a sheet into frames; 0 for the whole. */
  frameWidth?: number | undefined;
  /** Images: cuts a sheet into frames; 0 for the whole. */
  frameHeight?: number | undefined;
  /** A pixel is solid from this opacity up, to 255; by default 1. */
  alphaThreshold?: number | undefined;
  /** Tiled maps: the names of layers that are solid, besides those that the map marks itself. */
  solidLayers?: ArrayLike<string> | undefined;
}
const loadOptionsKeys = new Set(['tickRate', 'rules', 'origin', 'drawnFacing', 'firstFrame', 'roles', 'sliceKeys', 'pixelZones', 'imageRole', 'frameWidth', 'frameHeight', 'alphaThreshold', 'solidLayers']);
/** @internal */
export function writeLoadOptions(at: number, value: LoadOptions, name: string): void {
  check.fields(name, value, loadOptionsKeys);
  if (value.tickRate !== undefined) { memory.setI32(at + 0, check.notZero('tickRate', check.i32('tickRate', value.tickRate))); }
  if (value.rules !== undefined) { memory.setI32(at + 4, enums.rules.toC('rules', value.rules)); }
  if (value.origin !== undefined) { values.writePoint(at + 8, value.origin, 'origin'); memory.setU8(at + 60, 1); }
  if (value.drawnFacing !== undefined) { memory.setI32(at + 24, enums.facing.toC('drawnFacing', value.drawnFacing)); }
  if (value.firstFrame !== undefined) { memory.setI32(at + 28, check.i32('firstFrame', value.firstFrame)); memory.setU8(at + 61, 1); }
  if (value.roles !== undefined) { memory.setU32(at + 32, values.putArray('roles', value.roles, 8, writeNamedRole)); memory.setU32(at + 36, value.roles.length); }
  if (value.sliceKeys !== undefined) { memory.setI32(at + 40, enums.sliceKeys.toC('sliceKeys', value.sliceKeys)); }
  if (value.pixelZones !== undefined) { memory.setI32(at + 44, enums.pixelZones.toC('pixelZones', value.pixelZones)); }
  if (value.imageRole !== undefined) { memory.setI32(at + 48, enums.role.toC('imageRole', value.imageRole)); }
  if (value.frameWidth !== undefined) { memory.setI32(at + 52, check.i32('frameWidth', value.frameWidth)); }
  if (value.frameHeight !== undefined) { memory.setI32(at + 56, check.i32('frameHeight', value.frameHeight)); }
  if (value.alphaThreshold !== undefined) { memory.setI64(at + 72, check.notZero('alphaThreshold', check.i64('alphaThreshold', value.alphaThreshold))); }
  if (value.solidLayers !== undefined) { memory.setU32(at + 80, values.putArray('solidLayers', value.solidLayers, 4, (to, item, it) => { memory.setU32(to, memory.putText(check.text(it, item))); })); memory.setU32(at + 84, value.solidLayers.length); }
}

/** Fixed for the life of a world. */
export interface WorldDef {
  /** Steps a second, up to 1,000; by default 60. */
  tickRate?: number | undefined;
  rules?: enums.Rules | undefined;
}
const worldDefKeys = new Set(['tickRate', 'rules']);
/** @internal */
export function writeWorldDef(at: number, value: WorldDef, name: string): void {
  check.fields(name, value, worldDefKeys);
  if (value.tickRate !== undefined) { memory.setI32(at + 0, check.notZero('tickRate', check.i32('tickRate', value.tickRate))); }
  if (value.rules !== undefined) { memory.setI32(at + 4, enums.rules.toC('rules', value.rules)); }
}

/** A new entity. */
export interface EntityDef {
  model: values.ModelId;
  /** By default, the model's own team, with all it says of who hits whom. */
  team?: number | undefined;
  position?: values.VecLike | undefined;
  facing?: enums.Facing | undefined;
  /** By default the model's; 0 is none. */
  health?: number | undefined;
  /** By default `idle` if the model has it, or else its first. */
  animation?: string | undefined;
  /** It never hits its owner. */
  owner?: values.Entity | undefined;
  /** The game's own. Kept in snapshots, and left out of the hash. */
  user?: number | undefined;
  /** Orders events and breaks true ties, lower first; by default, the count of earlier spawns. */
  key?: number | undefined;
  /** Starts in `'swept'`. */
  swept?: boolean | undefined;
  /**
   * It stands for a crowd: it has no zones or health itself, and lends its model, team, owner, key and states to
   * the members given to `setCrowd`.
   */
  crowd?: boolean | undefined;
}
const entityDefKeys = new Set(['model', 'team', 'position', 'facing', 'health', 'animation', 'owner', 'user', 'key', 'swept', 'crowd']);
/** @internal */
export function writeEntityDef(at: number, value: EntityDef, name: string): void {
  check.fields(name, value, entityDefKeys);
  memory.setU32(at + 0, check.u32('model', value.model));
  if (value.team !== undefined) { memory.setI32(at + 4, check.i32('team', value.team)); memory.setU8(at + 70, 1); }
  if (value.position !== undefined) { values.writeVec(at + 8, value.position, 'position'); }
  if (value.facing !== undefined) { memory.setI32(at + 32, enums.facing.toC('facing', value.facing)); }
  if (value.health !== undefined) { memory.setI32(at + 36, check.i32('health', value.health)); memory.setU8(at + 71, 1); }
  if (value.animation !== undefined) { memory.setU32(at + 40, memory.putText(check.text('animation', value.animation))); }
  if (value.owner !== undefined) { memory.setU64(at + 48, check.u64('owner', value.owner)); }
  if (value.user !== undefined) { memory.setU64(at + 56, check.u64('user', value.user)); }
  if (value.key !== undefined) { memory.setU32(at + 64, check.u32('key', value.key)); memory.setU8(at + 72, 1); }
  if (value.swept !== undefined) { memory.setU8(at + 68, Number(check.boolean('swept', value.swept))); }
  if (value.crowd !== undefined) { memory.setU8(at + 69, Number(check.boolean('crowd', value.crowd))); }
}

/** Damage with no contact: poison, lightning, a fall. */
export interface Harm {
  /** Before offense and defense. Negative heals. */
  damage?: number | undefined;
  /** As an attack's. */
  type?: string | undefined;
  /** Lends its offense if it is present, and is named in the events. */
  attacker?: values.Entity | undefined;
  /** Reaches the event. */
  user?: number | undefined;
}
const harmKeys = new Set(['damage', 'type', 'attacker', 'user']);
/** @internal */
export function writeHarm(at: number, value: Harm, name: string): void {
  check.fields(name, value, harmKeys);
  if (value.damage !== undefined) { memory.setI32(at + 0, check.i32('damage', value.damage)); }
  if (value.type !== undefined) { memory.setU32(at + 4, memory.putText(check.text('type', value.type))); }
  if (value.attacker !== undefined) { memory.setU64(at + 8, check.u64('attacker', value.attacker)); }
  if (value.user !== undefined) { memory.setI64(at + 16, check.i64('user', value.user)); }
}

/** Which zones a query sees. It never sees a removed entity. */
export interface Filter {
  /** By default all. */
  teams?: readonly number[] | undefined;
  /** Usually the one who asks. */
  ignore?: values.Entity | undefined;
  role?: enums.Role | undefined;
  includeDead?: boolean | undefined;
  /** For the nearest: how far away a position may be; by default, any distance. */
  within?: number | undefined;
  /**
   * More to ignore, such as earlier finds. Only `entity` and `member` are read, and `NO_MEMBER` stands for a whole
   * crowd.
   */
  except?: ArrayLike<values.Excepted> | undefined;
  /**
   * The categories of the solids that it sees; by default none. A ray or a moving shape ends at the first, and the
   * nearest sees none.
   */
  solids?: readonly number[] | undefined;
}
const filterKeys = new Set(['teams', 'ignore', 'role', 'includeDead', 'within', 'except', 'solids']);
/** @internal */
export function writeFilter(at: number, value: Filter, name: string): void {
  check.fields(name, value, filterKeys);
  if (value.teams !== undefined) { memory.setBits64(at + 0, values.toBits('teams', value.teams, 64)); memory.setU8(at + 21, 1); }
  if (value.ignore !== undefined) { memory.setU64(at + 8, check.u64('ignore', value.ignore)); }
  if (value.role !== undefined) { memory.setI32(at + 16, enums.role.toC('role', value.role)); }
  if (value.includeDead !== undefined) { memory.setU8(at + 20, Number(check.boolean('includeDead', value.includeDead))); }
  if (value.within !== undefined) { memory.setF64(at + 24, check.number('within', value.within)); memory.setU8(at + 44, 1); }
  if (value.except !== undefined) { memory.setU32(at + 32, values.putArray('except', value.except, 80, values.writeExcepted)); memory.setU32(at + 36, value.except.length); }
  if (value.solids !== undefined) { memory.setU32(at + 40, Number(values.toBits('solids', value.solids, 32))); }
}

/** A line, or with a radius a beam. `to` lies within 32,000 px of `from` on each axis. */
export interface Ray {
  from: values.VecLike;
  to: values.VecLike;
  radius?: number | undefined;
  /** Around the line. */
  depth?: Depth | undefined;
}
const rayKeys = new Set(['from', 'to', 'radius', 'depth']);
/** @internal */
export function writeRay(at: number, value: Ray, name: string): void {
  check.fields(name, value, rayKeys);
  values.writeVec(at + 0, value.from, 'from');
  values.writeVec(at + 24, value.to, 'to');
  if (value.radius !== undefined) { memory.setF64(at + 48, check.number('radius', value.radius)); }
  if (value.depth !== undefined) { writeDepth(at + 56, value.depth, 'depth'); }
}

/** A position or a displacement. A jump is a negative y; a 2D game leaves z at 0. */
export interface Vec {
  x: number;
  y: number;
  z: number;
}
/** @internal */
export function readVec(at: number): Vec {
  return {
    x: memory.getF64(at + 0),
    y: memory.getF64(at + 8),
    z: memory.getF64(at + 16),
  };
}

/** A place in a plane. */
export interface Point {
  x: number;
  y: number;
}
/** @internal */
export function readPoint(at: number): Point {
  return {
    x: memory.getF64(at + 0),
    y: memory.getF64(at + 8),
  };
}

/** @internal */
export function readDepth(at: number): Depth {
  return {
    back: memory.getF64(at + 0),
    front: memory.getF64(at + 8),
  };
}

/** A rectangle of whole pixels. */
export interface PixelRect {
  left: number;
  top: number;
  width: number;
  height: number;
}
/** @internal */
export function readPixelRect(at: number): PixelRect {
  return {
    left: memory.getI32(at + 0),
    top: memory.getI32(at + 4),
    width: memory.getI32(at + 8),
    height: memory.getI32(at + 12),
  };
}

/** The first touch of two moving shapes. */
export interface Impact {
  /** Where they meet. */
  point: Vec;
  /** 0 to `END_OF_TICK`, rounded down. */
  time: number;
}
/** @internal */
export function readImpact(at: number): Impact {
  return {
    point: readVec(at + 0),
    time: memory.getU32(at + 24),
  };
}

/** How to part two shapes. */
export interface SeparationResult {
  /** Moves the first shape until it no longer touches the second. Its z is 0. */
  move: Vec;
  /** The direction of the move. */
  normal: Vec;
  /** How far they overlap in that direction; 0 if they only touch. */
  depth: number;
}
/** @internal */
export function readSeparationResult(at: number): SeparationResult {
  return {
    move: readVec(at + 0),
    normal: readVec(at + 24),
    depth: memory.getF64(at + 48),
  };
}

/** What an attack zone does when it lands. Times are in the model's ticks, up to 1,000,000. */
export interface AttackInfo {
  /** Unique in its model. */
  name: string;
  /** Selects the attacker's offense and the target's defense. */
  type: string;
  /** Within 1,000,000,000. Negative heals. */
  damage: number;
  /** Damage through a block, not scaled. */
  chip: number;
  /** It meets the zones that share a bit with this; by default 1. */
  categories: number[];
  /** Of two that would hit each other, the higher lands alone. */
  priority: number;
  /** Per swing; 0 for no limit, which `selfDestruct` reads as 1. */
  maxTargets: number;
  /** Hits the same target again after this many ticks; 0 for never. */
  repeat: number;
  /** Holds both animations for this many ticks. */
  pause: number;
  /** The target cannot be hit for this many ticks. */
  immunity: number;
  /** Wears down the target's resistance, which falls when that is below 0. */
  knockdown: number;
  /** A felled target's velocity, for an attacker facing right. */
  launch: Vec;
  ground: enums.Ground;
  /** A felled target's own attack zones go live, also against its allies. */
  blast: boolean;
  /** The target's attack zones count as body zones. */
  counter: boolean;
  /** Two such attacks that meet cancel, and both swings are spent. */
  clash: boolean;
  /** Passes guard zones and the blocking state. */
  unblockable: boolean;
  /** The attacker is killed and removed once its swing is used up. */
  selfDestruct: boolean;
  /** The event names no flash, whatever the models say. */
  noFlash: boolean;
  hitFlash: string;
  hitSound: string;
  blockFlash: string;
  blockSound: string;
  userText: string;
  user: number;
  /** 0 to 31. Attacks of different groups have separate swings. */
  group: number;
  /** Hits and blocks in a swing, repeats included; 0 for no limit. */
  maxHits: number;
  solids: enums.Solids;
  /** It meets a zone only if no solid lies between the attacker's position and the contact. */
  needsSight: boolean;
}
/** @internal */
export function readAttack(at: number): AttackInfo {
  return {
    name: memory.getText(memory.getU32(at + 0)),
    type: memory.getText(memory.getU32(at + 4)),
    damage: memory.getI32(at + 8),
    chip: memory.getI32(at + 12),
    categories: values.fromBits(memory.getU32(at + 16)),
    priority: memory.getI32(at + 20),
    maxTargets: memory.getI32(at + 24),
    repeat: memory.getI32(at + 28),
    pause: memory.getI32(at + 32),
    immunity: memory.getI32(at + 36),
    knockdown: memory.getF64(at + 40),
    launch: readVec(at + 48),
    ground: enums.ground.fromC(memory.getI32(at + 72)),
    blast: memory.getU8(at + 76) !== 0,
    counter: memory.getU8(at + 77) !== 0,
    clash: memory.getU8(at + 78) !== 0,
    unblockable: memory.getU8(at + 79) !== 0,
    selfDestruct: memory.getU8(at + 80) !== 0,
    noFlash: memory.getU8(at + 81) !== 0,
    hitFlash: memory.getText(memory.getU32(at + 84)),
    hitSound: memory.getText(memory.getU32(at + 88)),
    blockFlash: memory.getText(memory.getU32(at + 92)),
    blockSound: memory.getText(memory.getU32(at + 96)),
    userText: memory.getText(memory.getU32(at + 100)),
    user: values.exact(memory.getI64(at + 104)),
    group: memory.getI32(at + 112),
    maxHits: memory.getI32(at + 116),
    solids: enums.solids.fromC(memory.getI32(at + 120)),
    needsSight: memory.getU8(at + 124) !== 0,
  };
}

/** A shape with a role. */
export interface ZoneInfo {
  role: enums.Role;
  shape: shapes.Shape;
  /** Around the entity's z. */
  depth: Depth;
  /** Attack zones: the name of its attack. If empty, the attack with no name, or one that does nothing but report. */
  attack: string;
  /** Bodies, guards and sensors: the categories it meets; by default all. */
  meets: number[];
  /** Push zones: by default 1; 0 is never moved. */
  weight: number;
  /** Sensors: sense body zones in place of attack zones. */
  sensesBodies: boolean;
  /** Boxes and capsules: take the length that their entity is given. */
  stretches: boolean;
  /** The game's own, such as which part of a boss this is. */
  user: number;
  /** Push zones. */
  axes: enums.Axes;
  /** Attack and push zones: the solids that they meet; by default all. */
  meetsSolids: number[];
  /**
   * Attack zones and sensors of bodies, but no mask: it also covers the ground that it passed over since the last
   * step.
   */
  trail: boolean;
  /** Sensors of bodies: a `'leave'` follows each touch. */
  reportsLeaving: boolean;
}
/** @internal */
export function readZone(at: number, loan: Loan): ZoneInfo {
  return {
    role: enums.role.fromC(memory.getI32(at + 0)),
    shape: shapes.readShape(at + 8, loan),
    depth: readDepth(at + 80),
    attack: memory.getText(memory.getU32(at + 96)),
    meets: values.fromBits(memory.getU32(at + 100)),
    weight: memory.getI32(at + 104),
    sensesBodies: memory.getU8(at + 108) !== 0,
    stretches: memory.getU8(at + 109) !== 0,
    user: values.exact(memory.getI64(at + 112)),
    axes: enums.axes.fromC(memory.getI32(at + 120)),
    meetsSolids: values.fromBits(memory.getU32(at + 124)),
    trail: memory.getU8(at + 128) !== 0,
    reportsLeaving: memory.getU8(at + 129) !== 0,
  };
}

/** A model in brief. */
export interface ModelInfo {
  name: string;
  tickRate: number;
  rules: enums.Rules;
  health: number;
  animationCount: number;
  /** In all its animations. */
  frameCount: number;
}
/** @internal */
export function readModelInfo(at: number): ModelInfo {
  return {
    name: memory.getText(memory.getU32(at + 0)),
    tickRate: memory.getI32(at + 4),
    rules: enums.rules.fromC(memory.getI32(at + 8)),
    health: memory.getI32(at + 12),
    animationCount: memory.getI32(at + 16),
    frameCount: memory.getI32(at + 20),
  };
}

/** An animation in brief. */
export interface AnimationInfo {
  name: string;
  index: number;
  /** Crowds number a model's frames straight through, in the order of its animations. */
  firstFrame: number;
  frameCount: number;
  loopStart: number;
  loopEnd: number;
  loop: boolean;
}
/** @internal */
export function readAnimationInfo(at: number): AnimationInfo {
  return {
    name: memory.getText(memory.getU32(at + 0)),
    index: memory.getI32(at + 4),
    firstFrame: memory.getI32(at + 8),
    frameCount: memory.getI32(at + 12),
    loopStart: memory.getI32(at + 16),
    loopEnd: memory.getI32(at + 20),
    loop: memory.getU8(at + 24) !== 0,
  };
}

/** Two zones that touch. */
export interface Pair {
  /** Indices into the two crowds. */
  attacker: number;
  /** Indices into the two crowds. */
  target: number;
  /** Indices into the zones of their frames. */
  attackZone: number;
  /** Indices into the zones of their frames. */
  targetZone: number;
  /** When they first touch, if either crowd is swept. */
  time: number;
}
/** @internal */
export function readPair(at: number): Pair {
  return {
    attacker: memory.getU32(at + 0),
    target: memory.getU32(at + 4),
    attackZone: memory.getU16(at + 8),
    targetZone: memory.getU16(at + 10),
    time: memory.getU32(at + 12),
  };
}

/** Where the cells of a level lie. They are counted from 0 at the top left. */
export interface TileGridInfo {
  /** Up to 65,536 each, and 2^26 cells in all. */
  columns: number;
  /** Up to 65,536 each, and 2^26 cells in all. */
  rows: number;
  /** In pixels; by default 1. */
  tileWidth: number;
  /** In pixels; by default 1. */
  tileHeight: number;
  /** The top left corner. */
  origin: Point;
}
/** @internal */
export function readTileGrid(at: number): TileGridInfo {
  return {
    columns: memory.getI32(at + 0),
    rows: memory.getI32(at + 4),
    tileWidth: memory.getI32(at + 8),
    tileHeight: memory.getI32(at + 12),
    origin: readPoint(at + 16),
  };
}

/** Something worth knowing about a file that did load. */
export interface Note {
  file: string;
  message: string;
  /** Counted from 1; 0 if no line is at fault. */
  line: number;
  warning: boolean;
}
/** @internal */
export function readNote(at: number): Note {
  return {
    file: memory.getText(memory.getU32(at + 0)),
    message: memory.getText(memory.getU32(at + 4)),
    line: memory.getI32(at + 8),
    warning: memory.getU8(at + 12) !== 0,
  };
}

/** A copy of an entity's state. */
export interface EntityInfo {
  model: values.ModelId;
  facing: enums.Facing;
  /** After the last step's pushes. */
  position: Vec;
  angle: number;
  scale: number;
  length: number | undefined;
  /** An index into the model's animations. */
  animation: number;
  /** In that animation: the frame that the next step tests. */
  frame: number;
  /** Coming steps in which a hit holds it on this frame. */
  pause: number;
  /** Coming steps in which it cannot be hit. */
  immunity: number;
  health: number;
  fullHealth: number;
  team: number;
  key: number;
  /** May be stale. */
  owner: values.Entity;
  user: number;
  states: enums.State[];
  /** Its animation does not loop, and its last frame has run out. */
  finished: boolean;
  /** It goes at the start of the next step. */
  removed: boolean;
  dead: boolean;
  crowd: boolean;
}
/** @internal */
export function readEntityInfo(at: number): EntityInfo {
  return {
    model: memory.getU32(at + 0),
    facing: enums.facing.fromC(memory.getI32(at + 4)),
    position: readVec(at + 8),
    angle: memory.getF64(at + 32),
    scale: memory.getF64(at + 40),
    length: memory.getU8(at + 112) ? memory.getF64(at + 48) : undefined,
    animation: memory.getI32(at + 56),
    frame: memory.getI32(at + 60),
    pause: memory.getI32(at + 64),
    immunity: memory.getI32(at + 68),
    health: memory.getI32(at + 72),
    fullHealth: memory.getI32(at + 76),
    team: memory.getI32(at + 80),
    key: memory.getU32(at + 84),
    owner: values.exact(memory.getU64(at + 88)),
    user: values.exact(memory.getU64(at + 96)),
    states: enums.states.flagsOf(memory.getI32(at + 104)),
    finished: memory.getU8(at + 108) !== 0,
    removed: memory.getU8(at + 109) !== 0,
    dead: memory.getU8(at + 110) !== 0,
    crowd: memory.getU8(at + 111) !== 0,
  };
}

/** What an event or a query met, where they met. All zeroes where it does not apply. */
export interface Surface {
  /**
   * From the solid or the target toward what met it. An event between two entities has one only after
   * `recordNormals`.
   */
  normal: Vec;
  /** The cell of a solid's tile. */
  column: number;
  /** The cell of a solid's tile. */
  row: number;
  /** 0 for a solid that belongs to no tile. */
  tile: number;
  /** Its index among the solids of the tile's kind, or of the level. */
  solid: number;
  categories: number[];
  user: number;
}
/** @internal */
export function readSurface(at: number): Surface {
  return {
    normal: readVec(at + 0),
    column: memory.getI32(at + 24),
    row: memory.getI32(at + 28),
    tile: memory.getU16(at + 32),
    solid: memory.getU32(at + 36),
    categories: values.fromBits(memory.getU32(at + 40)),
    user: values.exact(memory.getU64(at + 48)),
  };
}

/** One outcome of a step. */
export interface Event {
  kind: enums.EventKind;
  /** The attacker's. */
  facing: enums.Facing;
  attacker: values.Entity;
  target: values.Entity;
  /** An index into a crowd, or `NO_MEMBER`. */
  attackerMember: number;
  /** An index into a crowd, or `NO_MEMBER`. */
  targetMember: number;
  /** Where they met. */
  point: Vec;
  /** The velocity to give a felled target, mirrored with the attacker. */
  launch: Vec;
  /** When, within the tick. */
  time: number;
  /** After offense and defense; may exceed the health it took. */
  damage: number;
  /** What the target has left. */
  health: number;
  /** Indices into the zones of their frames. */
  attackZone: number;
  /** Indices into the zones of their frames. */
  targetZone: number;
  /** This hit felled the target. */
  knockdown: boolean;
  attack: Readonly<AttackInfo> | undefined;
  flash: string;
  sound: string;
  /** From the proposal, the harm or the solid. For a leave, the key of the member that left. */
  user: number;
  /**
   * What was tested, though the step has since advanced it. A zone's index past that frame's zones names one of
   * the entity's own.
   */
  attackerAnimation: number;
  /**
   * What was tested, though the step has since advanced it. A zone's index past that frame's zones names one of
   * the entity's own.
   */
  attackerFrame: number;
  /**
   * What was tested, though the step has since advanced it. A zone's index past that frame's zones names one of
   * the entity's own.
   */
  targetAnimation: number;
  /**
   * What was tested, though the step has since advanced it. A zone's index past that frame's zones names one of
   * the entity's own.
   */
  targetFrame: number;
  surface: Surface;
}
/** @internal */
export function readEvent(at: number, loan: Loan): Event {
  return {
    kind: enums.eventKind.fromC(memory.getI32(at + 0)),
    facing: enums.facing.fromC(memory.getI32(at + 4)),
    attacker: values.exact(memory.getU64(at + 8)),
    target: values.exact(memory.getU64(at + 16)),
    attackerMember: memory.getI32(at + 24),
    targetMember: memory.getI32(at + 28),
    point: readVec(at + 32),
    launch: readVec(at + 56),
    time: memory.getU32(at + 80),
    damage: memory.getI32(at + 84),
    health: memory.getI32(at + 88),
    attackZone: memory.getU16(at + 92),
    targetZone: memory.getU16(at + 94),
    knockdown: memory.getU8(at + 96) !== 0,
    attack: loan.lasting(memory.getU32(at + 100), readAttack),
    flash: memory.getText(memory.getU32(at + 104)),
    sound: memory.getText(memory.getU32(at + 108)),
    user: values.exact(memory.getI64(at + 112)),
    attackerAnimation: memory.getU16(at + 120),
    attackerFrame: memory.getU16(at + 122),
    targetAnimation: memory.getU16(at + 124),
    targetFrame: memory.getU16(at + 126),
    surface: readSurface(memory.getU32(at + 128)),
  };
}

/**
 * A contact that has passed the filters and the guard test. Clash, priority and the limits of a swing are still
 * to come.
 */
export interface Proposal {
  outcome: enums.Outcome;
  /** After offense and defense, or a block's chip. A clash deals none. */
  damage: number;
  /** After the target's defense; up to 100,000. Only a hit fells. */
  knockdown: number;
  /** In the world's ticks, up to 1,000,000. */
  attackerPause: number;
  /** In the world's ticks, up to 1,000,000. */
  targetPause: number;
  /** In the world's ticks, up to 1,000,000. */
  immunity: number;
  /** Reaches the event. */
  user: number;
  attack: Readonly<AttackInfo> | undefined;
  targetAttack: Readonly<AttackInfo> | undefined;
  attacker: values.Entity;
  target: values.Entity;
  attackerMember: number;
  targetMember: number;
  point: Vec;
  /** All zeroes, but after `recordNormals`. */
  normal: Vec;
  time: number;
  facing: enums.Facing;
  attackZone: number;
  targetZone: number;
  attackerAnimation: number;
  attackerFrame: number;
  targetAnimation: number;
  targetFrame: number;
}
/** @internal */
export function readProposal(at: number, loan: Loan): Proposal {
  return {
    outcome: enums.outcome.fromC(memory.getI32(at + 0)),
    damage: memory.getI32(at + 4),
    knockdown: memory.getF64(at + 8),
    attackerPause: memory.getI32(at + 16),
    targetPause: memory.getI32(at + 20),
    immunity: memory.getI32(at + 24),
    user: values.exact(memory.getI64(at + 32)),
    attack: loan.lasting(memory.getU32(at + 40), readAttack),
    targetAttack: loan.lasting(memory.getU32(at + 44), readAttack),
    attacker: values.exact(memory.getU64(at + 48)),
    target: values.exact(memory.getU64(at + 56)),
    attackerMember: memory.getI32(at + 64),
    targetMember: memory.getI32(at + 68),
    point: readVec(at + 72),
    normal: readVec(at + 96),
    time: memory.getU32(at + 120),
    facing: enums.facing.fromC(memory.getI32(at + 124)),
    attackZone: memory.getU16(at + 128),
    targetZone: memory.getU16(at + 130),
    attackerAnimation: memory.getU16(at + 132),
    attackerFrame: memory.getU16(at + 134),
    targetAnimation: memory.getU16(at + 136),
    targetFrame: memory.getU16(at + 138),
  };
}

/** One entity, crowd member or solid that a query found. */
export interface Found {
  /** 0 for a solid of the level. */
  entity: values.Entity;
  /** Where it was met; for the nearest, its position. */
  point: Vec;
  /** An index into a crowd, or `NO_MEMBER`. */
  member: number;
  /** How far along a ray or a moving shape, 0 to `END_OF_TICK`. */
  time: number;
  /** The first zone met, as an index into its frame's zones. */
  zone: number;
  /** Which of a batch of queries found it. */
  query: number;
  surface: Surface;
}
/** @internal */
export function readFound(at: number): Found {
  return {
    entity: values.exact(memory.getU64(at + 0)),
    point: readVec(at + 8),
    member: memory.getI32(at + 32),
    time: memory.getU32(at + 36),
    zone: memory.getU16(at + 40),
    query: values.exact(memory.getU64(at + 48)),
    surface: readSurface(memory.getU32(at + 56)),
  };
}

/** A zone as a step tested it, in world coordinates, for a debug overlay. */
export interface PlacedZone {
  entity: values.Entity;
  /** An index into a crowd, or `NO_MEMBER`. */
  member: number;
  role: enums.Role;
  /** A turned box is a polygon. Under OpenBOR 3.0 rules, y is on screen. */
  shape: shapes.Shape;
  depth: Depth;
  motion: Vec;
  /** An index into its frame's zones. */
  zone: number;
}
/** @internal */
export function readPlacedZone(at: number, loan: Loan): PlacedZone {
  return {
    entity: values.exact(memory.getU64(at + 0)),
    member: memory.getI32(at + 8),
    role: enums.role.fromC(memory.getI32(at + 12)),
    shape: shapes.readShape(at + 16, loan),
    depth: readDepth(at + 88),
    motion: readVec(at + 104),
    zone: memory.getU16(at + 128),
  };
}
