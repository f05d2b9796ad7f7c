-- Just enough of a test framework for Lua.
local entries = require("hitspark.entries")

---@param path string
---@return string
local function read(path)
  local file = assert(io.open(path))
  local text = file:read("*a")
  file:close()
  return text
end

---Everything in `expected` is in `actual`.
---@param actual any
---@param expected any
---@param path string?
local function matches(actual, expected, path)
  path = path or "the value"
  if type(expected) ~= "table" or type(actual) ~= "table" then
    return assert(actual == expected, ("%s is %s, not %s"):format(path, tostring(actual), tostring(expected)))
  end
  assert(#actual == #expected, ("%s has %d items, not %d"):format(path, #actual, #expected))
  for key, value in entries(expected) do matches(actual[key], value, path .. "." .. key) end
end

---@param words string
---@param call function
---@param ... any
local function raises(words, call, ...)
  local succeeded, message = pcall(call, ...)
  assert(not succeeded and message:find(words, 1, true), ("wanted %q, got %s"):format(words, tostring(message)))
end

---Runs them all, and exits.
---@param tests table<string, function>
local function run(tests)
  local failures = 0
  for name, test in entries(tests) do
    local passed, message = xpcall(test, debug.traceback)
    print(passed and "ok" or "FAILED", name, message or "")
    failures = failures + (passed and 0 or 1)
  end
  os.exit(failures == 0 and 0 or 1)
end

return { read = read, matches = matches, raises = raises, run = run }
