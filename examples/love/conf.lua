-- Run from a checkout, the game uses the binding and the library that lie there. A game of your own
-- would keep hitspark.lua, the hitspark folder and the library beside its main.lua.
local checkout = love.filesystem.getSource() .. "/../.."
package.path = checkout .. "/bindings/lua/?.lua;" .. package.path
package.cpath = checkout .. "/build/lib/?.so;" .. package.cpath

---@param settings table
function love.conf(settings)
  settings.window.title = "hitspark: ring"
  settings.window.width, settings.window.height = 640, 640
  settings.modules.audio, settings.modules.physics = false, false
end
