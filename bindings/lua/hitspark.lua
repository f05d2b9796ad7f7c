-- hitspark for LuaJIT and LÖVE: deterministic hit detection for 2D and 2.5D action games.
-- Keep this file and the hitspark folder side by side. The manual is docs/lua.md.
local ffi = require("ffi")
local crowd = require(... .. ".crowd")
local library = require(... .. ".library")
local model = require(... .. ".model")
local shapes = require(... .. ".shapes")
local world = require(... .. ".world")

local C = library.C

return {
  version = ffi.string(C.hitspark_version()),
  simulation_version = C.hitspark_simulation_version(), ---@type integer
  instruction_set = ffi.string(C.hitspark_instruction_set()),
  end_of_tick = C.HITSPARK_END_OF_TICK, ---@type integer
  forever = C.HITSPARK_FOREVER, ---@type integer

  mask = shapes.mask,
  overlaps = shapes.overlaps,
  contact = shapes.contact,
  sweep = shapes.sweep,

  model = model.create,
  load_model = model.load,
  read_model = model.read,

  numbers = crowd.numbers,
  integers = crowd.integers,
  field = crowd.field,
  detector = crowd.detector,

  world = world.create,
  snapshot_bound = world.snapshot_bound,

  ---The C API itself, for what must make no garbage.
  C = C,
}
