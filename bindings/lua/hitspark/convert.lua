-- Lua tables to C structs, and C values to Lua ones.
local bit = require("bit")
local ffi = require("ffi")

local folder = (...):match(".*%.")
local check = require(folder .. "check")
local entries = require(folder .. "entries")
local fields = require(folder .. "fields")

local refuse = check.refuse
local convert = {}

local names, arrays, sets, tuples, scalars = fields.names, fields.arrays, fields.sets, fields.tuples, fields.scalars
local xy, xyz = tuples.origin, tuples.position
convert.names = names

---The shapes that are lists of numbers: their kind, and how many numbers.
local plain_shapes = { box = { 0, 4 }, circle = { 1, 3 }, capsule = { 2, 5 } }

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
  refuse("%s is %s, and must be one of %s", enum:match("[^.]*$"), tostring(name), table.concat(known, ", "))
  return 0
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

---A C array of structs from a list of tables, which lives until the next `begin`.
---@param name string
---@param element string
---@param list any[]
---@param each (fun(name: string, value: any): any)? Converts an item, in place of filling a struct from it.
---@return any items
---@return integer count
local function array_of(name, element, list, each)
  local items = new_array(element, #check.list(name, list))
  for i, item in ipairs(list) do
    if each then
      items[i - 1] = each(name, item)
    elseif element == "hitspark_vec" then
      set_tuple(items[i - 1], name, xyz, item)
    else
      fill(items[i - 1], element, item)
    end
  end
  hold(list)
  return items, #list
end
convert.array_of = array_of

---@param struct any
---@param ctype string
---@param key string
---@param value any
---@return boolean known False for the fields that the binding works out, such as counts and flags.
local function set_field(struct, ctype, key, value)
  local own = ctype .. "." .. key
  local array, tuple, checker = arrays[own] or arrays[key], tuples[own] or tuples[key], scalars[own] or scalars[key]
  if array then
    struct[key], struct[array[2]] = array_of(key, array[1], value, array[3])
  elseif checker then
    struct[key] = hold(checker(key, value))
    if value == 0 and fields.never_zero[key] then check.reject(key, value, fields.never_zero[key]) end
  elseif names[own] or names[key] then
    struct[key] = convert.enum(names[own] and own or key, value)
  elseif sets[key] then
    struct[key] = convert.bits(key, value)
  elseif tuple then
    set_tuple(struct[key], key, tuple, value)
  elseif fields.structs[key] then
    fill(struct[key], fields.structs[key], value)
  else
    return false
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

---@param name string
---@param value hitspark.Place
---@return any
function convert.to_vec(name, value) return (array_of(name, "hitspark_vec", { check.table(name, value) })) end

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
