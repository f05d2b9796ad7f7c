-- What the library reports, copied into plain tables that the game may keep.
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

---@param bits integer
---@return integer[]
local function categories(bits)
  local list = {}
  for category = 0, 31 do
    if bit.band(bits, bit.lshift(1, category)) ~= 0 then table.insert(list, category) end
  end
  return list
end

---@param direction any
---@return hitspark.Vec?
local function normal(direction)
  return (direction.x ~= 0 or direction.y ~= 0 or direction.z ~= 0) and vec(direction) or nil
end

---@param attack any
---@return hitspark.Attack
function results.attack(attack)
  ---@type table<string, any>
  local copy = { launch = vec(attack.launch), ground = names.ground[attack.ground], user = wide(attack.user) }
  for key in ("name type hit_flash hit_sound block_flash block_sound user_text"):gmatch("%S+") do
    copy[key] = ffi.string(attack[key])
  end
  for key in ([[damage chip priority max_targets max_hits group repeat pause immunity knockdown blast counter
                clash unblockable self_destruct no_flash needs_sight]]):gmatch("%S+") do
    copy[key] = attack[key]
  end
  copy.categories, copy.solids = categories(attack.categories), names["hitspark_attack.solids"][attack.solids]
  return copy
end

---@alias hitspark.Attacks table<number, hitspark.Attack> A world's attacks so far, by address.

---A world frees no attack, even of a model that was replaced, so no address comes to mean another.
---@param attack any
---@param attacks hitspark.Attacks
---@return hitspark.Attack?
local function attack_of(attack, attacks)
  local address = tonumber(ffi.cast("uintptr_t", attack)) or 0
  if address ~= 0 and not attacks[address] then attacks[address] = results.attack(attack) end
  return attacks[address]
end

---@param event any
---@param attacks hitspark.Attacks
---@return hitspark.Event
function results.event(event, attacks)
  local surface = event.surface
  local copy = {
    kind = names.kind[event.kind] or "unknown", facing = names.facing[event.facing],
    attacker = entity(event.attacker), target = entity(event.target),
    attacker_member = optional(event.attacker_member), target_member = optional(event.target_member),
    attack_zone = event.attack_zone, target_zone = event.target_zone,
    point = vec(event.point), time = event.time, damage = event.damage, health = optional(event.health),
    knockdown = event.knockdown, launch = event.knockdown and vec(event.launch) or nil,
    attack = attack_of(event.attack, attacks), flash = ffi.string(event.flash), sound = ffi.string(event.sound),
    attacker_animation = event.attacker_animation, attacker_frame = event.attacker_frame,
    target_animation = event.target_animation, target_frame = event.target_frame, user = wide(event.user),
    normal = normal(surface.normal),
  }
  if surface.tile ~= 0 then copy.tile, copy.column, copy.row = surface.tile, surface.column, surface.row end
  return copy
end

---@param proposal any
---@param attacks hitspark.Attacks
---@return hitspark.Proposal
function results.proposal(proposal, attacks)
  return {
    outcome = names.outcome[proposal.outcome], damage = proposal.damage, knockdown = proposal.knockdown,
    attacker_pause = proposal.attacker_pause, target_pause = proposal.target_pause, immunity = proposal.immunity,
    user = wide(proposal.user),
    attack = attack_of(proposal.attack, attacks), target_attack = attack_of(proposal.target_attack, attacks),
    attacker = entity(proposal.attacker), target = entity(proposal.target),
    attacker_member = optional(proposal.attacker_member), target_member = optional(proposal.target_member),
    point = vec(proposal.point), normal = normal(proposal.normal),
    time = proposal.time, facing = names.facing[proposal.facing],
    attack_zone = proposal.attack_zone, target_zone = proposal.target_zone,
    attacker_animation = proposal.attacker_animation, attacker_frame = proposal.attacker_frame,
    target_animation = proposal.target_animation, target_frame = proposal.target_frame,
  }
end

---@param note any
---@return hitspark.Note
function results.note(note)
  return { file = ffi.string(note.file), line = note.line, message = ffi.string(note.message), warning = note.warning }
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
  local surface = found.surface
  local copy = {
    entity = entity(found.entity), member = optional(found.member), zone = found.zone,
    point = vec(found.point), time = found.time, query = tonumber(found.query), normal = normal(surface.normal),
  }
  if copy.entity then return copy end
  local solid = { solid = surface.solid, categories = categories(surface.categories), user = wide(surface.user) }
  if surface.tile ~= 0 then solid.tile, solid.column, solid.row = surface.tile, surface.column, surface.row end
  copy.solid = solid
  return copy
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

---@param zone any
---@return hitspark.ZoneInfo
function results.model_zone(zone)
  local copy = {
    role = names.role[zone.role], depth = { zone.depth.back, zone.depth.front }, attack = ffi.string(zone.attack),
    meets = categories(zone.meets), weight = zone.weight, senses_bodies = zone.senses_bodies,
    stretches = zone.stretches, trail = zone.trail, reports_leaving = zone.reports_leaving,
    axes = names.axes[zone.axes], meets_solids = categories(zone.meets_solids), user = wide(zone.user),
  }
  shapes.describe(zone.shape, copy)
  return copy
end

return results
