-- Finds and loads the shared library, and turns its failures into Lua errors.
local ffi = require("ffi")

local folder = (...):match(".*%.")

-- LuaJIT refuses a second declaration, as when a game reloads its modules.
if not pcall(ffi.typeof, "hitspark_world") then ffi.cdef(require(folder .. "cdef")) end

---Windows looks there by itself, and other systems do not.
---@return string?
local function beside_executable()
  if ffi.os == "OSX" then return "@executable_path/libhitspark.dylib" end
  if ffi.os ~= "Linux" then return nil end
  ffi.cdef('ptrdiff_t hitspark_lua_readlink(const char*, char*, size_t) __asm__("readlink");')
  local buffer = ffi.new("char[4096]")
  local length = ffi.C.hitspark_lua_readlink("/proc/self/exe", buffer, ffi.sizeof(buffer))
  return length > 0 and ffi.string(buffer, length):match(".*/") .. "libhitspark.so" or nil
end

local path = os.getenv("HITSPARK_LIBRARY") or package.searchpath("libhitspark", package.cpath)
local first_choice = path or beside_executable()
local found, loaded = pcall(ffi.load, first_choice or "hitspark")
local first_failure = ""
if not found and not path and first_choice then
  first_failure = tostring(loaded) .. "; "
  found, loaded = pcall(ffi.load, "hitspark")
end
if not found then
  error("hitspark: cannot load its shared library. Install it, put it on package.cpath or beside the "
    .. "executable, or set HITSPARK_LIBRARY to its path: " .. first_failure .. tostring(loaded), 0)
end

local library = {}
library.C = loaded ---@type any

---Keeps an object from the collector while a list that it owns is being read.
library.reading = nil ---@type table?

---Hands a C object to the collector. The finalizer refers to the library, which therefore stays
---loaded while any object lives, even if the game forgets these modules.
---@param handle any
---@param destroy function
---@return any
function library.own(handle, destroy)
  return ffi.gc(handle, function(object)
    destroy(object)
    return library
  end)
end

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

---The text from a call that writes a file.
---@param write function
---@param handle any
---@return string
function library.written(write, handle)
  local size = library.checked(write(handle, nil, 0))
  local buffer = ffi.new("char[?]", size)
  library.checked(write(handle, buffer, size))
  return ffi.string(buffer, size - 1)
end

return library
