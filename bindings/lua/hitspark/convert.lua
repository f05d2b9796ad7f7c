-- Lua tables to C structs, and C values to Lua ones.
local bit = require("bit")
local ffi = require("ffi")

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

---What the structs of the latest call point to, kept from the collector.
local held = {} ---@type any[]

---@param format string
---@param ... any
local function refuse(format, ...) error("hitspark: " .. format:format(...), 0) end
convert.refuse = refuse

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

---@param enum string
---@param name string
---@return integer
function convert.enum(enum, name)
  for value, candidate in pairs(names[enum]) do
    if candidate == name then return value end
  end
  local known = {} ---@type string[]
  for _, candidate in pairs(names[enum]) do known[#known + 1] = candidate end
  table.sort(known)
  error(("hitspark: %s is %s, and must be one of %s"):format(enum, tostring(name), table.concat(known, ", ")), 0)
end

---@param name string
---@param numbers integer[]
---@return any bits A uint64_t.
function convert.bits(name, numbers)
  if type(numbers) ~= "table" then refuse("%s must be a list of numbers", name) end
  local bits = 0ULL
  for _, number in ipairs(numbers) do
    if number % 1 ~= 0 or number < 0 or number >= sets[name] then
      refuse("%s holds %s, and takes only 0 to %d", name, number, sets[name] - 1)
    end
    bits = bit.bor(bits, bit.lshift(1ULL, number))
  end
  return bits
end

---@param shape any
---@param key string
---@param value any
local function set_shape(shape, key, value)
  if key == "mask" then
    shape.kind, shape.as.mask = 4, hold(value).handle
  elseif key == "polygon" then
    local corners = new_array("hitspark_point", #value)
    for i, corner in ipairs(value) do corners[i - 1] = corner end
    shape.kind, shape.as.polygon.corners, shape.as.polygon.count = 3, corners, #value
  else
    local kind, count = unpack(plain_shapes[key])
    if #value ~= count then refuse("a %s takes %d numbers, not %d", key, count, #value) end
    shape.kind, shape.as[key] = kind, value
  end
end

local fill ---@type fun(struct: any, ctype: string, values: table)

---@param struct any
---@param key string
---@param value any
local function set_field(struct, key, value)
  if names[key] then
    struct[key] = convert.enum(key, value)
  elseif sets[key] then
    struct[key] = convert.bits(key, value)
  elseif arrays[key] then
    local element, count = unpack(arrays[key])
    if next(value) ~= nil and #value == 0 then refuse("%s must be a list", key) end
    local items = new_array(element, #value)
    for i, item in ipairs(value) do fill(items[i - 1], element, item) end
    struct[key], struct[count] = items, #value
  else
    struct[key] = hold(value)
    -- The FFI would cut a fraction off, or wrap a large number around, in silence.
    if type(value) == "number" and tonumber(struct[key]) ~= value then refuse("%s cannot be %s", key, value) end
  end
end

function fill(struct, ctype, values)
  local type_of = ffi.typeof(struct)
  local takes_shape, shapes = ffi.offsetof(type_of, "shape") ~= nil, 0
  for key, value in pairs(values) do
    if takes_shape and (plain_shapes[key] or key == "polygon" or key == "mask") then
      set_shape(struct.shape, key, value)
      shapes = shapes + 1
    elseif type(key) == "string" and ffi.offsetof(type_of, key) then
      set_field(struct, key, value)
      if ffi.offsetof(type_of, "has_" .. key) then struct["has_" .. key] = true end
    else
      refuse("%s has no field %s", ctype:sub(#"hitspark_" + 1), tostring(key))
    end
  end
  if takes_shape and shapes ~= 1 then
    refuse("a %s needs one of box, circle, capsule, polygon and mask", ctype:sub(#"hitspark_" + 1))
  end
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
