// Made from bindings/api.json by bindings/generate. Do not edit.
import { Enum } from '../enum.js';

/** Times within a tick run from 0 to this. A test that is not swept happens at the end. */
export const END_OF_TICK = 65536;
/** For `Frame.ticks`: the frame never ends. */
export const FOREVER = -1;
/** The health of an entity that has none, and of a crowd's members. */
export const NO_HEALTH = -1;
/** The member index of an entity that is not a crowd. */
export const NO_MEMBER = -1;

/** How a call went. Later releases may add kinds of failure. */
export type ErrorCode =
  | 'ok'
  /** A value that makes no sense, such as a concave polygon. */
  | 'invalidArgument'
  /** A number beyond its limit, or NaN. */
  | 'outOfRange'
  /** The entity is gone, or never was. */
  | 'staleId'
  /** No animation, attack, model or file has that name. */
  | 'notFound'
  /** A turned mask, or data from a newer release. */
  | 'unsupported'
  /** A file that cannot be read as what it claims to be. */
  | 'badFile'
  /** A damaged snapshot, or one made with other models or options. */
  | 'badSnapshot'
  /** The caller's buffer cannot hold the result. */
  | 'bufferTooSmall'
  /** The call may not come where it did, in or out of a begun step. */
  | 'wrongHalf'
  /** Memory ran out. */
  | 'outOfMemory';

/** Shapes are given facing right. Facing left mirrors them about their entity's x. */
export type Facing =
  | 'right'
  | 'left';

/** Says which member of `Shape.as` holds the shape. */
export type ShapeKind =
  | 'box'
  | 'circle'
  | 'capsule'
  | 'polygon'
  | 'mask';

/** How positions are compared. */
export type Rules =
  /** Exactly as given. */
  | 'standard'
  /** x in whole pixels, and y as it appears on screen. */
  | 'openbor3'
  /** All in whole pixels. */
  | 'openbor4';

/** What a zone does. */
export type Role =
  /** Hurts. */
  | 'attack'
  /** Can be hurt. */
  | 'body'
  /** Blocks an attack that touches it, even one that touches the body too. */
  | 'guard'
  /** Reports touches and spends nothing: grazing, pick-ups. */
  | 'sensor'
  /** Keeps entities apart, and out of solids. */
  | 'push';

/** Whether an attack reaches a target that is lying. */
export type Ground =
  | 'never'
  | 'also'
  | 'only';

/** What an attack does at the solids of a level. */
export type Solids =
  | 'pass'
  /** Its path ends at the first, with a `'solid'` event. */
  | 'stop';

/** Along which axes two push zones are parted. If theirs differ, it is along x; but a zone of weight */
export type Axes =
  /** By their bounding boxes. */
  | 'x'
  /** By their true shapes: a game seen from above. */
  | 'xy'
  /** By their width and depth: the floor of a belt-scroller. */
  | 'xz';

/** What a column holds. The low four bits are its size. */
export type Element =
  /** The three also stand for signed integers, `bool` and enums. */
  | 'uint8'
  | 'uint16'
  | 'uint32'
  | 'float'
  | 'double'
  /** An `int32_t` that counts steps of 1/256. */
  | 'fixed';

/** How long a key of an Aseprite slice lasts. */
export type SliceKeys =
  /** On its own frame only. */
  | 'exact'
  /** Until the next key, as in the editor. */
  | 'hold';

/** What painted pixels become. */
export type PixelZones =
  /** One box: a layer's tight bounds, or an image's whole frame. */
  | 'rectangle'
  /** A few boxes fitted to the pixels. */
  | 'boxes'
  /** A pixel mask. */
  | 'mask';

/**
 * States belong to the game. A knockdown sets `'falling'`, and `'blasted'` if the attack blasts; only the game
 * clears them.
 */
export type State =
  /** Cannot be hit or block. Its sensors still sense. */
  | 'invulnerable'
  /** Blocks attackers that face the other way than it does. */
  | 'blocking'
  /** Its attack zones are inert, unless it is blasted. */
  | 'falling'
  /** Its attack zones also hit its allies, even when falling or dead. */
  | 'blasted'
  /** Its attack zones are inert, and only ground attacks reach it. */
  | 'lying'
  /** Its pairs are tested along both sides' motion. */
  | 'swept';

/** Later releases may add kinds. */
export type EventKind =
  /** The attack landed. */
  | 'hit'
  /** A guard zone or the blocking state stopped it. `damage` is the chip. */
  | 'block'
  /** Two attacks cancelled. `attacker` is the one with the lower key. */
  | 'clash'
  /** `target` owns a sensor that met an attack or a body of `attacker`. */
  | 'touch'
  /** `target` died. `attacker` dealt the blow; it is the target itself after `selfDestruct`, and 0 after `kill`. */
  | 'kill'
  /** A body of `attacker` has left a sensor of `target` that `reportsLeaving`. If it was removed, its id is stale. */
  | 'leave'
  /** `hurt` was called since the last step. */
  | 'hurt'
  /**
   * A zone of `attacker` met a solid of the level: an attack that stops, or with no `attack`, a push zone. There
   * is no target.
   */
  | 'solid';

/** What becomes of a proposal. */
export type Outcome =
  | 'hit'
  | 'block'
  /** Only for one that was proposed as a clash. */
  | 'clash'
  /** It never happened: it is not remembered, wins no priority and uses up nothing. */
  | 'ignore';

/** @internal */
export const status = new Enum<ErrorCode>({ ok: 0, invalidArgument: 1, outOfRange: 2, staleId: 3, notFound: 4, unsupported: 5, badFile: 6, badSnapshot: 7, bufferTooSmall: 8, wrongHalf: 9, outOfMemory: 100 });
/** @internal */
export const facing = new Enum<Facing>({ right: 0, left: 1 });
/** @internal */
export const shapeKind = new Enum<ShapeKind>({ box: 0, circle: 1, capsule: 2, polygon: 3, mask: 4 });
/** @internal */
export const rules = new Enum<Rules>({ standard: 0, openbor3: 1, openbor4: 2 });
/** @internal */
export const role = new Enum<Role>({ attack: 1, body: 2, guard: 3, sensor: 4, push: 5 });
/** @internal */
export const ground = new Enum<Ground>({ never: 0, also: 1, only: 2 });
/** @internal */
export const solids = new Enum<Solids>({ pass: 0, stop: 1 });
/** @internal */
export const axes = new Enum<Axes>({ x: 0, xy: 1, xz: 2 });
/** @internal */
export const element = new Enum<Element>({ uint8: 1, uint16: 2, uint32: 4, float: 20, double: 24, fixed: 36 });
/** @internal */
export const sliceKeys = new Enum<SliceKeys>({ exact: 1, hold: 2 });
/** @internal */
export const pixelZones = new Enum<PixelZones>({ rectangle: 1, boxes: 2, mask: 3 });
/** @internal */
export const states = new Enum<State>({ invulnerable: 1, blocking: 2, falling: 4, blasted: 8, lying: 16, swept: 32 });
/** @internal */
export const eventKind = new Enum<EventKind>({ hit: 0, block: 1, clash: 2, touch: 3, kill: 4, leave: 5, hurt: 6, solid: 7 });
/** @internal */
export const outcome = new Enum<Outcome>({ hit: 0, block: 1, clash: 2, ignore: 3 });
