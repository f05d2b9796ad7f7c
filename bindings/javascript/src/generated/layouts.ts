// Made from bindings/api.json by bindings/generate. Do not edit.

export const error = { size: 48, at: { status: 0, line: 4, file: 8, text: 12, reserved: 16 } };
export const maskDef = { size: 64, at: { alpha: 0, width: 4, height: 8, left: 12, top: 16, pixelStride: 20, rowStride: 24, threshold: 28, hasThreshold: 29, reserved: 32 } };
export const shape = { size: 72, at: { kind: 0, as: 8 } };
export const shapeAsBox = { size: 32, at: { left: 0, top: 8, right: 16, bottom: 24 } };
export const shapeAsCircle = { size: 24, at: { x: 0, y: 8, radius: 16 } };
export const shapeAsCapsule = { size: 40, at: { x1: 0, y1: 8, x2: 16, y2: 24, radius: 32 } };
export const shapeAsPolygon = { size: 8, at: { corners: 0, count: 4 } };
export const column = { size: 12, at: { data: 0, stride: 4, element: 8 } };
export const eventList = { size: 8, at: { items: 0, count: 4 } };
export const found = { size: 80, at: { entity: 0, point: 8, member: 32, time: 36, zone: 40, query: 48, surface: 56, reserved: 60 } };
export const vec = { size: 24, at: { x: 0, y: 8, z: 16 } };
export const point = { size: 16, at: { x: 0, y: 8 } };
export const collider = { size: 200, at: { shape: 0, position: 72, motion: 96, depth: 120, angle: 136, scale: 144, length: 152, facing: 160, hasScale: 164, hasLength: 165, reserved: 168 } };
export const ray = { size: 104, at: { from: 0, to: 24, radius: 48, depth: 56, reserved: 72 } };
export const filter = { size: 56, at: { teams: 0, ignore: 8, role: 16, includeDead: 20, hasTeams: 21, within: 24, except: 32, exceptCount: 36, solids: 40, hasWithin: 44, reserved: 45 } };
export const crowd = { size: 248, at: { count: 0, x: 4, y: 16, z: 28, motionX: 40, motionY: 52, motionZ: 64, angle: 76, scale: 88, length: 100, frame: 112, facing: 124, key: 136, reserved: 152 } };
export const side = { size: 296, at: { model: 0, crowd: 8, role: 256, reserved: 264 } };
export const entityInfo = { size: 184, at: { model: 0, facing: 4, position: 8, angle: 32, scale: 40, length: 48, animation: 56, frame: 60, pause: 64, immunity: 68, health: 72, fullHealth: 76, team: 80, key: 84, owner: 88, user: 96, states: 104, finished: 108, removed: 109, dead: 110, crowd: 111, hasLength: 112, reserved: 120 } };
export const loadOptions = { size: 200, at: { tickRate: 0, rules: 4, origin: 8, drawnFacing: 24, firstFrame: 28, roles: 32, roleCount: 36, sliceKeys: 40, pixelZones: 44, imageRole: 48, frameWidth: 52, frameHeight: 56, hasOrigin: 60, hasFirstFrame: 61, gameFolder: 64, alphaThreshold: 72, solidLayers: 80, solidLayerCount: 84, reserved: 88 } };
