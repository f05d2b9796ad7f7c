-- The rules of the game, with no drawing and no hit code. A ship shoots up at a core, which hides in
-- a broken ring and sprays bullets.
local hs = require("hitspark")

local size, ring_size, most_bullets = 640, 192, 2000
local players, enemies = 1, 2

---The opacity of each pixel of a ring with three gaps.
---@return string
local function ring_alpha()
  local pixels = {} ---@type string[]
  for i = 0, ring_size ^ 2 - 1 do
    local x, y = i % ring_size - ring_size / 2 + 0.5, math.floor(i / ring_size) - ring_size / 2 + 0.5
    local radius, angle = math.sqrt(x * x + y * y), math.atan2(x, y)
    local solid = radius < 90 + 5 * math.cos(15 * angle) and radius > 72 and math.cos(3 * angle) < 0.8
    pixels[i + 1] = solid and "\255" or "\0"
  end
  return table.concat(pixels)
end

local ring = { alpha = ring_alpha(), width = ring_size, height = ring_size, left = -96, top = -96 }

local models = {
  ship = hs.model({
    health = 20,
    zones = { { role = "body", circle = { 0, 0, 2 } }, { role = "sensor", circle = { 0, 0, 22 } } },
  }),
  core = hs.model({
    health = 150,
    zones = { { role = "body", circle = { 0, 0, 26 } }, { role = "guard", mask = hs.mask(ring) } },
  }),
  shot = hs.model({
    attacks = { { damage = 1, self_destruct = true } },
    zones = { { role = "attack", capsule = { 0, 0, 0, 14, 2 } } },
  }),
  bullet = hs.model({
    attacks = { { damage = 1, immunity = 30 } },
    zones = { { role = "attack", circle = { 0, 0, 4 } } },
  }),
}

---@class Game
---@field world hitspark.World
---@field shot_model integer
---@field ship hitspark.Entity
---@field core hitspark.Entity
---@field swarm hitspark.Entity Stands for all of `bullets`.
---@field bullets {count: integer, x: hitspark.Array, y: hitspark.Array, key: hitspark.Array}
---@field vx hitspark.Array
---@field vy hitspark.Array
---@field fired integer
---@field shots hitspark.Entity[]
---@field score table<string, integer> The events so far, by kind.
local Game = { size = size, ring = ring }
Game.__index = Game

---@return Game
function Game.new()
  local world = hs.world()
  world:record_zones(true)
  local core = world:spawn({ model = world:add(models.core), team = enemies, position = { size / 2, 180 } })
  return setmetatable({
    world = world,
    core = core,
    ship = world:spawn({ model = world:add(models.ship), team = players, position = { size / 2, 540 } }),
    swarm = world:spawn({ model = world:add(models.bullet), team = enemies, crowd = true }),
    shot_model = world:add(models.shot),
    bullets = {
      count = 0, x = hs.numbers(most_bullets), y = hs.numbers(most_bullets), key = hs.integers(most_bullets),
    },
    vx = hs.numbers(most_bullets),
    vy = hs.numbers(most_bullets),
    fired = 0,
    shots = {},
    score = { hit = 0, block = 0, touch = 0, kill = 0 },
  }, Game)
end

---@param entity hitspark.Entity
---@return number x, number y
function Game:position(entity)
  local position = assert(self.world:get(entity)).position
  return position.x, position.y
end

---@private
---@param tick number
function Game:move_bullets(tick)
  local bullets, vx, vy = self.bullets, self.vx, self.vy
  local x, y, key = bullets.x, bullets.y, bullets.key
  for i = bullets.count - 1, 0, -1 do
    x[i], y[i] = x[i] + vx[i], y[i] + vy[i]
    if math.max(math.abs(x[i] - size / 2), math.abs(y[i] - size / 2)) > size / 2 + 8 then
      local last = bullets.count - 1
      x[i], y[i], vx[i], vy[i], key[i], bullets.count = x[last], y[last], vx[last], vy[last], key[last], last
    end
  end
  if tick % 6 ~= 0 or not self.world:alive(self.core) then return end
  for arm = 1, math.min(7, most_bullets - bullets.count) do
    local i, angle = bullets.count, tick * 0.017 + arm * 2 * math.pi / 7
    x[i], y[i] = self:position(self.core)
    -- The key follows a bullet as the arrays are reordered, so that it grazes only once.
    vx[i], vy[i], key[i] = 1.8 * math.cos(angle), 1.8 * math.sin(angle), self.fired
    bullets.count, self.fired = i + 1, self.fired + 1
  end
end

---@private
function Game:move_shots()
  local flying = {} ---@type hitspark.Entity[]
  for _, shot in ipairs(self.shots) do
    if self.world:alive(shot) then
      local x, y = self:position(shot)
      -- They jump further than the ring is thick, but are swept, and so cannot pass through it.
      self.world:move(shot, x, y - 40)
      if y < 0 then self.world:remove(shot) else table.insert(flying, shot) end
    end
  end
  self.shots = flying
end

---One tick.
---@param dx number From -1 to 1.
---@param dy number
---@param fire boolean
---@return hitspark.Event[]
function Game:step(dx, dy, fire)
  local world, tick = self.world, self.world:tick()
  world:move(self.core, size / 2 + 150 * math.sin(tick / 120), 180)
  self:move_bullets(tick)
  self:move_shots()
  if world:alive(self.ship) then
    local x, y = self:position(self.ship)
    world:move(self.ship, math.max(12, math.min(size - 12, x + 3 * dx)), math.max(12, math.min(size - 12, y + 3 * dy)))
    if fire and tick % 5 == 0 then
      local shot = world:spawn({ model = self.shot_model, team = players, position = { x, y - 24 }, swept = true })
      table.insert(self.shots, shot)
    end
  end

  world:set_crowd(self.swarm, self.bullets)
  local events = world:step()
  for _, event in ipairs(events) do
    local spent_shot = event.kind == "kill" and event.target == event.attacker
    if not spent_shot then self.score[event.kind] = (self.score[event.kind] or 0) + 1 end
  end
  return events
end

---Chases the core, firing.
---@return number dx, number dy, boolean fire
function Game:autopilot()
  return math.max(-1, math.min(1, (self:position(self.core) - self:position(self.ship)) / 40)), 0, true
end

return Game
