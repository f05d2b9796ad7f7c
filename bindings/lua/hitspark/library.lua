-- Finds and loads the shared library, and turns its failures into Lua errors.
local ffi = require("ffi")

local folder = (...):match(".*%.")

-- LuaJIT refuses a second declaration, as when a game reloads its modules.
if not pcall(ffi.typeof, "hitspark_world") then ffi.cdef(require(folder .. "cdef")) end

local path = os.getenv("HITSPARK_LIBRARY") or package.searchpath("libhitspark", package.cpath)
local found, loaded = pcall(ffi.load, path or "hitspark")
if not found then
  error("hitspark: cannot load its shared library. Install it, put it on package.cpath, or set "
    .. "HITSPARK_LIBRARY to its path: " .. tostring(loaded), 0)
end

local library = {}
library.C = loaded ---@type any

---Keeps an object from the collector while a list that it owns is being read.
library.reading = nil ---@type table?

---Why the latest call failed, or nil if it did not.
---@return string?
function library.failure()
  local outcome = library.C.hitspark_last_error()
  return outcome.status ~= 0 and ffi.string(outcome.text) or nil
end

---Passes on the result of the latest call, or raises its error.
---@generic T
---@param result T
---@return T
function library.checked(result)
  local failure = library.failure()
  if failure then error("hitspark: " .. failure, 0) end
  return result
end

---The same, and quicker, for a call that returns a status.
---@param status integer
function library.must(status)
  if status ~= 0 then library.checked(status) end
end

return library
