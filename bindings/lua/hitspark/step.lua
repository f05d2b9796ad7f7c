-- A world's step, whole or in two halves.
local ffi = require("ffi")

local folder = (...):match(".*%.")
local check = require(folder .. "check")
local convert = require(folder .. "convert")
local entries = require(folder .. "entries")
local library = require(folder .. "library")
local results = require(folder .. "results")

local C, checked, must = library.C, library.checked, library.must

---@class hitspark.World
local World = {}

---@param world hitspark.World
---@param list any
---@return hitspark.Event[]
local function events_of(world, list)
  local events = convert.list(checked(list), function(event) return results.event(event, world.attacks) end)
  world.arrays, world.proposed = {}, nil
  return events
end

---One tick: push, detect, resolve, report, advance animations.
---@return hitspark.Event[]
function World:step() return events_of(self, C.hitspark_world_step(self.handle)) end

---The first half of a step. Edit the tables that it returns, and then call `finish_step`.
---@return hitspark.Proposal[]
function World:begin_step()
  local list = checked(C.hitspark_world_begin_step(self.handle))
  local proposals = convert.list(list, function(proposal) return results.proposal(proposal, self.attacks) end)
  -- A list of its own, so that the game may sort or shorten the one that it gets.
  self.proposed = { items = list.items, tables = {} }
  for i, proposal in ipairs(proposals) do self.proposed.tables[i] = proposal end
  return proposals
end

local proposal_type = ffi.typeof("hitspark_proposal")

---@param struct any
---@param edited hitspark.Proposal
local function copy_edits(struct, edited)
  -- A misspelt edit would otherwise do nothing, in silence.
  for key in entries(edited) do
    if type(key) ~= "string" or not ffi.offsetof(proposal_type, key) then
      check.refuse("proposal has no field %s", tostring(key))
    end
  end
  struct.outcome = convert.enum("outcome", edited.outcome)
  struct.damage = check.int32("damage", edited.damage)
  struct.knockdown = check.number("knockdown", edited.knockdown)
  struct.attacker_pause = check.int32("attacker_pause", edited.attacker_pause)
  struct.target_pause = check.int32("target_pause", edited.target_pause)
  struct.immunity = check.int32("immunity", edited.immunity)
  struct.user = check.int64("user", edited.user)
end

---The second half. If it raises an error for an edit, mend the proposal and call again.
---@return hitspark.Event[]
function World:finish_step()
  local proposed = self.proposed
  if proposed then
    for i, edited in ipairs(proposed.tables) do copy_edits(proposed.items[i - 1], edited) end
  end
  return events_of(self, C.hitspark_world_finish_step(self.handle))
end

---Whether proposals and the events of contacts have a `normal`.
---@param on boolean
function World:record_normals(on) must(C.hitspark_world_record_normals(self.handle, check.boolean("on", on))) end

---The number of steps taken.
---@return number
function World:tick() return tonumber(C.hitspark_world_tick(self.handle)) or 0 end

return World
