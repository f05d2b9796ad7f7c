-- Run from the top of the repository, with HITSPARK_LIBRARY set.
package.path = "bindings/lua/?.lua;examples/love/?.lua;" .. package.path
local ffi = require("ffi")
local hs = require("hitspark")

local function read(path)
  local file = assert(io.open(path))
  local text = file:read("*a")
  file:close()
  return text
end

-- Everything in `expected` is in `actual`.
local function matches(actual, expected, path)
  path = path or "the value"
  if type(expected) ~= "table" or type(actual) ~= "table" then
    return assert(actual == expected, ("%s is %s, not %s"):format(path, tostring(actual), tostring(expected)))
  end
  assert(#actual == #expected, ("%s has %d items, not %d"):format(path, #actual, #expected))
  for key, value in pairs(expected) do matches(actual[key], value, path .. "." .. key) end
end

local function raises(words, call, ...)
  local succeeded, message = pcall(call, ...)
  assert(not succeeded and message:find(words, 1, true), ("wanted %q, got %s"):format(words, tostring(message)))
end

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

local tests = {}

function tests.declarations_match_the_headers()
  local lines = {}
  local generate = assert(loadfile("bindings/lua/generate.lua"))
  setfenv(generate, setmetatable({ print = function(line) lines[#lines + 1] = line end }, { __index = _G }))()
  assert(table.concat(lines, "\n") .. "\n" == read("bindings/lua/hitspark/cdef.lua"),
    "cdef.lua is stale: see bindings/lua/generate.lua")
end

function tests.every_function_is_bound()
  local source = read("bindings/lua/hitspark.lua")
  for name in ("crowd library model shapes world"):gmatch("%S+") do
    source = source .. read("bindings/lua/hitspark/" .. name .. ".lua")
  end
  -- Tables stand in for the shape makers, and Lua has no use for slots or buffer sizes.
  local needless = " box circle capsule polygon pixels entity_slot snapshot_bound "
  local count = 0
  for name in require("hitspark.cdef"):gmatch("hitspark_([%w_]+)%(") do
    assert(hs.C["hitspark_" .. name])
    assert(source:find("C%.hitspark_" .. name .. "%f[^%w_]") or needless:find(" " .. name .. " "),
      name .. " is unbound")
    count = count + 1
  end
  assert(count > 70)
end

function tests.names_match_the_enums()
  local prefixes = { facing = "", role = "", kind = "", state = "", rules = "RULES_", ground = "GROUND_",
                     slice_keys = "KEYS_", pixel_zones = "PIXELS_" }
  for enum, prefix in pairs(prefixes) do
    for value, name in pairs(require("hitspark.convert").names[enum]) do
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

local failures = 0
for name, test in pairs(tests) do
  local passed, message = xpcall(test, debug.traceback)
  print(passed and "ok" or "FAILED", name, message or "")
  failures = failures + (passed and 0 or 1)
end
os.exit(failures == 0 and 0 or 1)
