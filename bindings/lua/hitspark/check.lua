-- Checks of Lua values on their way to C. The FFI would cut a fraction off, wrap a large number
-- around and read `true` as 1, all in silence. Each returns its value, and makes no garbage for a good one.
local ffi = require("ffi")

local folder = (...):match(".*%.")
local entries = require(folder .. "entries")
require(folder .. "library") -- For the C types.

local check = {}

local int64, uint64 = ffi.typeof("int64_t"), ffi.typeof("uint64_t")
local handles = {
  mask = ffi.typeof("hitspark_mask*"), model = ffi.typeof("hitspark_model*"), level = ffi.typeof("hitspark_level*"),
}

---@param format string
---@param ... any
local function refuse(format, ...) error("hitspark: " .. format:format(...), 0) end
check.refuse = refuse

---@param name string
---@param value any
---@param wanted string
local function reject(name, value, wanted)
  local shown = type(value) == "string" and ("%q"):format(value:sub(1, 40)) or tostring(value)
  refuse("%s cannot be %s: it must be %s", name, type(value) == "table" and "this table" or shown, wanted)
end
check.reject = reject

---@param value any
---@return boolean
local function is_wide(value)
  return type(value) == "cdata" and (ffi.istype(int64, value) or ffi.istype(uint64, value))
end

---Makes the check for one C type.
---@param least number
---@param limit number The first that is too large: a double cannot hold the last of 64 bits.
---@param range string
---@return fun(name: string, value: any): any
local function whole(least, limit, range)
  local wanted = "a whole number from " .. range
  local most = limit < 2 ^ 64 and 0ULL + limit - 1 or 0ULL - 1
  return function(name, value)
    if type(value) == "number" then
      if value >= least and value < limit and value % 1 == 0 then return value end
    elseif is_wide(value) then
      if value < 0 and value >= least or value >= 0 and value <= most then return value end
    end
    reject(name, value, wanted)
  end
end

check.int32 = whole(-2 ^ 31, 2 ^ 31, "-2^31 to 2^31 - 1")
check.uint32 = whole(0, 2 ^ 32, "0 to 2^32 - 1")
check.int64 = whole(-2 ^ 63, 2 ^ 63, "-2^63 to 2^63 - 1")
check.uint64 = whole(0, 2 ^ 64, "0 to 2^64 - 1")
check.uint16 = whole(0, 2 ^ 16, "0 to 65535")
check.byte = whole(0, 2 ^ 8, "0 to 255")
check.count = whole(0, 2 ^ 31, "0 to 2^31 - 1")

---The library refuses NaN, and what is beyond its limits.
---@param name string
---@param value any
---@return any
function check.number(name, value)
  if type(value) ~= "number" and not is_wide(value) then reject(name, value, "a number") end
  return value
end

---@param entity hitspark.Entity
---@return hitspark.Entity
function check.entity(entity) return check.uint64("entity", entity) end

---@param x number
---@param y number
---@param z number?
---@return number, number, number
function check.place(x, y, z) return check.number("x", x), check.number("y", y), check.number("z", z or 0) end

---@param name string
---@param value any
---@return boolean
function check.boolean(name, value)
  if type(value) ~= "boolean" then reject(name, value, "true or false") end
  return value
end

---@param name string
---@param value any
---@return string
function check.bytes(name, value)
  if type(value) ~= "string" then reject(name, value, "a string") end
  return value
end

---@param name string
---@param value any
---@return string
function check.text(name, value)
  if check.bytes(name, value):find("\0", 1, true) then reject(name, value, "text with no zero byte") end
  return value
end

---@param name string
---@param value any
---@return table
function check.table(name, value)
  if type(value) ~= "table" then reject(name, value, "a table") end
  return value
end

---A table with no holes and no other keys, which `ipairs` would pass over.
---@param name string
---@param value any
---@return any[]
function check.list(name, value)
  if type(value) ~= "table" then reject(name, value, "a list") end
  local count = 0
  for _ in entries(value) do
    count = count + 1
    if value[count] == nil then refuse("%s must be a list, with no holes and no other keys", name) end
  end
  return value
end

---The C object of a mask, a model or a level.
---@param name "mask"|"model"|"level"
---@param value any
---@return any
function check.handle(name, value)
  if type(value) ~= "table" or not ffi.istype(handles[name], value.handle) then
    reject(name, value, "a " .. name .. " object")
  end
  return value.handle
end

return check
