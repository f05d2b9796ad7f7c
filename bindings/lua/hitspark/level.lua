-- Levels: tiles and solids, built from tables or read from files.
local bit = require("bit")

local folder = (...):match(".*%.")
local check = require(folder .. "check")
local convert = require(folder .. "convert")
local library = require(folder .. "library")
local results = require(folder .. "results")
local shapes = require(folder .. "shapes")

local C, checked = library.C, library.checked
local level = {}

---@class hitspark.Level
---@field handle ffi.cdata*
---@field grid hitspark.TileGrid
---@field notes hitspark.Note[] From loading it.
local Level = {}
Level.__index = Level

---As the level was made. 0 for nothing, and outside the grid.
---@param column integer
---@param row integer
---@return integer
function Level:tile(column, row)
  return C.hitspark_level_tile(self.handle, check.int32("column", column), check.int32("row", row))
end

---16 hexadecimal digits, the same on every machine for levels with the same contents.
---@return string
function Level:fingerprint() return bit.tohex(C.hitspark_level_fingerprint(self.handle), 16) end

---The text of a native level file.
---@return string
function Level:write() return library.written(C.hitspark_level_write, self.handle) end

---@param handle any
---@return hitspark.Level?, string?
local function wrap(handle)
  if handle == nil then return nil, library.failure() end
  local grid = C.hitspark_level_grid(handle)
  return (setmetatable({
    grid = {
      columns = grid.columns, rows = grid.rows, tile_width = grid.tile_width, tile_height = grid.tile_height,
      origin = { x = grid.origin.x, y = grid.origin.y },
    },
    notes = convert.list(C.hitspark_level_notes(handle), results.note),
    handle = library.own(handle, C.hitspark_level_destroy),
  }, Level))
end

---@param handle any
---@return hitspark.Level
local function made(handle) return (assert(wrap(checked(handle)))) end

---@param def hitspark.LevelDef
---@return hitspark.Level
function level.create(def) return made(C.hitspark_level_create(convert.only("hitspark_level_def", def))) end

---`#` is a tile that fills its cell, and `.` or a space is none.
---@param rows string[]
---@param tile_width integer
---@param tile_height integer
---@return hitspark.Level
function level.from_rows(rows, tile_width, tile_height)
  convert.begin()
  local items, count = convert.array_of("rows", "const char*", rows, check.text)
  tile_width, tile_height = check.int32("tile_width", tile_width), check.int32("tile_height", tile_height)
  return made(C.hitspark_level_from_rows(items, count, tile_width, tile_height))
end

---Each solid pixel becomes tile 1, in a grid of single pixels that starts at `left` and `top`.
---@param image hitspark.MaskDef
---@return hitspark.Level
function level.from_image(image) return made(C.hitspark_level_from_image(shapes.image(image))) end

---Reads a Tiled map, a native level or a picture. Returns nil and `file:line: cause` if it cannot.
---@param path string
---@param options hitspark.LoadOptions?
---@return hitspark.Level?, string?
function level.load(path, options)
  return wrap(C.hitspark_level_load(check.text("path", path), convert.only("hitspark_load_options", options)))
end

---The same from a string. A map's tilesets must stand inside it.
---@param bytes string
---@param name string
---@param options hitspark.LoadOptions?
---@return hitspark.Level?, string?
function level.read(bytes, name, options)
  check.bytes("bytes", bytes)
  if name ~= nil then check.text("name", name) end
  return wrap(C.hitspark_level_read(bytes, #bytes, name, convert.only("hitspark_load_options", options)))
end

return level
