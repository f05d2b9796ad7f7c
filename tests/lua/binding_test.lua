-- Run from the top of the repository, with HITSPARK_LIBRARY set.
package.path = "bindings/lua/?.lua;examples/love/?.lua;tests/lua/?.lua;" .. package.path
local ffi = require("ffi")
local hs = require("hitspark")
local entries = require("hitspark.entries")
local support = require("support")

local read, matches, raises = support.read, support.matches, support.raises

local body = { role = "body", box = { -10, -80, 10, 0 } }
local fist = { role = "attack", attack = "jab", box = { 10, -70, 40, -60 }, stretches = true }
local fighter = hs.model({
  name = "monk", health = 20,
  attacks = { { name = "jab", damage = 8, knockdown = 1, launch = { 2, -3 }, hit_flash = "spark",
                categories = { 0, 31 }, user = -5, ground = "also" } },
  animations = {
    { name = "idle", loop = true, frames = { { zones = { body } } } },
    { name = "jab", frames = {
      { ticks = 0 },
      { ticks = 3, zones = { body, fist } },
    } },
  },
})
local dot = hs.model({ zones = { { role = "attack", circle = { 0, 0, 1 } } } })

local function stage()
  local world = hs.world()
  local model = world:add(fighter)
  return world, world:spawn({ model = model, team = 1, position = { 30, 0 }, facing = "left", animation = "jab" }),
    world:spawn({ model = model, team = 2 })
end

local modules = "check convert crowd entities fields level library maths model queries results shapes step world"

local tests = {}

-- The fault that `entries` avoids is too rare for a test to meet.
function tests.no_loop_uses_pairs()
  for name in modules:gmatch("%S+") do
    assert(not read("bindings/lua/hitspark/" .. name .. ".lua"):find(" in pairs%("), name .. " uses pairs")
  end
end

function tests.every_function_is_bound()
  local source = read("bindings/lua/hitspark.lua")
  for name in modules:gmatch("%S+") do
    source = source .. read("bindings/lua/hitspark/" .. name .. ".lua")
  end
  -- Tables stand in for the shape makers, a world keeps its Lua models and level, and Lua has no use for slots.
  local needless = " box circle capsule polygon pixels world_model world_level entity_slot "
  local count = 0
  for name in require("hitspark.cdef"):gmatch("hitspark_([%w_]+)%(") do
    assert(hs.C["hitspark_" .. name])
    assert(source:find("C%.hitspark_" .. name .. "%f[^%w_]") or needless:find(" " .. name .. " "),
      name .. " is unbound")
    count = count + 1
  end
  assert(count > 70)
end

function tests.a_world_has_the_methods_of_cpp()
  local world, count = hs.world(), 0
  local public = read("include/hitspark/world.hpp"):gsub("//[^\n]*", ""):match("class World {(.-)private:")
  for name in public:gmatch(" (%l[%l_]*)%(") do
    local static = name == "create" or name == "snapshot_bound"
    assert(static or type(world[name]) == "function", name .. " is missing")
    count = count + 1
  end
  assert(count > 35)
end

function tests.models_and_sizes_come_back()
  local world, hero = stage()
  local second = world:add(dot)
  assert(world:model(world:get(hero).model) == fighter and world:model(second) == dot)
  raises("no model of this world", world.model, world, second + 1)
  raises("model cannot be nil", world.model, world, nil)
  matches(world:snapshot_size(), #world:save())
  assert(hs.snapshot_bound(2, 1) >= world:snapshot_size() and hs.snapshot_bound(2, 9) > hs.snapshot_bound(2, 1))
  raises("entities cannot be -1", hs.snapshot_bound, -1, 0)
end

function tests.names_match_the_enums()
  local prefixes = { facing = "", role = "", kind = "", state = "", rules = "RULES_", ground = "GROUND_",
                     slice_keys = "KEYS_", pixel_zones = "PIXELS_" }
  for enum, prefix in entries(prefixes) do
    for value, name in entries(require("hitspark.convert").names[enum]) do
      if name ~= "auto" then matches(hs.C["HITSPARK_" .. prefix .. name:upper()], value, name) end
    end
  end
end

function tests.shapes_meet()
  local mask = hs.mask({ rgba = "\9\9\9\0\0\0\0\9", width = 2, height = 1, left = 13 })
  matches({ mask:bounds() }, { 14, 0, 1, 1 })
  assert(mask:solid(14, 0) and mask:overlaps(mask, 0, 0) and not mask:overlaps(mask, 1, 0))
  for _, target in ipairs({ { box = { 14, -5, 16, 5 } }, { circle = { 15, 0, 1 } }, { capsule = { 15, -5, 15, 5, 1 } },
                            { polygon = { { 14, 0 }, { 16, -5 }, { x = 16, y = 5 } } }, { mask = mask } }) do
    local shot = { circle = { 0, 0, 1 }, position = { 30, 0 }, motion = { x = 30 } }
    assert(not hs.overlaps(shot, target) and not hs.contact(shot, target))
    matches({ hs.sweep(shot, target) }, { { x = 14, y = 0, z = 0 }, math.floor(13 / 30 * hs.end_of_tick) })
    matches(hs.contact({ box = { -14, 0, 0, 0 }, facing = "left" }, target), { x = 14, y = 0 })
    assert(not hs.sweep({ circle = { 0, 0, 20 }, scale = 0 }, target))
  end
end

function tests.mistakes_are_named()
  local world, hero = stage()
  raises("concave", hs.model, { zones = { { polygon = { { 0, 0 }, { 4, 0 }, { 1, 1 }, { 0, 4 } } } } })
  raises("zone has no field rol", hs.model, { zones = { { rol = "body", box = body.box } } })
  raises("attack, body, guard, push, sensor", hs.model, { zones = { { role = "hurt", box = body.box } } })
  raises("a box takes 4 numbers, not 3", hs.model, { zones = { { box = { 1, 2, 3 } } } })
  raises("needs one of box", hs.model, { zones = { { role = "body" } } })
  raises("attacks must be a list", hs.model, { zones = { body }, attacks = { jab = {} } })
  raises("health cannot be 1.5", hs.model, { zones = { body }, health = 1.5 })
  raises("string of width * height", hs.mask, { alpha = "a", width = 2, height = 2 })
  raises("0 to 63", world.set_hits, world, hero, { 64 })
  raises("idle", world.play, world, hero, "kick")
  raises("position", world.move, world, hero, 0 / 0, 0)
  raises("holds 2 values", world.update, world, { hero }, { count = 3, x = hs.numbers(2), y = hs.numbers(2) })
  raises("FFI array", world.update, world, { hero }, { count = 1, x = { 1 }, y = { 1 } })
end

function tests.a_factor_is_one_unless_given()
  local function damage(offense, defense)
    local world = hs.world()
    local attacker = hs.model({ zones = { fist }, attacks = { { name = "jab", damage = 8 } }, offense = { offense } })
    world:spawn({ model = world:add(attacker), team = 1, position = { -20, 0 } })
    world:spawn({ model = world:add(hs.model({ zones = { body }, defense = { defense } })), team = 2 })
    return world:step()[1].damage
  end
  matches({ damage({}, { knockdown = 0 }), damage({ factor = 3 }, { factor = 0.5 }) }, { 8, 12 })
  matches({ damage({ factor = 0 }, {}), damage({}, { factor = 0 }) }, { 0, 0 })
end

function tests.a_zero_that_is_given_counts()
  matches({ hs.mask({ alpha = "\0\1", width = 2, height = 1 }):bounds() }, { 1, 0, 1, 1 })
  matches({ hs.mask({ alpha = "\0\1", width = 2, height = 1, threshold = 0 }):bounds() }, { 0, 0, 2, 1 })
  raises("tick_rate cannot be 0", hs.world, { tick_rate = 0 })
end

function tests.integers_are_never_cut_or_wrapped()
  local world, hero = stage()
  local mask, column = hs.mask({ alpha = "\1", width = 1, height = 1 }), hs.numbers(1)
  local function on_hero(method) return function(value) world[method](world, hero, value) end end
  local function spawning(key) return function(value) world:spawn({ model = 1, [key] = value }) end end
  local function attacking(key)
    return function(value) hs.model({ zones = { body }, attacks = { { [key] = value } } }) end
  end
  local cases = {
    { beyond = { 2 ^ 31, -2 ^ 31 - 1, 2 ^ 32 + 1, 4294967297LL, -4294967295LL, 0ULL - 1 }, calls = {
      health = { on_hero("set_health"), spawning("health") },
      ticks = { on_hero("set_immunity") },
      team = { on_hero("set_team"), spawning("team"), function(value) world:set_team_hits(value, {}) end },
      frame = { on_hero("set_frame") },
      animation = { on_hero("play") },
      damage = { attacking("damage") },
      column = { function(value) mask:solid(value, 0) end },
      row = { function(value) mask:solid(0, value) end },
      dx = { function(value) mask:overlaps(mask, value, 0) end },
      dy = { function(value) mask:overlaps(mask, 0, value) end },
    } },
    { beyond = { -1, 2 ^ 32, 4294967303ULL, -1LL }, calls = {
      key = { on_hero("set_key"), spawning("key") },
      model = { spawning("model") },
      capacity = { hs.numbers, hs.integers },
      count = { function(value) world:update({ hero }, { count = value, x = column, y = column }) end },
    } },
    { beyond = { -1, 2 ^ 64, -1LL }, calls = {
      user = { on_hero("set_user"), spawning("user") },
      owner = { on_hero("set_owner"), spawning("owner") },
      ignore = { function(value) world:find_at(0, 0, 0, { ignore = value }) end },
      entity = {
        function(value) world:alive(value) end,
        function(value) world:user(value) end,
        function(value) world:update({ value }, { count = 1, x = column, y = column }) end,
      },
    } },
    { beyond = { 2 ^ 63, 2ULL ^ 63, -2 ^ 64 }, calls = { user = { attacking("user") } } },
  }
  local before = world:save()
  for _, case in ipairs(cases) do
    for _, value in ipairs({ 0.5, 0 / 0, math.huge, -math.huge, true, {}, unpack(case.beyond) }) do
      for name, calls in entries(case.calls) do
        for _, call in ipairs(calls) do raises("hitspark: " .. name .. " cannot be", call, value) end
      end
    end
  end
  assert(world:save() == before)

  world:set_key(hero, 2 ^ 32 - 1)
  world:set_user(hero, 0ULL - 1)
  world:set_health(0ULL + hero, 7LL)
  matches(world:get(hero), { key = 2 ^ 32 - 1, user = 0ULL - 1, health = 7 })
  world:set_user(hero, 2 ^ 63)
  matches(world:user(hero), 2ULL ^ 63)
end

function tests.tables_hold_only_what_is_read()
  local world, hero = stage()
  local before = world:save()
  for words, def in entries({
    ["position has no field Y"] = { position = { x = 5, Y = 7 } },
    ["position takes 2 or 3 numbers, not 4"] = { position = { 1, 2, 3, 4 } },
    ["position takes 2 or 3 numbers, not 1"] = { position = { 1 } },
    ["position must be a list"] = { position = { 1, 2, z = 3 } },
    ["position cannot be true"] = { position = { 1, true } },
    ["swept cannot be 0"] = { swept = 0 },
    ["animation cannot be 1"] = { animation = 1 },
    ["no zero byte"] = { animation = "jab\0" },
    ["entity_def has no field has_team"] = { has_team = true },
  }) do
    def.model = 1
    raises(words, world.spawn, world, def)
  end
  for words, zone in entries({
    ["depth has no field near"] = { box = body.box, depth = { near = 1 } },
    ["a corner has no field Y"] = { polygon = { { x = 1, Y = 2 } } },
    ["circle must be a list"] = { circle = { 0, 0, 1, radius = 2 } },
    ["meets must be a list"] = { box = body.box, meets = { [3] = true } },
    ["mask cannot be"] = { mask = fighter },
  }) do
    raises(words, hs.model, { zones = { zone } })
  end
  raises("zones must be a list", hs.model, { zones = { body, nil, body } })
  raises("has no field zone_count", hs.model, { zones = { body }, zone_count = 9 })
  raises("has no field row_stride", hs.mask, { alpha = "a", width = 1, height = 1, row_stride = 4 })
  raises("y cannot be nil", world.move, world, hero, 1)
  raises("on cannot be nil", world.set_state, world, hero, "blocking")
  raises("snapshot cannot be", world.restore, world, {})
  raises("model cannot be 1", world.add, world, 1)
  assert(world:save() == before)

  for _, position in ipairs({ { 5, 0, 7 }, { x = 5, z = 7 }, ffi.new("hitspark_vec", 5, 0, 7) }) do
    matches(world:get(world:spawn({ model = 1, position = position })).position, { x = 5, y = 0, z = 7 })
  end
end

function tests.every_input_field_can_be_set()
  local convert, count = require("hitspark.convert"), 0
  local worked_out = " shape alpha pixel_stride row_stride reserved "
  local inputs = [[attack zone frame animation factor model_def mask_def collider named_role load_options world_def
                   entity_def filter ray harm solid tile_kind tile_grid level_def]]
  for name in inputs:gmatch("%S+") do
    local fields = require("hitspark.cdef"):match("struct hitspark_" .. name .. "%s+(%b{})")
    for key in fields:gmatch("([%w_]+)[,;]") do
      if not (key:find("^has_") or key:find("_count$") or worked_out:find(" " .. key .. " ")) then
        -- A function fits no field, so a known one is refused for its value.
        raises("must be", convert.only, "hitspark_" .. name, { [key] = print })
        count = count + 1
      end
    end
  end
  assert(count > 90)
end

function tests.nil_is_no_entity()
  local world, _, foe = stage()
  world:kill(foe)
  local kill = world:step()[1]
  matches({ kill.kind, world:alive(kill.attacker), world:user(kill.attacker) }, { "kill", false, 0 })
  assert(world:get(kill.attacker) == nil)
  for method, argument in entries({
    remove = 0, kill = 0, move = 0, teleport = 0, set_facing = "left", set_angle = 0, set_scale = 1,
    set_length = 1, play = "jab", set_frame = 0, set_state = "lying", set_health = 1, set_immunity = 1, set_team = 1,
    set_hits = {}, set_owner = foe, set_key = 1, set_user = 1, set_crowd = { count = 0 },
  }) do
    raises("hitspark: entity cannot be nil", world[method], world, kill.attacker, argument, 0)
  end
end

function tests.setters_make_no_garbage()
  local world, hero, foe = stage()
  local wide = 2ULL ^ 60
  local function garbage()
    local before = collectgarbage("count")
    for i = 1, 1000 do
      world:move(hero, i, 0)
      world:play(hero, "jab")
      world:set_frame(hero, 1)
      world:set_health(hero, i)
      world:set_state(hero, "blocking", world:alive(foe))
      world:set_owner(hero, foe)
      world:set_key(hero, i)
      world:set_user(hero, wide)
    end
    return collectgarbage("count") - before
  end
  -- The compiler would hide garbage that the interpreter makes. The first run grows the stack.
  jit.off()
  jit.flush()
  collectgarbage("stop")
  garbage()
  local made = garbage()
  collectgarbage("restart")
  jit.on()
  matches(made, 0)
end

function tests.models_round_trip()
  matches(fighter:animation("JAB"), { name = "jab", index = 1, first_frame = 1, ticks = { 0, 3 }, loop = false })
  local copy = assert(hs.read_model(fighter:write(), "monk.json"))
  matches(copy, { name = "monk", health = 20, tick_rate = 60, rules = "standard", notes = {} })
  matches(copy:write(), fighter:write())
  matches(assert(hs.load_model("examples/duel/monk.hitspark.json", { tick_rate = 120 })).tick_rate, 120)
  local noted = assert(hs.read_model("name A\nanim idle\nbbox 0 0 99999 9\nframe a.gif\n", "a.txt"))
  assert(noted.notes[1].file == "a.txt" and noted.notes[1].message ~= "")
  local model, message = hs.read_model('{"hitspark": 1,\n"helth": 3}', "a.json")
  assert(not model and message:find("^a.json:2: "), message)
end

function tests.detector_reads_arrays_and_fields()
  local shots = ffi.new("struct { bool left; float x, y; }[?]", 3,
    { { false, 500, 0 }, { true, 111, -1 }, { false, 0, 0 } })
  local attackers = { model = dot, count = 3, x = hs.field(shots, "x", "float"), y = hs.field(shots, "y", "float"),
                      facing = hs.field(shots, "left", "bool") }
  local targets = { model = fighter, count = 2, x = ffi.new("float[2]", 0, 100), y = hs.numbers(2),
                    frame = ffi.new("uint16_t[2]") }
  local detector, found = hs.detector(), {}
  for attacker, target, _, _, time in detector:pairs(attackers, targets) do
    found[#found + 1] = { attacker, target, time }
  end
  matches(found, { { 1, 1, hs.end_of_tick }, { 2, 0, hs.end_of_tick } })
  raises("inside its own loop", function()
    for _ in detector:pairs(attackers, targets) do detector:pairs(attackers, targets) end
  end)
end

function tests.a_hit_is_reported_and_replayed()
  local world, hero, foe = stage()
  local snapshot = world:save()
  local expected = { {
    kind = "hit", attacker = hero, target = foe, facing = "left", point = { x = 0, y = -65, z = 0 }, damage = 8,
    health = 12, knockdown = true, launch = { x = -2, y = -3 }, flash = "spark", attack_zone = 1,
    attack = { name = "jab", categories = { 0, 31 }, user = -5, ground = "also", ["repeat"] = 0 },
  } }
  matches(world:step(), expected)
  local hash = world:hash()
  assert(world:restore(snapshot) and world:hash() ~= hash and #hash == 16)
  matches(world:step(), expected)
  assert(not world:restore(snapshot:sub(1, -2)))
  matches({ world:hash(), world:tick(), world:get(foe).states }, { hash, 1, { falling = true } })
end

function tests.setters_reach_the_entity()
  local world, hero, foe = stage()
  world:teleport(foe, 1, 2, 3)
  world:set_facing(foe, "left")
  world:set_angle(foe, 45)
  world:set_scale(foe, 2)
  world:set_length(foe, 0)
  world:play(foe, 1)
  world:set_frame(foe, 1)
  world:set_state(foe, "lying", true)
  world:set_health(foe, 9)
  world:set_immunity(foe, 4)
  world:set_team(foe, 63)
  world:set_owner(foe, hero)
  world:set_key(foe, 500)
  world:set_user(foe, 2ULL ^ 60 + 1)
  matches(world:get(foe), {
    position = { x = 1, y = 2, z = 3 }, facing = "left", angle = 45, scale = 2, length = 0, animation = 1, frame = 1,
    states = { lying = true }, health = 9, immunity = 4, team = 63, owner = hero, key = 500, user = 2ULL ^ 60 + 1,
  })
  matches({ world:user(foe), world:user(hero) }, { 2ULL ^ 60 + 1, 0 })
  world:set_length(foe, nil)
  assert(not world:get(foe).length)
  world:kill(foe)
  world:remove(foe)
  world:step()
  assert(not world:get(foe) and not world:alive(foe))
  matches(world:entities(), { hero })
end

function tests.teams_are_lists()
  local world, hero, foe = stage()
  world:set_walls(nil, 100)
  world:set_team(foe, 63)
  world:set_team_hits(1, { 2 })
  world:set_hits(hero, {})
  world:set_hits(hero, nil)
  matches(world:step(), {})
  world:set_hits(hero, { 63 })
  matches(world:step(), { { target = foe } })
end

function tests.a_crowd_outlives_its_table()
  local world, hero, foe = stage()
  local swarm = world:spawn({ model = world:add(dot), team = 1, crowd = true })
  world:update({ foe, hero }, { count = 2, x = ffi.new("double[2]", 500, 900), y = hs.numbers(2) })
  world:set_crowd(swarm, { count = 2, x = ffi.new("float[2]", 0, 500), y = hs.numbers(2) })
  for _ = 1, 1000 do hs.overlaps({ box = body.box }, { box = body.box }) end
  collectgarbage()
  for _ = 1, 1000 do ffi.new("float[2]", -1, -1) end
  matches(world:step(), { { attacker = swarm, attacker_member = 1, target = foe } })
end

function tests.queries_and_zones()
  local world, hero, foe = stage()
  local ray = { from = { 90, -5 }, to = { 10, -5 } }
  matches(world:find_at(40, -1), { { entity = hero, zone = 0 } })
  matches(world:find_in({ circle = { 15, 0, 9 } }, { teams = { 2 } }), { { entity = foe } })
  matches(world:find_along(ray), { { entity = hero, point = { x = 40 } }, { entity = foe, time = hs.end_of_tick } })
  matches(world:find_first(ray, { ignore = hero }), { entity = foe })
  matches(world:find_nearest(0, 0, 0, { role = "attack" }), { entity = hero })
  assert(not world:find_nearest(0, 0, 0, { teams = {} }))
  world:set_angle(foe, 30)
  world:record_zones(true)
  world:step()
  local zones = world:zones()
  matches(zones, { { entity = hero, box = { 20, -80, 40, 0 } }, { role = "attack" }, { entity = foe } })
  assert(#zones[3].polygon == 4)
end

function tests.the_example_game_can_be_won()
  local game = require("game").new()
  while game.world:alive(game.core) and game.world:tick() < 3600 do
    game.world:set_health(game.ship, 20)
    game:step(game:autopilot())
  end
  assert(not game.world:alive(game.core) and game.score.block > 0 and game.score.touch > 0)
end

function tests.the_manual_runs()
  local blocks = {}
  for block in read("docs/lua.md"):gmatch("```lua\n(.-)```") do blocks[#blocks + 1] = block end
  local source, printed, promised = table.concat(blocks), {}, {}
  for line in source:gmatch("%-%-> ([^\n]*)") do promised[#promised + 1] = line end
  local function record(...) printed[#printed + 1] = table.concat({ ... }, " ") end
  setfenv(assert(loadstring(source)), setmetatable({ print = record }, { __index = _G }))()
  assert(#promised > 0)
  matches(printed, promised)
end

support.run(tests)
