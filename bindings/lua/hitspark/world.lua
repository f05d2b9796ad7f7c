-- Level 3: entities, animation, teams, hit memory, damage, events, queries and snapshots.
local bit = require("bit")
local ffi = require("ffi")

local folder = (...):match(".*%.")
local check = require(folder .. "check")
local convert = require(folder .. "convert")
local crowd = require(folder .. "crowd")
local library = require(folder .. "library")
local results = require(folder .. "results")

local C, checked, must = library.C, library.checked, library.must

---@param entity hitspark.Entity
---@return hitspark.Entity
local function id(entity) return check.uint64("entity", entity) end

---@param x number
---@param y number
---@param z number?
---@return number, number, number
local function place(x, y, z) return check.number("x", x), check.number("y", y), check.number("z", z or 0) end

---@class hitspark.World
---@field handle ffi.cdata*
---@field private arrays table<hitspark.Entity, any[]> What the crowds of the coming step point to.
---@field private models table<integer, hitspark.Model>
---@field private attacks table<number, hitspark.Attack>
local World = {}
World.__index = World

---Keeps the model for the life of the world, and returns the id to spawn it by.
---@param model hitspark.Model
---@return integer
function World:add(model)
  local added = checked(C.hitspark_world_add(self.handle, check.handle("model", model)))
  self.models[added] = model
  return added
end

---The model that was added under this id.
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

---@param def hitspark.EntityDef
---@return hitspark.Entity
function World:spawn(def)
  return tonumber(checked(C.hitspark_world_spawn(self.handle, convert.only("hitspark_entity_def", def)))) or 0
end

---Flags it to go at the start of the next step.
---@param entity hitspark.Entity
function World:remove(entity) must(C.hitspark_world_remove(self.handle, id(entity))) end

---It dies now, and stays until it is removed.
---@param entity hitspark.Entity
function World:kill(entity) must(C.hitspark_world_kill(self.handle, id(entity))) end

---False if it is dead, flagged for removal or gone, and for nil.
---@param entity hitspark.Entity?
---@return boolean
function World:alive(entity) return C.hitspark_world_alive(self.handle, id(entity or 0)) end

---A copy of its state, or nil if it is gone or nil.
---@param entity hitspark.Entity?
---@return hitspark.EntityInfo?
function World:get(entity)
  local info = convert.only("hitspark_entity_info")
  return C.hitspark_world_get(self.handle, id(entity or 0), info) == 0 and results.info(info) or nil
end

---Its `user` value, or 0 if it is gone or nil.
---@param entity hitspark.Entity?
---@return hitspark.Wide
function World:user(entity) return results.wide(C.hitspark_world_user(self.handle, id(entity or 0))) end

---All that are present, ordered by key.
---@return hitspark.Entity[]
function World:entities()
  library.reading = self
  return convert.list(checked(C.hitspark_world_entities(self.handle)), tonumber)
end

---It travelled here in a straight line.
---@param entity hitspark.Entity
---@param x number
---@param y number
---@param z number?
function World:move(entity, x, y, z) must(C.hitspark_world_move(self.handle, id(entity), place(x, y, z))) end

---It appears here, and meets nothing on the way.
---@param entity hitspark.Entity
---@param x number
---@param y number
---@param z number?
function World:teleport(entity, x, y, z) must(C.hitspark_world_teleport(self.handle, id(entity), place(x, y, z))) end

---@param entity hitspark.Entity
---@param facing hitspark.Facing
function World:set_facing(entity, facing)
  must(C.hitspark_world_set_facing(self.handle, id(entity), convert.enum("facing", facing)))
end

---@param entity hitspark.Entity
---@param degrees number
function World:set_angle(entity, degrees)
  must(C.hitspark_world_set_angle(self.handle, id(entity), check.number("angle", degrees)))
end

---@param entity hitspark.Entity
---@param scale number
function World:set_scale(entity, scale)
  must(C.hitspark_world_set_scale(self.handle, id(entity), check.number("scale", scale)))
end

---For the zones that stretch. nil restores their own.
---@param entity hitspark.Entity
---@param length number?
function World:set_length(entity, length)
  must(length and C.hitspark_world_set_length(self.handle, id(entity), check.number("length", length))
    or C.hitspark_world_reset_length(self.handle, id(entity)))
end

---Starts an animation, by name or index, and with it a new swing.
---@param entity hitspark.Entity
---@param animation string|integer
function World:play(entity, animation)
  if type(animation) == "number" or type(animation) == "cdata" then
    must(C.hitspark_world_play_index(self.handle, id(entity), check.int32("animation", animation)))
  else
    must(C.hitspark_world_play(self.handle, id(entity), check.text("animation", animation)))
  end
end

---Holds a frame of the current animation, counted from 0.
---@param entity hitspark.Entity
---@param frame integer
function World:set_frame(entity, frame)
  must(C.hitspark_world_set_frame(self.handle, id(entity), check.int32("frame", frame)))
end

---Moves many entities in one call: `entities[i + 1]` takes value i of each column.
---@param entities hitspark.Entity[]
---@param values hitspark.Crowd
function World:update(entities, values)
  local struct = convert.only("hitspark_crowd")
  crowd.fill(struct, values)
  local count = #check.table("entities", entities)
  if count ~= values.count then check.refuse("count is %s, for %d entities", tostring(values.count), count) end
  local ids = convert.array("hitspark_entity", count)
  for i = 1, count do ids[i - 1] = id(entities[i]) end
  must(C.hitspark_world_update(self.handle, ids, struct))
end

---@param entity hitspark.Entity
---@param state hitspark.State
---@param on boolean
function World:set_state(entity, state, on)
  must(C.hitspark_world_set_states(self.handle, id(entity), convert.enum("state", state), check.boolean("on", on)))
end

---0 kills it, and more revives it.
---@param entity hitspark.Entity
---@param health integer
function World:set_health(entity, health)
  must(C.hitspark_world_set_health(self.handle, id(entity), check.int32("health", health)))
end

---@param entity hitspark.Entity
---@param ticks integer
function World:set_immunity(entity, ticks)
  must(C.hitspark_world_set_immunity(self.handle, id(entity), check.int32("ticks", ticks)))
end

---@param entity hitspark.Entity
---@param team integer
function World:set_team(entity, team)
  must(C.hitspark_world_set_team(self.handle, id(entity), check.int32("team", team)))
end

---The teams that it hits. nil returns it to its model's `hits`, if it has kept those, and else to the team table.
---@param entity hitspark.Entity
---@param hits integer[]?
function World:set_hits(entity, hits)
  must(hits and C.hitspark_world_set_hits(self.handle, id(entity), convert.bits("hits", hits))
    or C.hitspark_world_reset_hits(self.handle, id(entity)))
end

---It never hits its owner.
---@param entity hitspark.Entity
---@param owner hitspark.Entity?
function World:set_owner(entity, owner)
  must(C.hitspark_world_set_owner(self.handle, id(entity), check.uint64("owner", owner or 0)))
end

---@param entity hitspark.Entity
---@param key integer
function World:set_key(entity, key)
  must(C.hitspark_world_set_key(self.handle, id(entity), check.uint32("key", key)))
end

---@param entity hitspark.Entity
---@param user hitspark.Wide
function World:set_user(entity, user)
  must(C.hitspark_world_set_user(self.handle, id(entity), check.uint64("user", user)))
end

---Hands over the members of an entity spawned with `crowd`, for one step. They are read in place.
---@param entity hitspark.Entity
---@param members hitspark.Crowd
function World:set_crowd(entity, members)
  local struct = convert.only("hitspark_crowd")
  local arrays = crowd.fill(struct, members)
  must(C.hitspark_world_set_crowd(self.handle, id(entity), struct))
  self.arrays[entity] = arrays
end

---One tick: push, detect, resolve, report, advance animations.
---@return hitspark.Event[]
function World:step()
  local list = checked(C.hitspark_world_step(self.handle))
  local events = convert.list(list, function(event) return results.event(event, self.attacks) end)
  self.arrays = {}
  return events
end

---The number of steps taken.
---@return number
function World:tick() return tonumber(C.hitspark_world_tick(self.handle)) or 0 end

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

---A snapshot: all of the state but the models and the crowds' arrays.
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
    handle = ffi.gc(handle, C.hitspark_world_destroy), arrays = {}, models = {}, attacks = {},
  }, World)
end

return { create = create, snapshot_bound = snapshot_bound }
