-- For memory_test.lua. A game forgets its modules, as a hot reload does, and only then is each kind
-- of object collected.
package.path = "bindings/lua/?.lua;" .. package.path

---@type table<string, any>
local made = {}
local function make()
  local hs = require("hitspark")
  made.world, made.detector, made.level = hs.world(), hs.detector(), hs.level({})
  made.mask = hs.mask({ alpha = "a", width = 1, height = 1 })
  made.model = hs.model({ zones = { { box = { 0, 0, 1, 1 } } } })
end

for _ = 1, 3 do
  make()
  for name in pairs(package.loaded) do
    if name:find("^hitspark") then package.loaded[name] = nil end
  end
  collectgarbage()
  assert(#made.world:step() == 0)
  made = {}
  for _ = 1, 3 do collectgarbage() end
end
print("survived")
