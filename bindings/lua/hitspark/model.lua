-- Models, built from tables or read from files.
local ffi = require("ffi")

local folder = (...):match(".*%.")
local check = require(folder .. "check")
local convert = require(folder .. "convert")
local library = require(folder .. "library")
local results = require(folder .. "results")

local C, checked, must = library.C, library.checked, library.must
local model = {}

---@class hitspark.Model
---@field handle ffi.cdata*
---@field name string
---@field tick_rate integer
---@field rules hitspark.Rules
---@field health integer 0 for none.
---@field animations hitspark.AnimationInfo[]
---@field notes hitspark.Note[] From loading it.
local Model = {}
Model.__index = Model

---The animation of this name, or nil and a message that lists the known names.
---@param name string
---@return hitspark.AnimationInfo?, string?
function Model:animation(name)
  local info = convert.only("hitspark_animation_info")
  local status = C.hitspark_model_find_animation(self.handle, check.text("name", name), info)
  if status ~= 0 then return nil, library.failure() end
  return self.animations[info.index + 1]
end

---The text of a native model file.
---@return string
function Model:write() return library.written(C.hitspark_model_write, self.handle) end

---The zones of a frame of an animation. Events count them from 0, and this list from 1.
---@param animation integer
---@param frame integer
---@return hitspark.ZoneInfo[]
function Model:zones(animation, frame)
  animation, frame = check.int32("animation", animation), check.int32("frame", frame)
  library.reading = self
  return convert.list(checked(C.hitspark_model_zones(self.handle, animation, frame)), results.model_zone)
end

---The attack that a zone's `attack` names, or nil and a message.
---@param name string
---@return hitspark.Attack?, string?
function Model:attack(name)
  local attack = convert.only("hitspark_attack")
  if C.hitspark_model_find_attack(self.handle, check.text("name", name), attack) ~= 0 then
    return nil, library.failure()
  end
  library.reading = self
  return results.attack(attack)
end

---@param handle any
---@param index integer
---@return hitspark.AnimationInfo
local function describe_animation(handle, index)
  local info = convert.only("hitspark_animation_info")
  must(C.hitspark_model_animation(handle, index, info))
  local ticks = {} ---@type integer[]
  for frame = 1, info.frame_count do ticks[frame] = C.hitspark_model_frame_ticks(handle, index, frame - 1) end
  return {
    name = ffi.string(info.name), index = index, first_frame = info.first_frame, ticks = ticks,
    loop = info.loop, loop_start = info.loop_start, loop_end = info.loop_end,
  }
end

---@param handle any
---@return hitspark.Model?, string?
local function wrap(handle)
  if handle == nil then return nil, library.failure() end
  local info = ffi.new("hitspark_model_info") ---@type any
  must(C.hitspark_model_get(handle, info))
  local animations = {} ---@type hitspark.AnimationInfo[]
  for i = 1, info.animation_count do animations[i] = describe_animation(handle, i - 1) end
  local made = setmetatable({
    name = ffi.string(info.name), tick_rate = info.tick_rate, rules = convert.names.rules[info.rules],
    health = info.health, animations = animations,
    notes = convert.list(C.hitspark_model_notes(handle), results.note),
    handle = library.own(handle, C.hitspark_model_destroy),
  }, Model)
  return made
end

---@param def hitspark.ModelDef
---@return hitspark.Model
function model.create(def)
  return (assert(wrap(checked(C.hitspark_model_create(convert.only("hitspark_model_def", def))))))
end

---Reads a file of any format. Returns nil and `file:line: cause` if it cannot.
---@param path string
---@param options hitspark.LoadOptions?
---@return hitspark.Model?, string?
function model.load(path, options)
  return wrap(C.hitspark_model_load(check.text("path", path), convert.only("hitspark_load_options", options)))
end

---The same from a string, such as `love.filesystem.read` gives. The name's extension is a hint.
---@param bytes string
---@param name string
---@param options hitspark.LoadOptions?
---@return hitspark.Model?, string?
function model.read(bytes, name, options)
  check.bytes("bytes", bytes)
  if name ~= nil then check.text("name", name) end
  return wrap(C.hitspark_model_read(bytes, #bytes, name, convert.only("hitspark_load_options", options)))
end

return model
