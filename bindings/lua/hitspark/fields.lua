-- What each field of a C struct is in Lua. A field is listed by its name, or by `struct.name` where
-- structs give one name different meanings.
local folder = (...):match(".*%.")
local check = require(folder .. "check")
local entries = require(folder .. "entries")

local fields = {}

---The names of each enum, by value.
---@type table<string, table<integer, string>>
fields.names = {
  facing = { [0] = "right", "left" },
  role = { "attack", "body", "guard", "sensor", "push" },
  rules = { [0] = "standard", "openbor3", "openbor4" },
  ground = { [0] = "never", "also", "only" },
  slice_keys = { [0] = "auto", "exact", "hold" },
  pixel_zones = { [0] = "auto", "rectangle", "boxes", "mask" },
  kind = { [0] = "hit", "block", "clash", "touch", "kill", "leave", "hurt", "solid" },
  ["hitspark_attack.solids"] = { [0] = "pass", "stop" },
  axes = { [0] = "x", "xy", "xz" },
  outcome = { [0] = "hit", "block", "clash", "ignore" },
  state = { "invulnerable", "blocking", [4] = "falling", [8] = "blasted", [16] = "lying", [32] = "swept" },
}
fields.names.drawn_facing, fields.names.image_role = fields.names.facing, fields.names.role

---An entity, or something that a query found.
---@param name string
---@param value any
---@return table
local function exception(name, value)
  if type(value) ~= "table" then return { entity = check.uint64(name, value), member = -1 } end
  return { entity = check.uint64(name, value.entity or 0), member = check.int32(name, value.member or -1) }
end

---The fields that point to arrays: their element, the field that counts them, and for an element
---that is not filled from a table of its fields, what checks and converts it.
fields.arrays = {
  zones = { "hitspark_zone", "zone_count" },
  frames = { "hitspark_frame", "frame_count" },
  animations = { "hitspark_animation", "animation_count" },
  attacks = { "hitspark_attack", "attack_count" },
  offense = { "hitspark_factor", "offense_count" },
  defense = { "hitspark_factor", "defense_count" },
  roles = { "hitspark_named_role", "role_count" },
  kinds = { "hitspark_tile_kind", "kind_count" },
  ["hitspark_level_def.solids"] = { "hitspark_solid", "solid_count" },
  ["hitspark_tile_kind.solids"] = { "hitspark_solid", "solid_count" },
  tiles = { "hitspark_tile", "tile_count", check.uint16 },
  solid_layers = { "const char*", "solid_layer_count", check.text },
  except = { "hitspark_found", "except_count", exception },
}

---The fields that are structs.
fields.structs = { grid = "hitspark_tile_grid" }

---The fields that are sets of bits, and how many each has.
fields.sets = { hits = 64, blasted_hits = 64, teams = 64, categories = 32, meets = 32, meets_solids = 32, solids = 32 }

local xy, xyz = { "x", "y" }, { "x", "y", "z" }

---The fields that are a few numbers, and the names of those.
fields.tuples = {
  position = xyz, motion = xyz, launch = xyz, from = xyz, to = xyz, origin = xy, depth = { "back", "front" },
  ["hitspark_solid.position"] = xy,
}

---The check of every other field that a table may set.
---@type table<string, fun(name: string, value: any): any>
fields.scalars = {}
for checker, keys in entries({
  [check.int32] = [[damage chip priority max_targets max_hits group repeat pause immunity weight ticks loop_start
                    loop_end health team width height left top first_frame frame_width frame_height tick_rate
                    columns rows tile_width tile_height]],
  [check.uint32] = "model key",
  [check.int64] = "hitspark_attack.user hitspark_zone.user hitspark_harm.user",
  [check.uint64] = "hitspark_entity_def.user hitspark_solid.user owner ignore attacker",
  [check.byte] = "threshold alpha_threshold",
  [check.number] = "knockdown knockdown_resistance factor angle scale length radius within",
  [check.boolean] = [[blast counter clash unblockable self_destruct no_flash senses_bodies stretches trail
                      reports_leaving flip loop invulnerable blocks_behind own_flashes swept crowd include_dead
                      one_way needs_sight]],
  [check.text] = "name type attack animation hit_flash hit_sound block_flash block_sound user_text game_folder",
}) do
  for key in keys:gmatch("%S+") do fields.scalars[key] = checker end
end

---The fields whose 0 would read in C as left out, and what they must be.
fields.never_zero = {
  tick_rate = "from 1 to 1000", alpha_threshold = "from 1 to 255",
  tile_width = "from 1 to 32000", tile_height = "from 1 to 32000",
}

return fields
