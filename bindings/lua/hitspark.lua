-- hitspark for LuaJIT and LÖVE: deterministic hit detection for 2D and 2.5D action games.
-- Keep this file and the hitspark folder side by side. The manual is docs/lua.md.
local ffi = require("ffi")
local crowd = require(... .. ".crowd")
local level = require(... .. ".level")
local library = require(... .. ".library")
local maths = require(... .. ".maths")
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
  separation = shapes.separation,
  contact_normal = shapes.contact_normal,
  sweep_normal = shapes.sweep_normal,

  mul_div = maths.mul_div,
  sqrt = maths.sqrt,
  sin = maths.sin,
  cos = maths.cos,
  atan2 = maths.atan2,
  normal_dot = maths.normal_dot,
  normal_reflect = maths.normal_reflect,
  normal_times = maths.normal_times,

  model = model.create,
  load_model = model.load,
  read_model = model.read,

  level = level.create,
  level_from_rows = level.from_rows,
  level_from_image = level.from_image,
  load_level = level.load,
  read_level = level.read,

  numbers = crowd.numbers,
  integers = crowd.integers,
  field = crowd.field,
  column = crowd.column,
  detector = crowd.detector,

  world = world.create,
  snapshot_bound = world.snapshot_bound,

  ---The C API itself, for what must make no garbage.
  C = C,
}
