-- Prints hitspark/cdef.lua, made from the C headers. From the top of the repository:
--   luajit bindings/lua/generate.lua > bindings/lua/hitspark/cdef.lua

local seen = {} ---@type table<string, true>

---Prints a header's declarations, after those of the headers that it includes.
---@param name string
local function declare(name)
  if seen[name] then return end
  seen[name] = true
  local file = assert(io.open("include/" .. name))
  local text = file:read("*a"):gsub("\r", ""):gsub("\\\n", "")
  file:close()
  for included in text:gmatch("\n#include <(hitspark/[^>]+)>") do declare(included) end

  text = text:gsub("//[^\n]*", ""):gsub("\n#[^\n]*", ""):gsub("HITSPARK_API ", "")
  local line, depth = "", 0
  for word in text:gmatch("%S+") do
    if #line + #word >= 110 then
      print(line)
      line = " "
    end
    line = line == "" and word or line .. " " .. word
    depth = depth + (word:find("{") and 1 or 0) - (word:find("}") and 1 or 0)
    if depth == 0 and word:find(";$") then
      print(line)
      line = ""
    end
  end
end

print("-- Made from the C headers by bindings/lua/generate.lua. Do not edit.")
print("return [[")
declare("hitspark/hitspark.h")
print("]]")
