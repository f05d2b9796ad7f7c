-- What a world reports, copied into plain tables that the game may keep.
local bit = require("bit")
local ffi = require("ffi")

local folder = (...):match(".*%.")
local convert = require(folder .. "convert")
local entries = require(folder .. "entries")
local shapes = require(folder .. "shapes")

local names, entity, optional, vec = convert.names, convert.entity, convert.optional, convert.vec
local results = {}

---A number if that is exact, and otherwise the 64-bit integer itself.
---@param value any
---@return hitspark.Wide
local function wide(value)
  local number = tonumber(value) or 0
  return math.abs(number) < 2 ^ 53 and number or value
end
results.wide = wide

---@param attack any
---@return hitspark.Attack
local function describe_attack(attack)
  ---@type table<string, any>
  local copy = { launch = vec(attack.launch), ground = names.ground[attack.ground], user = wide(attack.user) }
  for key in ("name type hit_flash hit_sound block_flash block_sound user_text"):gmatch("%S+") do
    copy[key] = ffi.string(attack[key])
  end
  for key in ([[damage chip priority max_targets repeat pause immunity knockdown blast counter clash
                unblockable self_destruct no_flash]]):gmatch("%S+") do
    copy[key] = attack[key]
  end
  copy.categories = {}
  for category = 0, 31 do
    if bit.band(attack.categories, bit.lshift(1, category)) ~= 0 then table.insert(copy.categories, category) end
  end
  return copy
end

---@param event any
---@param attacks table<number, hitspark.Attack> The world's attacks so far, by address.
---@return hitspark.Event
function results.event(event, attacks)
  local address = tonumber(ffi.cast("uintptr_t", event.attack)) or 0
  if address ~= 0 and not attacks[address] then attacks[address] = describe_attack(event.attack) end
  return {
    kind = names.kind[event.kind] or "unknown", facing = names.facing[event.facing],
    attacker = entity(event.attacker), target = entity(event.target),
    attacker_member = optional(event.attacker_member), target_member = optional(event.target_member),
    attack_zone = event.attack_zone, target_zone = event.target_zone,
    point = vec(event.point), time = event.time, damage = event.damage, health = optional(event.health),
    knockdown = event.knockdown, launch = event.knockdown and vec(event.launch) or nil,
    attack = attacks[address], flash = ffi.string(event.flash), sound = ffi.string(event.sound),
  }
end

---@param info any
---@return hitspark.EntityInfo
function results.info(info)
  local states = {} ---@type table<hitspark.State, true>
  for flag, name in entries(names.state) do states[name] = bit.band(info.states, flag) ~= 0 or nil end
  return {
    model = info.model, position = vec(info.position), facing = names.facing[info.facing],
    angle = info.angle, scale = info.scale, length = info.has_length and info.length or nil,
    animation = info.animation, frame = info.frame, finished = info.finished,
    pause = info.pause, immunity = info.immunity,
    health = optional(info.health), full_health = optional(info.full_health),
    dead = info.dead, removed = info.removed, crowd = info.crowd, states = states,
    team = info.team, owner = entity(info.owner), key = info.key, user = wide(info.user),
  }
end

---@param found any
---@return hitspark.Found
function results.found(found)
  return {
    entity = entity(found.entity), member = optional(found.member), zone = found.zone,
    point = vec(found.point), time = found.time,
  }
end

---@param zone any
---@return hitspark.PlacedZone
function results.zone(zone)
  local copy = {
    entity = entity(zone.entity), member = optional(zone.member), zone = zone.zone, role = names.role[zone.role],
    depth = { zone.depth.back, zone.depth.front }, motion = vec(zone.motion),
  }
  shapes.describe(zone.shape, copy)
  return copy
end

return results
