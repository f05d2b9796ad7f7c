-- Level 2: crowds in FFI arrays, and the pairs between two of them.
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

---How many values of this size an array holds. A pointer does not say.
---@param array any
---@param stride integer
---@return number
local function capacity_of(array, stride)
  return tostring(ffi.typeof(array)):find("%]>$") and ffi.sizeof(array) / stride or math.huge
end

---A column from one field of an FFI array of structs: `field(bullets, "x", "float")`.
---@param structs any
---@param name string
---@param ctype string The field's C type.
---@return hitspark.Field
function crowd.field(structs, name, ctype)
  local offset, stride = ffi.offsetof(structs[0], name), assert(ffi.sizeof(structs[0]))
  if not offset then refuse("the structs have no field %s", name) end
  if offset + ffi.sizeof(ctype) > stride then refuse("the field %s is no %s", name, ctype) end
  return {
    array = structs, offset = offset, stride = stride, element = element_of(ctype) or 0,
    capacity = capacity_of(structs, stride),
  }
end

---Reading a type's name is slow, so each array is described once. The entries leave the array out,
---as it would keep its own key alive.
---@type table<any, {offset: integer, stride: integer, element: integer, capacity: number}>
local described = setmetatable({}, { __mode = "k" })

---@param name string
---@param column any
---@return any array, {offset: integer, stride: integer, element: integer, capacity: number}
local function layout_of(name, column)
  if type(column) == "table" and column.array then return column.array, column end
  if not described[column] then
    local element = type(column) == "cdata" and element_of(column) or 0
    if element == 0 then refuse("%s must come from numbers(), integers() or field(), or be an FFI array", name) end
    local stride = element % 16
    described[column] = { offset = 0, stride = stride, element = element, capacity = capacity_of(column, stride) }
  end
  return column, described[column]
end

---Fills a hitspark_crowd, and lists the arrays that it points to.
---@param struct any
---@param values hitspark.Crowd
---@param other_keys table<string, true>? Keys that are the caller's to read.
---@return any[] arrays
function crowd.fill(struct, values, other_keys)
  local count, arrays = tonumber(check.count("count", check.table("crowd", values).count)), {}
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
      target.stride, target.element = layout.stride, layout.element
      arrays[#arrays + 1] = array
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
  local handle = ffi.gc(checked(C.hitspark_detector_create()), C.hitspark_detector_destroy)
  return setmetatable({ handle = handle, calls = 0 }, Detector)
end

return crowd
