-- The methods of a world that make, change and read its entities.
local folder = (...):match(".*%.")
local check = require(folder .. "check")
local convert = require(folder .. "convert")
local crowd = require(folder .. "crowd")
local library = require(folder .. "library")
local results = require(folder .. "results")

local C, checked, must, id, place = library.C, library.checked, library.must, check.entity, check.place

---@class hitspark.World
local World = {}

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

---Goes to a frame of the current animation, and plays on from there. The swing goes on.
---@param entity hitspark.Entity
---@param frame integer
---@param ticks integer? How far into the frame.
function World:seek(entity, frame, ticks)
  must(C.hitspark_world_seek(self.handle, id(entity), check.int32("frame", frame), check.int32("ticks", ticks or 0)))
end

---Delays its animation, in place of any pause that it is in.
---@param entity hitspark.Entity
---@param ticks integer
function World:set_pause(entity, ticks)
  must(C.hitspark_world_set_pause(self.handle, id(entity), check.int32("ticks", ticks)))
end

---Forgets what its attacks have hit, so that they can hit it again.
---@param entity hitspark.Entity
function World:new_swing(entity) must(C.hitspark_world_new_swing(self.handle, id(entity))) end

---Gives it zones of its own, after those of its frame, until the next call.
---@param entity hitspark.Entity
---@param zones hitspark.Zone[]
function World:set_zones(entity, zones)
  convert.begin()
  must(C.hitspark_world_set_zones(self.handle, id(entity), convert.array_of("zones", "hitspark_zone", zones)))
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

---Deals damage with no contact, which the next step reports.
---@param entity hitspark.Entity
---@param harm hitspark.Harm
function World:hurt(entity, harm)
  must(C.hitspark_world_hurt(self.handle, id(entity), convert.only("hitspark_harm", check.table("harm", harm))))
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

---Hands over the members of an entity spawned with `crowd`, for one step. Arrays are read in place;
---a pointer or a reference with no owner is copied.
---@param entity hitspark.Entity
---@param members hitspark.Crowd
function World:set_crowd(entity, members)
  local struct = convert.only("hitspark_crowd")
  local arrays = crowd.fill(struct, members, nil, true)
  must(C.hitspark_world_set_crowd(self.handle, id(entity), struct))
  self.arrays[entity] = arrays
end

return World
