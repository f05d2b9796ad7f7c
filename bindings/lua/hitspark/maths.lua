-- Maths that gives the same result on every machine. Arguments and results are rounded to 1/256.
local folder = (...):match(".*%.")
local check = require(folder .. "check")
local convert = require(folder .. "convert")
local library = require(folder .. "library")

local C, checked, number = library.C, library.checked, check.number
local maths = {}

---`a * b / c` with one rounding.
---@param a number
---@param b number
---@param c number
---@return number
function maths.mul_div(a, b, c) return checked(C.hitspark_mul_div(number("a", a), number("b", b), number("c", c))) end

---@param value number
---@return number
function maths.sqrt(value) return checked(C.hitspark_sqrt(number("value", value))) end

---`length` times the sine, rounded once.
---@param degrees number
---@param length number? By default 1.
---@return number
function maths.sin(degrees, length)
  return checked(C.hitspark_sin(number("degrees", degrees), number("length", length or 1)))
end

---`length` times the cosine, rounded once.
---@param degrees number
---@param length number? By default 1.
---@return number
function maths.cos(degrees, length)
  return checked(C.hitspark_cos(number("degrees", degrees), number("length", length or 1)))
end

---The angle of (x, y) in degrees, clockwise on screen from +x, from -180 to 180.
---@param y number
---@param x number
---@return number
function maths.atan2(y, x) return checked(C.hitspark_atan2(number("y", y), number("x", x))) end

---@param normal hitspark.Place
---@return any
local function begin_with(normal)
  convert.begin()
  return convert.to_vec("normal", normal)
end

---How far `motion` goes along the normal: negative for a motion into the surface.
---@param normal hitspark.Place
---@param motion hitspark.Place
---@return number
function maths.normal_dot(normal, motion)
  return checked(C.hitspark_normal_dot(begin_with(normal), convert.to_vec("motion", motion)))
end

---`motion` after a bounce.
---@param normal hitspark.Place
---@param motion hitspark.Place
---@return hitspark.Vec
function maths.normal_reflect(normal, motion)
  return convert.vec(checked(C.hitspark_normal_reflect(begin_with(normal), convert.to_vec("motion", motion))))
end

---A displacement of this length along the normal.
---@param normal hitspark.Place
---@param length number
---@return hitspark.Vec
function maths.normal_times(normal, length)
  return convert.vec(checked(C.hitspark_normal_times(begin_with(normal), number("length", length))))
end

return maths
