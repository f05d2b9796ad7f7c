-- The methods of a world that ask what is where.
local folder = (...):match(".*%.")
local check = require(folder .. "check")
local convert = require(folder .. "convert")
local library = require(folder .. "library")
local results = require(folder .. "results")

local C, checked, must, place = library.C, library.checked, library.must, check.place

---@class hitspark.World
local World = {}

---Whether steps keep their zones for `zones`.
---@param on boolean
function World:record_zones(on) must(C.hitspark_world_record_zones(self.handle, check.boolean("on", on))) end

---The zones of the last step, for a debug overlay.
---@return hitspark.PlacedZone[]
function World:zones()
  library.reading = self
  return convert.list(checked(C.hitspark_world_zones(self.handle)), results.zone)
end

---Begins a query.
---@param world hitspark.World
---@param filter hitspark.Filter?
---@return any
local function begin_query(world, filter)
  library.reading = world
  return convert.only("hitspark_filter", filter)
end

---@param list any
---@return hitspark.Found[]
local function all(list) return convert.list(checked(list), results.found) end

---@param found any
---@return hitspark.Found?
local function one(found) return checked(found) ~= nil and results.found(found) or nil end

---What covers the point.
---@param x number
---@param y number
---@param z number?
---@param filter hitspark.Filter?
---@return hitspark.Found[]
function World:find_at(x, y, z, filter)
  local wanted = begin_query(self, filter)
  x, y, z = place(x, y, z)
  return all(C.hitspark_world_find_at(self.handle, x, y, z, wanted))
end

---What the shape touches, along its motion if it has one.
---@param collider hitspark.Collider
---@param filter hitspark.Filter?
---@return hitspark.Found[]
function World:find_in(collider, filter)
  check.table("collider", collider)
  local wanted = begin_query(self, filter)
  return all(C.hitspark_world_find_in(self.handle, convert.struct("hitspark_collider", collider), wanted))
end

---What the ray or beam meets, nearest first.
---@param ray hitspark.Ray
---@param filter hitspark.Filter?
---@return hitspark.Found[]
function World:find_along(ray, filter)
  check.table("ray", ray)
  local wanted = begin_query(self, filter)
  return all(C.hitspark_world_find_along(self.handle, convert.struct("hitspark_ray", ray), wanted))
end

---The first thing that it meets.
---@param ray hitspark.Ray
---@param filter hitspark.Filter?
---@return hitspark.Found?
function World:find_first(ray, filter)
  check.table("ray", ray)
  local wanted = begin_query(self, filter)
  return one(C.hitspark_world_find_first(self.handle, convert.struct("hitspark_ray", ray), wanted))
end

---The one whose position is nearest.
---@param x number
---@param y number
---@param z number?
---@param filter hitspark.Filter?
---@return hitspark.Found?
function World:find_nearest(x, y, z, filter)
  local wanted = begin_query(self, filter)
  x, y, z = place(x, y, z)
  return one(C.hitspark_world_find_nearest(self.handle, x, y, z, wanted))
end

---Runs a list of queries in one call. Each find's `query` says whose it is, counting from 0.
---@param find function
---@param world hitspark.World
---@param name string
---@param element string
---@param queries table[]
---@param filter hitspark.Filter?
---@return hitspark.Found[]
local function each(find, world, name, element, queries, filter)
  local wanted = begin_query(world, filter)
  local items, count = convert.array_of(name, element, queries)
  return all(find(world.handle, items, count, wanted, world.finds))
end

---@param points hitspark.Place[]
---@param filter hitspark.Filter?
---@return hitspark.Found[]
function World:find_at_each(points, filter)
  return each(C.hitspark_world_find_at_each, self, "points", "hitspark_vec", points, filter)
end

---@param colliders hitspark.Collider[]
---@param filter hitspark.Filter?
---@return hitspark.Found[]
function World:find_in_each(colliders, filter)
  return each(C.hitspark_world_find_in_each, self, "colliders", "hitspark_collider", colliders, filter)
end

---@param rays hitspark.Ray[]
---@param filter hitspark.Filter?
---@return hitspark.Found[]
function World:find_along_each(rays, filter)
  return each(C.hitspark_world_find_along_each, self, "rays", "hitspark_ray", rays, filter)
end

---@param rays hitspark.Ray[]
---@param filter hitspark.Filter?
---@return hitspark.Found[]
function World:find_first_each(rays, filter)
  return each(C.hitspark_world_find_first_each, self, "rays", "hitspark_ray", rays, filter)
end

---@param points hitspark.Place[]
---@param filter hitspark.Filter?
---@return hitspark.Found[]
function World:find_nearest_each(points, filter)
  return each(C.hitspark_world_find_nearest_each, self, "points", "hitspark_vec", points, filter)
end

return World
