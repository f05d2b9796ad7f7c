-- The game's say in its hits, levels, and exact maths.
-- Run from the top of the repository, with HITSPARK_LIBRARY set.
package.path = "bindings/lua/?.lua;tests/lua/?.lua;" .. package.path
local hs = require("hitspark")
local support = require("support")

local matches, raises = support.matches, support.raises

local post = hs.model({ health = 100, zones = { { box = { -1, -5, 1, 5 }, user = -7 } } })

---@param attack hitspark.Attack
---@return hitspark.Model
local function hero_with(attack)
  local frames = { { ticks = 5 }, { ticks = 5 } }
  return hs.model({ attacks = { attack }, animations = { { name = "idle", frames = frames } } })
end

---A hero at 0, whose spear reaches a post at 30.
---@param attack hitspark.Attack
---@return hitspark.World, hitspark.Entity, hitspark.Entity
local function stage(attack)
  local world = hs.world()
  local hero = world:spawn({ model = world:add(hero_with(attack)), team = 1 })
  world:set_zones(hero, { { role = "attack", attack = attack.name, box = { 0, 0, 40, 0 } } })
  return world, hero, world:spawn({ model = world:add(post), team = 2, position = { 30, 0 } })
end

local tests = {}

function tests.every_edit_reaches_the_world()
  local world, hero, foe = stage({ name = "jab", damage = 8, group = 3, max_hits = 2 })
  world:seek(hero, 1)
  world:begin_step()[1].outcome = "ignore"
  matches(world:finish_step(), {})
  local hit = table.remove(world:begin_step())
  matches(hit, { outcome = "hit", attacker = hero, target = foe, damage = 8, attack = { group = 3, max_hits = 2 } })
  hit.damage, hit.knockdown, hit.attacker_pause, hit.target_pause, hit.immunity, hit.user = 25, 1, 3, 4, 5, -9
  local events = world:finish_step()
  matches(events, { { health = 75, knockdown = true, user = -9, attacker_frame = 1 } })
  matches({ world:get(hero), world:get(foe) }, { { pause = 3 }, { pause = 4, immunity = 5 } })
  matches(post:zones(events[1].target_animation, events[1].target_frame)[events[1].target_zone + 1].user, -7)
end

function tests.a_model_gives_its_zones_and_attacks()
  local zones = {
    { role = "attack", attack = "whip", polygon = { { 0, 0 }, { 4, 0 }, { 0, 3 } }, depth = { -1, 2 }, trail = true },
    { role = "body", circle = { 1, 2, 3 }, meets = { 1, 4 }, user = 9 },
    { role = "push", box = { 1, 2, 3, 4 }, weight = 0, axes = "xy", meets_solids = {} },
  }
  local model = hs.model({ zones = zones, attacks = { { name = "whip", damage = 4 } } })
  matches(model:zones(0, 0), zones)
  matches(hs.model({ zones = model:zones(0, 0), attacks = { model:attack("whip") } }):write(), model:write())
  matches({ model:attack("kick") }, { nil, 'there is no attack "kick"' })
  raises("no frame 1", model.zones, model, 0, 1)
end

function tests.a_bad_edit_can_be_mended()
  local world, hero = stage({ damage = 8 })
  raises("no begin_step", world.finish_step, world)
  local hit = world:begin_step()[1]
  raises("finish it first", world.step, world)
  raises("can only be read", world.begin_step, world)
  raises("can only be read", world.move, world, hero, 1, 1)
  for _, case in ipairs({
    { "damage", 0.5, "damage cannot be 0.5" }, { "outcome", "parry", "outcome is parry" },
    { "immunity", -1, "proposal 0" }, { "damge", 1, "proposal has no field damge" },
  }) do
    local key, usual = case[1], hit[case[1]]
    hit[key] = case[2]
    raises(case[3], world.finish_step, world)
    hit[key] = usual
  end
  matches(world:finish_step(), { { health = 92 } })
  assert(world:first_error():find("^hitspark_world_finish_step: "))
  world:clear_first_error()
  assert(world:first_error() == nil)
end

function tests.a_reload_gives_new_attacks_and_keeps_the_old()
  local world, hero = stage({ name = "jab", damage = 8 })
  local first = world:step()[1]
  for damage = 1, 5 do
    local fresh = hero_with({ name = "jab", damage = damage })
    assert(world:replace(1, fresh) and world:model(1) == fresh)
    collectgarbage()
    world:new_swing(hero)
    matches(world:step(), { { damage = damage, attack = { damage = damage } } })
  end
  matches(first.attack.damage, 8)
  local replaced, message = world:replace(1, post)
  assert(not replaced and message and world:model(1) ~= post)
end

function tests.harm_trails_and_leaving()
  local world, hero, foe = stage({})
  world:set_zones(hero, {
    { role = "sensor", circle = { 0, 0, 1 }, senses_bodies = true, trail = true, reports_leaving = true },
  })
  world:hurt(foe, { damage = 30, attacker = hero, user = 4 })
  world:set_pause(hero, 9)
  matches(world:step(), { { kind = "hurt", attacker = hero, health = 70, user = 4 } })
  matches(world:get(hero).pause, 8)
  world:move(hero, 60, 0)
  matches(world:step(), { { kind = "touch" }, { kind = "leave", attacker = foe, target = hero } })
end

function tests.queries_filter_and_come_in_batches()
  local world, _, foe = stage({})
  local far = world:spawn({ model = 2, position = { 80, 0 } })
  assert(not world:find_nearest(0, 0, 0, { within = 29 }))
  matches(world:find_nearest(0, 0, 0, { except = world:find_at(30, 0) }), { entity = far })
  matches(world:find_nearest(0, 0, 0, { except = { foe } }), { entity = far })
  local points, rays = { { 80, 0 }, { 50, 0 }, { x = 30 } }, { { to = { 99, 0 } }, { from = { 99, 0 } } }
  matches(world:find_at_each(points), { { entity = far, query = 0 }, { entity = foe, query = 2 } })
  matches(#world:find_nearest_each(points, { within = 5 }), 2)
  matches(#world:find_along_each(rays), 4)
  matches(world:find_first_each(rays), { { entity = foe, normal = { x = -1 } }, { entity = far, normal = { x = 1 } } })
  matches(#world:find_in_each({ { circle = { 0, 0, 9 } }, { circle = { 55, 0, 30 } } }), 2)
  matches(world:find_at_each({}), {})
end

-- One tile, from x = 10 to 20.
local wall = hs.level({
  grid = { columns = 2, rows = 1, tile_width = 10, tile_height = 20, origin = { 0, -10 } }, tiles = { 0, 1 },
  kinds = { { solids = { { box = { 0, 0, 10, 20 }, categories = { 1 }, user = 5 } } } },
  solids = { { circle = { 0, 0, 5 }, position = { 0, 100 } } },
})

function tests.a_shot_stops_at_a_wall()
  local world, hero = stage({ solids = "stop" })
  world:set_level(wall)
  world:set_zones(hero, { { role = "attack", circle = { 0, 0, 0 }, meets_solids = { 1 } } })
  world:set_state(hero, "swept", true)
  world:move(hero, 40, 0)
  local events = world:step()
  matches(events, { { kind = "solid", point = { x = 10 }, normal = { x = -1, y = 0 }, tile = 1, column = 1, row = 0,
                      user = 5, attack = { solids = "stop" } } })
  assert(events[1].target == nil and world:level() == wall)
end

function tests.cover_holds_until_it_is_dug()
  local world = stage({ needs_sight = true })
  world:set_level(wall)
  world:record_normals(true)
  matches(world:step(), {})
  matches(world:find_first({ to = { 40, 0 } }, { solids = { 1 } }).solid, { tile = 1, categories = { 1 }, user = 5 })
  matches(world:find_at(0, 100, 0, { solids = { 0 } }), { { solid = { solid = 0 } } })
  local blast = { circle = { 15, 0, 2 } }
  matches({ world:carve(blast, { 0 }), world:carve(blast), world:tile(1, 0), wall:tile(1, 0) }, { 0, 1, 0, 1 })
  assert(world:step()[1].normal)
  world:set_tile(0, 0, 1)
  matches(world:tile(0, 0), 1)
  raises("tile cannot be 65537", world.set_tile, world, 0, 0, 65537)
  world:set_level(nil)
  matches(world:tile(0, 0), 0)
end

function tests.levels_come_from_rows_images_and_files()
  local drawn = hs.level_from_rows({ ".#", "#" }, 1, 1)
  local painted = hs.level_from_image({ alpha = "\9\200\200\0", width = 2, height = 2, threshold = 128 })
  matches(painted:fingerprint(), drawn:fingerprint())
  matches(assert(hs.read_level(wall:write(), "a.json")):fingerprint(), wall:fingerprint())
  matches(wall.grid, { columns = 2, tile_height = 20, origin = { y = -10 } })
  local map = [[<map orientation="orthogonal" tilewidth="8" tileheight="8"><tileset firstgid="1" tilewidth="8"
    tileheight="8"/><layer name="Ground" width="1" height="1"><data encoding="csv">1</data></layer></map>]]
  matches(assert(hs.read_level(map, "a.tmx", { solid_layers = { "Ground" } })):tile(0, 0), 1)
  assert(not hs.load_level("nowhere.tmx"))
end

function tests.a_picture_takes_a_threshold()
  -- Two pixels, with opacities of 9 and 200.
  local hex = "89504e470d0a1a0a0000000d49484452000000020000000108040000005e2bb7010000000d49"
    .. "444154789c6360e06438010000e800d2226fff1d0000000049454e44ae426082"
  local png = hex:gsub("..", function(byte) return string.char(tonumber(byte, 16)) end)
  matches(assert(hs.read_level(png, "a.png")):tile(0, 0), 1)
  matches(assert(hs.read_level(png, "a.png", { alpha_threshold = 128 })):tile(0, 0), 0)
  raises("alpha_threshold cannot be 0", hs.read_model, png, "a.png", { alpha_threshold = 0 })
end

function tests.maths_and_normals()
  matches({ hs.sqrt(2), hs.sin(30, 100), hs.cos(180), hs.atan2(1, -1), hs.mul_div(4e6, 4e6, 8e6) },
    { 362 / 256, 50, -1, 135, 2e6 })
  raises("no square root", hs.sqrt, -1)
  local ball, block = { circle = { 9, 0, 4 } }, { box = { 10, -50, 90, 50 } }
  matches(hs.separation(ball, block), { normal = { x = -1, y = 0 }, depth = 3 })
  assert(not hs.separation({ circle = { 0, 0, 4 } }, block))
  matches(hs.contact_normal(block, ball), { x = 1 })
  local up = assert(hs.sweep_normal({ circle = { 50, 100, 4 }, motion = { 0, 200 } }, block))
  matches({ hs.normal_dot(up, { 3, 4 }), hs.normal_reflect(up, { 3, 4 }), hs.normal_times(up, 9) },
    { -4, { x = 3, y = -4 }, { x = 0, y = -9 } })
end

support.run(tests)
