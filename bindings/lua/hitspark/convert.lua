-- Lua tables to C structs, and C values to Lua ones.
local bit = require("bit")
local ffi = require("ffi")

local folder = (...):match(".*%.")
local check = require(folder .. "check")
local entries = require(folder .. "entries")

local refuse = check.refuse
local convert = {}

---The names of each enum, by value.
---@type table<string, table<integer, string>>
local names = {
  facing = { [0] = "right", "left" },
  role = { "attack", "body", "guard", "sensor", "push" },
  rules = { [0] = "standard", "openbor3", "openbor4" },
  ground = { [0] = "never", "also", "only" },
  slice_keys = { [0] = "auto", "exact", "hold" },
  pixel_zones = { [0] = "auto", "rectangle", "boxes", "mask" },
  kind = { [0] = "hit", "block", "clash", "touch", "kill" },
  state = { "invulnerable", "blocking", [4] = "falling", [8] = "blasted", [16] = "lying", [32] = "swept" },
}
names.drawn_facing, names.image_role = names.facing, names.role
convert.names = names

---The fields that point to arrays: their struct, and the field that counts them.
local arrays = {
  zones = { "hitspark_zone", "zone_count" },
  frames = { "hitspark_frame", "frame_count" },
  animations = { "hitspark_animation", "animation_count" },
  attacks = { "hitspark_attack", "attack_count" },
  offense = { "hitspark_factor", "offense_count" },
  defense = { "hitspark_factor", "defense_count" },
  roles = { "hitspark_named_role", "role_count" },
}

---The fields that are sets of bits, and how many each has.
local sets = { hits = 64, blasted_hits = 64, teams = 64, categories = 32, meets = 32 }

---The shapes that are lists of numbers: their kind, and how many numbers.
local plain_shapes = { box = { 0, 4 }, circle = { 1, 3 }, capsule = { 2, 5 } }

local xy, xyz = { "x", "y" }, { "x", "y", "z" }

---The fields that are a few numbers, and the names of those.
local tuples = {
  position = xyz, motion = xyz, launch = xyz, from = xyz, to = xyz, origin = xy, depth = { "back", "front" },
}

---The check of every other field that a table may set, by its name or else by `struct.name`.
---@type table<string, fun(name: string, value: any): any>
local scalars = {}
for checker, keys in entries({
  [check.int32] = [[damage chip priority max_targets repeat pause immunity weight ticks loop_start loop_end health
                    team width height left top first_frame frame_width frame_height tick_rate]],
  [check.uint32] = "model key",
  [check.int64] = "hitspark_attack.user",
  [check.uint64] = "hitspark_entity_def.user owner ignore",
  [check.byte] = "threshold",
  [check.number] = "knockdown knockdown_resistance factor angle scale length radius",
  [check.boolean] = [[blast counter clash unblockable self_destruct no_flash senses_bodies stretches flip loop
                      invulnerable blocks_behind own_flashes swept crowd include_dead]],
  [check.text] = "name type attack animation hit_flash hit_sound block_flash block_sound user_text game_folder",
}) do
  for key in keys:gmatch("%S+") do scalars[key] = checker end
end

---What the structs of the latest call point to, kept from the collector.
local held = {} ---@type any[]

---@generic T
---@param value T
---@return T
local function hold(value)
  held[#held + 1] = value
  return value
end
convert.hold = hold

local array_types = {} ---@type table<string, ffi.ctype*>

---@param element string
---@param count integer
---@return any
local function new_array(element, count)
  array_types[element] = array_types[element] or ffi.typeof(element .. "[?]")
  return hold(array_types[element](count))
end
convert.array = new_array

local enum_values = {} ---@type table<string, table<string, integer>>
for enum, members in entries(names) do
  enum_values[enum] = {}
  for value, name in entries(members) do enum_values[enum][name] = value end
end

---@param enum string
---@param name string
---@return integer
function convert.enum(enum, name)
  local value = enum_values[enum][name]
  if value then return value end
  local known = {} ---@type string[]
  for _, candidate in entries(names[enum]) do known[#known + 1] = candidate end
  table.sort(known)
  error(("hitspark: %s is %s, and must be one of %s"):format(enum, tostring(name), table.concat(known, ", ")), 0)
end

---@param name string
---@param numbers integer[]
---@return any bits A uint64_t.
function convert.bits(name, numbers)
  local bits = 0ULL
  for _, number in ipairs(check.list(name, numbers)) do
    if type(number) ~= "number" or number % 1 ~= 0 or number < 0 or number >= sets[name] then
      refuse("%s holds %s, and takes only 0 to %d", name, tostring(number), sets[name] - 1)
    end
    bits = bit.bor(bits, bit.lshift(1ULL, number))
  end
  return bits
end

---Fills a vector, a point or a depth, from a list or by name.
---@param tuple any
---@param name string
---@param parts string[]
---@param value any
local function set_tuple(tuple, name, parts, value)
  if type(value) == "cdata" and ffi.istype(tuple, value) then
    for _, part in ipairs(parts) do tuple[part] = value[part] end
  elseif check.table(name, value)[1] ~= nil then
    local count = #check.list(name, value)
    if count < 2 or count > #parts then
      refuse("%s takes %s numbers, not %d", name, #parts == 2 and "2" or "2 or 3", count)
    end
    for i, number in ipairs(value) do tuple[parts[i]] = check.number(name, number) end
  else
    for part, number in entries(value) do
      if part ~= parts[1] and part ~= parts[2] and part ~= parts[3] then
        refuse("%s has no field %s", name, tostring(part))
      end
      tuple[part] = check.number(name, number)
    end
  end
end

---@param shape any
---@param key string
---@param value any
local function set_shape(shape, key, value)
  if key == "mask" then
    shape.kind, shape.as.mask = 4, check.handle("mask", hold(value))
  elseif key == "polygon" then
    local corners = new_array("hitspark_point", #check.list(key, value))
    for i, corner in ipairs(value) do set_tuple(corners[i - 1], "a corner", xy, corner) end
    shape.kind, shape.as.polygon.corners, shape.as.polygon.count = 3, corners, #value
  else
    local kind, count = unpack(plain_shapes[key])
    if #check.list(key, value) ~= count then refuse("a %s takes %d numbers, not %d", key, count, #value) end
    for _, number in ipairs(value) do check.number(key, number) end
    shape.kind, shape.as[key] = kind, value
  end
end

local fill ---@type fun(struct: any, ctype: string, values: table)

---@param struct any
---@param ctype string
---@param key string
---@param value any
---@return boolean known False for the fields that the binding works out, such as counts and flags.
local function set_field(struct, ctype, key, value)
  if names[key] then
    struct[key] = convert.enum(key, value)
  elseif sets[key] then
    struct[key] = convert.bits(key, value)
  elseif tuples[key] then
    set_tuple(struct[key], key, tuples[key], value)
  elseif arrays[key] then
    local element, count = unpack(arrays[key])
    local items = new_array(element, #check.list(key, value))
    for i, item in ipairs(value) do fill(items[i - 1], element, item) end
    struct[key], struct[count] = items, #value
  else
    local checker = scalars[key] or scalars[ctype .. "." .. key]
    if not checker then return false end
    struct[key] = hold(checker(key, value))
    -- C would read it as left out.
    if key == "tick_rate" and value == 0 then check.reject(key, value, "from 1 to 1000") end
  end
  return true
end

function fill(struct, ctype, values)
  local type_of, name = ffi.typeof(struct), ctype:sub(#"hitspark_" + 1)
  local takes_shape, shapes = ffi.offsetof(type_of, "shape") ~= nil, 0
  for key, value in entries(check.table(name, values)) do
    if takes_shape and (plain_shapes[key] or key == "polygon" or key == "mask") then
      set_shape(struct.shape, key, value)
      shapes = shapes + 1
    elseif type(key) == "string" and ffi.offsetof(type_of, key) and set_field(struct, ctype, key, value) then
      if ffi.offsetof(type_of, "has_" .. key) then struct["has_" .. key] = true end
    else
      refuse("%s has no field %s", name, tostring(key))
    end
  end
  if takes_shape and shapes ~= 1 then refuse("a %s needs one of box, circle, capsule, polygon and mask", name) end
end

---Begins a call, letting go of the structs of the last one.
function convert.begin() held = {} end

---A struct that lives until the next `begin`. An unknown key is an error.
---@param ctype string
---@param values table?
---@return any
function convert.struct(ctype, values)
  local struct = new_array(ctype, 1)[0]
  if values then fill(struct, ctype, values) end
  return struct
end

---The same, for a call that takes only one.
---@param ctype string
---@param values table?
---@return any
function convert.only(ctype, values)
  convert.begin()
  return convert.struct(ctype, values)
end

---@generic T
---@param list any
---@param each fun(item: any): T
---@return T[]
function convert.list(list, each)
  local items = {}
  for i = 1, tonumber(list.count) do items[i] = each(list.items[i - 1]) end
  return items
end

---@param vec any
---@return hitspark.Vec
function convert.vec(vec) return { x = vec.x, y = vec.y, z = vec.z } end

---@param id any
---@return hitspark.Entity?
function convert.entity(id) return id ~= 0 and tonumber(id) or nil end

---For a member's index or a health, where -1 means none.
---@param number integer
---@return integer?
function convert.optional(number) return number >= 0 and number or nil end

return convert
