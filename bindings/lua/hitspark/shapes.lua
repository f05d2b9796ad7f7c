-- Masks, and tests between two shapes.
local ffi = require("ffi")

local folder = (...):match(".*%.")
local check = require(folder .. "check")
local convert = require(folder .. "convert")
local entries = require(folder .. "entries")
local library = require(folder .. "library")

local C, checked = library.C, library.checked
local shapes = {}

---@class hitspark.Mask
---@field handle ffi.cdata*
local Mask = {}
Mask.__index = Mask

---The tight bounds of the solid pixels.
---@return integer left, integer top, integer width, integer height
function Mask:bounds()
  local bounds = C.hitspark_mask_bounds(self.handle)
  return bounds.left, bounds.top, bounds.width, bounds.height
end

---@param column integer
---@param row integer
---@return boolean
function Mask:solid(column, row)
  return C.hitspark_mask_solid(self.handle, check.int32("column", column), check.int32("row", row))
end

---Whether the masks share a pixel once the other is moved by whole pixels.
---@param other hitspark.Mask
---@param dx integer
---@param dy integer
---@return boolean
function Mask:overlaps(other, dx, dy)
  local handle = check.handle("mask", other)
  return checked(C.hitspark_mask_overlaps(self.handle, handle, check.int32("dx", dx), check.int32("dy", dy)))
end

---A hitspark_mask_def, for a mask or a level.
---@param def hitspark.MaskDef
---@return any
function shapes.image(def)
  local numbers = {} ---@type table<string, any>
  for key, value in entries(check.table("mask_def", def)) do numbers[key] = value end
  numbers.alpha, numbers.rgba = nil, nil
  local struct = convert.only("hitspark_mask_def", numbers)
  local pixels, size = def.alpha or def.rgba, def.alpha and 1 or 4
  if type(pixels) ~= "string" or def.alpha and def.rgba or #pixels ~= struct.width * struct.height * size then
    check.refuse("a mask needs a string of width * height bytes in alpha, or four times that in rgba")
  end
  struct.alpha = ffi.cast("const uint8_t*", convert.hold(pixels)) + (size - 1)
  struct.pixel_stride = size
  return struct
end

---@param def hitspark.MaskDef
---@return hitspark.Mask
function shapes.mask(def)
  local handle = checked(C.hitspark_mask_create(shapes.image(def)))
  return setmetatable({ handle = library.own(handle, C.hitspark_mask_destroy) }, Mask)
end

---@param a hitspark.Collider
---@param b hitspark.Collider
---@return any, any
local function colliders(a, b)
  check.table("collider", a)
  check.table("collider", b)
  return convert.only("hitspark_collider", a), convert.struct("hitspark_collider", b)
end

---Whether the two share a point. Touching counts.
---@param a hitspark.Collider
---@param b hitspark.Collider
---@return boolean
function shapes.overlaps(a, b) return checked(C.hitspark_overlaps(colliders(a, b))) end

---@param call function
---@param a hitspark.Collider
---@param b hitspark.Collider
---@return hitspark.Vec?
local function vec_between(call, a, b)
  local first, second = colliders(a, b)
  local vec = convert.struct("hitspark_vec")
  return checked(call(first, second, vec)) and convert.vec(vec) or nil
end

---Where the two meet, if they do.
---@param a hitspark.Collider
---@param b hitspark.Collider
---@return hitspark.Vec?
function shapes.contact(a, b) return vec_between(C.hitspark_contact, a, b) end

---The normal there, from `b` toward `a`.
---@param a hitspark.Collider
---@param b hitspark.Collider
---@return hitspark.Vec?
function shapes.contact_normal(a, b) return vec_between(C.hitspark_contact_normal, a, b) end

---The normal at the first touch that `sweep` finds, from `b` toward `a`.
---@param a hitspark.Collider
---@param b hitspark.Collider
---@return hitspark.Vec?
function shapes.sweep_normal(a, b) return vec_between(C.hitspark_sweep_normal, a, b) end

---The shortest move of `a` that parts it from `b`, or nil if they are apart.
---@param a hitspark.Collider
---@param b hitspark.Collider
---@return hitspark.Separation?
function shapes.separation(a, b)
  local first, second = colliders(a, b)
  local found = convert.struct("hitspark_separation_result")
  if not checked(C.hitspark_separation(first, second, found)) then return nil end
  return { move = convert.vec(found.move), normal = convert.vec(found.normal), depth = found.depth }
end

---Where and when they first touch, as each travels its `motion` and ends where it stands.
---@param a hitspark.Collider
---@param b hitspark.Collider
---@return hitspark.Vec? point, integer? time
function shapes.sweep(a, b)
  local first, second = colliders(a, b)
  local impact = convert.struct("hitspark_impact")
  if not checked(C.hitspark_sweep(first, second, impact)) then return nil, nil end
  return convert.vec(impact.point), impact.time
end

---Writes a C shape into a table, under the key of its kind. A mask gives its bounds.
---@param shape any
---@param into table
function shapes.describe(shape, into)
  local as = shape.as
  if shape.kind == C.HITSPARK_BOX then
    into.box = { as.box.left, as.box.top, as.box.right, as.box.bottom }
  elseif shape.kind == C.HITSPARK_CIRCLE then
    into.circle = { as.circle.x, as.circle.y, as.circle.radius }
  elseif shape.kind == C.HITSPARK_CAPSULE then
    into.capsule = { as.capsule.x1, as.capsule.y1, as.capsule.x2, as.capsule.y2, as.capsule.radius }
  elseif shape.kind == C.HITSPARK_POLYGON then
    local corners = { items = as.polygon.corners, count = as.polygon.count }
    into.polygon = convert.list(corners, function(corner) return { corner.x, corner.y } end)
  elseif shape.kind == C.HITSPARK_MASK then
    local bounds = C.hitspark_mask_bounds(as.mask)
    into.mask_bounds = { bounds.left, bounds.top, bounds.left + bounds.width, bounds.top + bounds.height }
  end
end

return shapes
