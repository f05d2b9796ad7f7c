-- `pairs`, kept from the compiler. A compiled `pairs` loop can end early in the LuaJIT of Debian 12
-- and others before April 2022 (LuaJIT's bug 827), which would drop a table's fields at random.

---@param values table
---@param key any
---@return any key
---@return any value
local function step(values, key) return next(values, key) end
jit.off(step)

---@generic K, V
---@param values table<K, V>
---@return fun(values: table<K, V>, key: K?): K, V
---@return table<K, V>
return function(values) return step, values end
