// What both entry points export.
export type { Integers, Numbers } from './columns.js';
export { Detector } from './detector.js';
export { HitsparkError } from './errors.js';
export {
  atan2, contact, contactNormal, cos, entitySlot, instructionSet, mulDiv, normalDot, normalReflect, normalTimes,
  overlaps, separation, simulationVersion, sin, snapshotBound, sqrt, sweep, sweepNormal, version,
} from './generated/calls.js';
export { END_OF_TICK, FOREVER, NO_HEALTH, NO_MEMBER } from './generated/enums.js';
export type {
  Axes, ErrorCode, EventKind, Facing, Ground, Outcome, PixelZones, Role, Rules, SliceKeys, Solids, State,
} from './generated/enums.js';
export type * from './generated/structs.js';
export type * from './generated/views.js';
export { Level } from './level.js';
export type { List } from './list.js';
export type { Source } from './load.js';
export { type Image, Mask } from './mask.js';
export { Model } from './model.js';
export { box, capsule, circle, pixels, polygon } from './shapes.js';
export type { Box, Capsule, Circle, Pixels, Polygon, Shape } from './shapes.js';
export type { Entity, Excepted, ModelId, PointLike, VecLike } from './values.js';
export { World } from './world.js';
