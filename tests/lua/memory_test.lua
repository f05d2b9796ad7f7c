-- What the collector may free, and where the library is found.
-- Run from the top of the repository, with HITSPARK_LIBRARY set.
package.path = "bindings/lua/?.lua;tests/lua/?.lua;" .. package.path
local ffi = require("ffi")
local hs = require("hitspark")
local support = require("support")

local matches, raises = support.matches, support.raises

local Pool = ffi.typeof("struct { float x[1000], y[1000]; struct { float x, y; } shots[1000]; }")

---A crowd of shots, and a target at 0.
---@return hitspark.World, hitspark.Entity
local function stage()
  local world = hs.world()
  world:spawn({ model = world:add(hs.model({ zones = { { box = { -9, -9, 9, 9 } } } })), team = 2 })
  local shot = hs.model({ zones = { { role = "attack", circle = { 0, 0, 3 } } } })
  return world, world:spawn({ model = world:add(shot), team = 1, crowd = true })
end

local tests = {}

function tests.memory_behind_a_pointer_or_a_reference_is_not_read_later()
  for _, column_of in ipairs({
    function(pool) return pool.x end,
    function(pool) return ffi.cast("float*", pool.x) end,
    function(pool) return hs.field(pool.shots, "y", "float") end,
    function(pool) return hs.field(pool.shots + 0, "y", "float") end,
  }) do
    local world, swarm = stage()
    local pool = Pool() ---@type any
    ffi.fill(pool, ffi.sizeof(pool) or 0, 0x44) -- Every x is 785, but the last.
    pool.x[999], pool.shots[999].y = 0, 0
    world:set_crowd(swarm, { count = 1000, x = column_of(pool), y = hs.numbers(1000) })
    ffi.fill(pool, ffi.sizeof(pool) or 0) -- As if it were freed, and used again.
    matches(world:step(), { { attacker_member = 999 } })
  end
end

function tests.a_column_with_an_owner_is_read_in_place_and_kept()
  local world, swarm = stage()
  local watched = setmetatable({}, { __mode = "v" })
  local function hand_over()
    local pool = Pool() ---@type any
    watched.pool = pool
    world:set_crowd(swarm, { count = 2, x = hs.column(pool.x, pool), y = hs.field(pool.shots, "y", "float", pool) })
    pool.x[0] = 500
  end
  hand_over()
  world:begin_step()
  world:get(swarm) -- The binding holds what the latest call was given.
  collectgarbage()
  assert(watched.pool)
  matches(world:finish_step(), { { attacker_member = 1 } })
  collectgarbage()
  assert(not watched.pool)
end

function tests.only_values_make_a_column()
  local world, swarm = stage()
  for _, column in ipairs({ ffi.new("float", 8), ffi.new("float*[2]"), ffi.new("float**") }) do
    raises("x must come from", world.set_crowd, world, swarm, { count = 1, x = column, y = hs.numbers(1) })
  end
  raises("needs an x", world.set_crowd, world, swarm, { count = 1, x = ffi.new("float*"), y = hs.numbers(1) })
  local values = hs.numbers(1)
  local pointer = ffi.cast("double*", values)
  raises("at most 16000000", world.set_crowd, world, swarm, { count = 2 ^ 30, x = pointer, y = pointer })
end

---@param command string
---@return string
local function output_of(command)
  local pipe = assert(io.popen(command))
  local text = pipe:read("*a")
  pipe:close()
  return text
end

function tests.objects_outlive_the_modules()
  matches(output_of(('"%s" tests/lua/reload.lua'):format(arg[-1])), "survived\n")
end

function tests.the_library_may_stand_beside_the_executable()
  if ffi.os ~= "Linux" then return end
  matches(output_of(([[
    folder=$(mktemp -d) && cp "$(command -v '%s')" "$folder/game" &&
    ln -s "$(realpath "$HITSPARK_LIBRARY")" "$folder/libhitspark.so" &&
    env -u HITSPARK_LIBRARY "$folder/game" tests/lua/reload.lua; rm -r "$folder"]]):format(arg[-1])), "survived\n")
end

support.run(tests)
