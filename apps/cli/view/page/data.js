// What `hitspark view` computed. Lengths are pixels; x grows right, y down, z toward the viewer.
import { byId } from './dom.js';

/**
 * @typedef {'attack' | 'body' | 'guard' | 'sensor' | 'push'} Role
 *
 * @typedef {object} Shape Measured from the corner of its bounds.
 * @property {'box' | 'circle' | 'capsule' | 'polygon' | 'mask'} kind
 * @property {number} width
 * @property {number} height
 * @property {number[]} [points] x and y of each end or corner; for a mask, Rectangles.
 * @property {number} [radius]
 *
 * @typedef {number[]} Rectangles x, y, width and height of each.
 *
 * @typedef {object} Zone Measured from its entity.
 * @property {Role} role
 * @property {number} shape
 * @property {number} x
 * @property {number} y
 * @property {number} back
 * @property {number} front
 * @property {number} [attack]
 *
 * @typedef {{name: string, facts: Record<string, string>}} Attack
 *
 * @typedef {object} Sprite Measured from its entity. `x`, `y`, `width` and `height` are its bounds.
 * @property {number} image
 * @property {[number, number, number, number, number, number]} matrix Places the image, as a canvas's transform does.
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {boolean} [glows] Its colours are added to those behind it.
 *
 * @typedef {{zones: number[], sprite: ?Sprite, label?: string}} Pose
 *
 * @typedef {'plain' | 'startup' | 'active' | 'gap' | 'recovery' | 'unreached'} Phase
 *
 * @typedef {object} Frame
 * @property {number} start
 * @property {number} ticks
 * @property {number} index In its animation.
 * @property {Phase} phase
 * @property {number} pose
 * @property {number} [line]
 * @property {boolean} [forever]
 * @property {boolean} [startsSwing]
 * @property {number} [map]
 * @property {[number, number, number][]} [path] Where the entity is on each tick. It stays at the last point.
 *
 * @typedef {object} FrameData A number that is not known is null, as is a duration that never ends.
 * @property {?number} startup
 * @property {?number} active
 * @property {?number} recovery
 * @property {?number} damage
 * @property {number} swings
 * @property {?number} reach
 * @property {?number} range
 * @property {boolean} timed Its durations are known.
 *
 * @typedef {object} Move
 * @property {string} name
 * @property {?number} ticks
 * @property {number} playable The ticks that it takes to show every frame that is reached.
 * @property {?number} loopStart
 * @property {number} cell Pixels between the points of its maps.
 * @property {FrameData} [attack]
 * @property {boolean} [fires]
 * @property {string} [notes]
 * @property {Frame[]} frames
 *
 * @typedef {{side: Rectangles, top: Rectangles}} ReachMap The points at which a frame connects, in cells.
 * @typedef {{name: string, stance: string, facingRight: number, facingLeft: number}} OpponentData
 * @typedef {{moves: Move[], maps: ReachMap[], opponent: ?OpponentData}} Model
 *
 * @typedef {object} SceneEvent
 * @property {number} tick
 * @property {'hit' | 'block' | 'clash' | 'touch' | 'kill' | 'leave' | 'hurt' | 'solid'} kind
 * @property {[number, number, number]} at
 * @property {number} damage
 * @property {string} text
 *
 * @typedef {[number[], number[], number[], number[]]} Change Of the figures, which are entities and crowd members, with
 *     lengths in 1/256 px. It lists the number, entity, pose, x, y, z, velocity in each, health and full health of
 *     those that are placed anew; the number and pose of those that change pose; the number and velocity of those that
 *     come into this tick at a new one; and the numbers of those that have gone.
 *
 * @typedef {object} Level
 * @property {number} x The top left of its grid.
 * @property {number} y
 * @property {number} tileWidth
 * @property {number} tileHeight
 * @property {Rectangles} blocks The tiles that fill their cells, in cells.
 * @property {[number, number, number, number][]} solids The shape, x and y of each other solid, and 1 if it is one-way.
 *
 * @typedef {object} Scene
 * @property {number} firstTick
 * @property {?Level} level
 * @property {{name: string, crowd: boolean}[]} entities
 * @property {(?Change)[]} ticks Null for one that only moves each figure by its velocity.
 * @property {SceneEvent[]} events
 *
 * @typedef {object} Page Numbers that name a shape, zone, attack, pose, image or map are indices.
 * @property {string} title
 * @property {string} about
 * @property {number} tickRate
 * @property {string[]} remarks
 * @property {string[]} notes
 * @property {Shape[]} shapes
 * @property {Zone[]} zones
 * @property {Attack[]} attacks
 * @property {Pose[]} poses
 * @property {string[]} images
 * @property {Model} [model]
 * @property {Scene} [scene]
 */

/** @type {Page} */
export const page = JSON.parse(byId('data').textContent || '');
