-- Crowds in FFI arrays, and the pairs between two of them.
local ffi = require("ffi")

local folder = (...):match(".*%.")
local check = require(folder .. "check")
local convert = require(folder .. "convert")
local entries = require(folder .. "entries")
local library = require(folder .. "library")

local C, checked, refuse = library.C, library.checked, check.refuse
local crowd = {}

---By the names that LuaJIT prints.
---@type table<string, integer>
local elements = {
  float = C.HITSPARK_FLOAT, double = C.HITSPARK_DOUBLE,
  bool = C.HITSPARK_UINT8, char = C.HITSPARK_UINT8, short = C.HITSPARK_UINT16, int = C.HITSPARK_UINT32,
}

---A column of doubles, indexed from 0.
---@param capacity integer
---@return hitspark.Array
function crowd.numbers(capacity)
  return ffi.new("double[?]", check.count("capacity", capacity)) --[[@as hitspark.Array]]
end

---A column of unsigned 32-bit integers, indexed from 0.
---@param capacity integer
---@return hitspark.Array
function crowd.integers(capacity)
  return ffi.new("uint32_t[?]", check.count("capacity", capacity)) --[[@as hitspark.Array]]
end

---@param ctype any
---@return integer? element
local function element_of(ctype)
  local name = tostring(ffi.typeof(ctype)):gsub("const ", ""):gsub("unsigned ", "")
  return elements[name:match("^ctype<(%w+)")]
end

---An array of values, or a pointer to them: neither a lone number nor an array of pointers.
---@param column any
---@return boolean
local function holds_values(column)
  if type(column) ~= "cdata" then return false end
  local name = tostring(ffi.typeof(column))
  local _, pointers = name:gsub("%*", "")
  return pointers + (name:find("%]>$") and 1 or 0) == 1
end

---@class hitspark.Layout
---@field offset integer
---@field stride integer
---@field element integer
---@field capacity number How many values it holds. A pointer does not say.
---@field borrowed boolean It is a pointer or a reference, which does not keep its memory alive.
---@field owner? any What does.

---@param array any
---@param offset integer
---@param stride integer
---@param element integer
---@return hitspark.Layout
local function describe(array, offset, stride, element)
  local name = tostring(ffi.typeof(array))
  local size = name:find("%]>$") and ffi.sizeof(array) or math.huge
  return {
    offset = offset, stride = stride, element = element, capacity = size / stride,
    borrowed = name:find("[*&]") ~= nil,
  }
end

---A column from one field of an FFI array of structs: `field(bullets, "x", "float")`.
---@param structs any
---@param name string
---@param ctype string The field's C type.
---@param owner any? As for `column`, if `structs` is a pointer or a reference.
---@return hitspark.Field
function crowd.field(structs, name, ctype, owner)
  local offset, stride = ffi.offsetof(structs[0], name), assert(ffi.sizeof(structs[0]))
  if not offset then refuse("the structs have no field %s", name) end
  if offset + ffi.sizeof(ctype) > stride then refuse("the field %s is no %s", name, ctype) end
  local field = describe(structs, offset, stride, element_of(ctype) or 0) --[[@as hitspark.Field]]
  field.array, field.owner = structs, owner
  return field
end

---A pointer or a reference, such as `pool.x`, with the object that owns its memory. A world then
---reads it in place.
---@param values any
---@param owner any
---@return hitspark.Field
function crowd.column(values, owner)
  local element = holds_values(values) and element_of(values) or 0
  if element == 0 then check.reject("values", values, "an FFI array or a pointer") end
  if owner == nil then check.reject("owner", owner, "the object that holds the memory") end
  local field = describe(values, 0, element % 16, element) --[[@as hitspark.Field]]
  field.array, field.owner = values, owner
  return field
end

---Reading a type's name is slow, so each array is described once. The entries leave the array out,
---as it would keep its own key alive.
---@type table<any, hitspark.Layout>
local described = setmetatable({}, { __mode = "k" })

---@param name string
---@param column any
---@return any array, hitspark.Layout
local function layout_of(name, column)
  if type(column) == "table" and column.array then return column.array, column end
  if not described[column] then
    local element = holds_values(column) and element_of(column) or 0
    if element == 0 then refuse("%s must come from numbers(), integers() or field(), or be an FFI array", name) end
    described[column] = describe(column, 0, element % 16, element)
  end
  return column, described[column]
end

local bytes = ffi.typeof("char[?]")
local max_members = 16000000

---@param first any
---@param count integer
---@param layout hitspark.Layout
---@return any
local function copy_of(first, count, layout)
  local size = (count - 1) * layout.stride + layout.element % 16
  local copy = bytes(size)
  ffi.copy(copy, first, size)
  return copy
end

---Fills a hitspark_crowd, and lists the arrays that it points to.
---@param struct any
---@param values hitspark.Crowd
---@param other_keys table<string, true>? Keys that are the caller's to read.
---@param kept boolean? They are read after this call, so any that cannot be kept alive is copied.
---@return any[] arrays
function crowd.fill(struct, values, other_keys, kept)
  local count, arrays = tonumber(check.count("count", check.table("crowd", values).count)), {}
  if count > max_members then refuse("a crowd has at most %d members", max_members) end
  struct.count = count
  for name, column in entries(values) do
    if name ~= "count" and not (other_keys and other_keys[name]) then
      if type(name) ~= "string" or name == "reserved" or not ffi.offsetof(struct, name) then
        refuse("a crowd has no column %s", tostring(name))
      end
      local array, layout = layout_of(name, column)
      if count > layout.capacity then refuse("%s holds %d values, but count is %d", name, layout.capacity, count) end
      local target = struct[name]
      target.data = ffi.cast("const char*", array) + layout.offset
      if layout.borrowed and array == nil then
        target.data = nil
      elseif layout.borrowed and kept and count > 0 and not layout.owner then
        array = copy_of(target.data, count --[[@as integer]], layout)
        target.data = array
      end
      target.stride, target.element = layout.stride, layout.element
      arrays[#arrays + 1] = array
      arrays[#arrays + 1] = layout.owner
    end
  end
  return convert.hold(arrays)
end

---@class hitspark.Detector
---@field handle ffi.cdata*
---@field private calls integer
local Detector = {}
Detector.__index = Detector

local side_keys = { model = true, role = true }

---@param values hitspark.Side
---@return any
local function side(values)
  local struct = convert.struct("hitspark_side", { role = check.table("crowd", values).role })
  struct.model = check.handle("model", convert.hold(values.model))
  crowd.fill(struct.crowd, values, side_keys)
  return struct
end

---Iterates over the touching pairs, in order, and makes no garbage for each. Indices count from 0.
---@param attackers hitspark.Side
---@param targets hitspark.Side
---@return fun(): attacker: integer?, target: integer, attack_zone: integer, target_zone: integer, time: integer
function Detector:pairs(attackers, targets)
  convert.begin()
  self.calls = self.calls + 1
  local list = checked(C.hitspark_detect(self.handle, side(attackers), side(targets)))
  local call, items, count, at = self.calls, list.items, tonumber(list.count), 0
  return function()
    if at == count then return nil, 0, 0, 0, 0 end
    if call ~= self.calls then refuse("the detector was used again inside its own loop") end
    local pair = items[at]
    at = at + 1
    return pair.attacker, pair.target, pair.attack_zone, pair.target_zone, pair.time
  end
end

---@return hitspark.Detector
function crowd.detector()
  local handle = library.own(checked(C.hitspark_detector_create()), C.hitspark_detector_destroy)
  return setmetatable({ handle = handle, calls = 0 }, Detector)
end

return crowd
