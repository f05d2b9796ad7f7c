-- A world, its models, level and snapshots. Its other methods are in entities, step and queries.
local bit = require("bit")
local ffi = require("ffi")

local folder = (...):match(".*%.")
local check = require(folder .. "check")
local convert = require(folder .. "convert")
local entries = require(folder .. "entries")
local library = require(folder .. "library")

local C, checked, must = library.C, library.checked, library.must

---@class hitspark.World
---@field handle ffi.cdata*
---@field arrays table<hitspark.Entity, any[]> What the crowds of the coming step point to.
---@field models table<integer, hitspark.Model>
---@field current_level? hitspark.Level
---@field attacks hitspark.Attacks
---@field finds ffi.cdata* For batches of queries.
---@field proposed? {items: any, tables: hitspark.Proposal[]} Between the halves of a step.
local World = {}
World.__index = World
for _, part in ipairs({ "entities", "queries", "step" }) do
  for name, method in entries(require(folder .. part)) do World[name] = method end
end

---Keeps the model for the life of the world, and returns the id to spawn it by.
---@param model hitspark.Model
---@return integer
function World:add(model)
  local added = checked(C.hitspark_world_add(self.handle, check.handle("model", model)))
  self.models[added] = model
  return added
end

---Live reload. Entities keep their id, swing and health, and their place in the animation of the
---same name. Returns true, or nil and a message if one of them could not go on.
---@param id integer
---@param model hitspark.Model
---@return true?, string?
function World:replace(id, model)
  if C.hitspark_world_replace(self.handle, check.uint32("id", id), check.handle("model", model)) ~= 0 then
    return nil, library.failure()
  end
  self.models[tonumber(id)] = model
  return true
end

---The model that was added or replaced under this id.
---@param model integer
---@return hitspark.Model
function World:model(model)
  local found = self.models[tonumber(check.uint32("model", model))]
  if not found then check.refuse("the id names no model of this world") end
  return found
end

---At first each team hits every team but its own.
---@param team integer
---@param hits integer[]
function World:set_team_hits(team, hits)
  must(C.hitspark_world_set_team_hits(self.handle, check.int32("team", team), convert.bits("hits", hits)))
end

---Push zones are kept between these two x. nil takes a wall away.
---@param left number?
---@param right number?
function World:set_walls(left, right)
  left, right = check.number("left", left or -math.huge), check.number("right", right or math.huge)
  must(C.hitspark_world_set_walls(self.handle, left, right))
end

---Replaces its level, and forgets all changes to the tiles. nil takes it away.
---@param level hitspark.Level?
function World:set_level(level)
  must(C.hitspark_world_set_level(self.handle, level ~= nil and check.handle("level", level) or nil))
  self.current_level = level
end

---As it was set, without the changes.
---@return hitspark.Level?
function World:level() return self.current_level end

---What a cell holds now; 0 for nothing.
---@param column integer
---@param row integer
---@return integer
function World:tile(column, row)
  return C.hitspark_world_tile(self.handle, check.int32("column", column), check.int32("row", row))
end

---@param column integer
---@param row integer
---@param tile integer
function World:set_tile(column, row, tile)
  column, row, tile = check.int32("column", column), check.int32("row", row), check.uint16("tile", tile)
  must(C.hitspark_world_set_tile(self.handle, column, row, tile))
end

---Empties the cells that the shape overlaps, and returns how many.
---@param shape hitspark.Collider
---@param solids integer[]? Only tiles with a solid of these categories; by default, any.
---@return number
function World:carve(shape, solids)
  local categories = solids ~= nil and convert.bits("solids", solids) or 0xFFFFFFFF
  local collider = convert.only("hitspark_collider", check.table("collider", shape))
  return tonumber(checked(C.hitspark_world_carve(self.handle, collider, categories))) or 0
end

---The first of this world's calls that the library refused, even if `pcall` caught it; or nil.
---@return string?
function World:first_error()
  library.reading = self
  local first = C.hitspark_world_first_error(self.handle)
  return first ~= nil and ffi.string(first.text) or nil
end

---Makes room for the next.
function World:clear_first_error() must(C.hitspark_world_clear_first_error(self.handle)) end

---The length of the string that `save` would return now.
---@return number
function World:snapshot_size() return tonumber(C.hitspark_world_snapshot_size(self.handle)) or 0 end

---Bytes enough for any world that has never held more entities at once, and remembers no more hits and touches.
---@param entities integer
---@param remembered_hits integer
---@return number
local function snapshot_bound(entities, remembered_hits)
  entities, remembered_hits = check.uint32("entities", entities), check.uint32("remembered_hits", remembered_hits)
  return tonumber(C.hitspark_snapshot_bound(entities, remembered_hits)) or 0
end

---A snapshot: all of the state but the models, the level and the crowds' arrays.
---@return string
function World:save()
  local size = C.hitspark_world_snapshot_size(self.handle)
  convert.begin()
  local buffer = convert.array("char", size)
  return ffi.string(buffer, checked(C.hitspark_world_save(self.handle, buffer, size)))
end

---Returns true, or nil and a message for a damaged snapshot or one made with other models.
---@param snapshot string
---@return true?, string?
function World:restore(snapshot)
  check.bytes("snapshot", snapshot)
  if C.hitspark_world_restore(self.handle, snapshot, #snapshot) ~= 0 then return nil, library.failure() end
  self.arrays = {}
  return true
end

---For finding desyncs: 16 hexadecimal digits.
---@return string
function World:hash() return bit.tohex(C.hitspark_world_hash(self.handle), 16) end

---@param def hitspark.WorldDef?
---@return hitspark.World
local function create(def)
  local handle = checked(C.hitspark_world_create(convert.only("hitspark_world_def", def)))
  return setmetatable({
    handle = library.own(handle, C.hitspark_world_destroy), arrays = {}, models = {}, attacks = {},
    finds = library.own(checked(C.hitspark_finds_create()), C.hitspark_finds_destroy),
  }, World)
end

return { create = create, snapshot_bound = snapshot_bound }
