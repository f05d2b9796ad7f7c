-- Input and drawing. Run it with `./dev play love`; add `--ticks N` to let it play itself and quit.
local Game = require("game")

local graphics = love.graphics
local colors = {
  hit = { 1, 0.85, 0.3 }, block = { 0.55, 0.8, 1 }, touch = { 0.5, 1, 0.7 }, kill = { 1, 1, 1 },
  attack = { 1, 0.3, 0.3 }, body = { 0.3, 1, 0.4 }, guard = { 0.4, 0.7, 1 }, sensor = { 1, 1, 0.4 },
}

local game = Game.new()
local sparks = {} ---@type {event: hitspark.Event, born: number}[]
local overlay, unplayed_seconds = false, 0
local autoplay_ticks ---@type number?
local ring_image ---@type any

---@param arguments string[]
function love.load(arguments)
  autoplay_ticks = arguments[1] == "--ticks" and assert(tonumber(arguments[2]), "--ticks needs a number") or nil
  local ring = Game.ring
  local rgba = ring.alpha:gsub(".", "\255\255\255%0")
  ring_image = graphics.newImage(love.image.newImageData(ring.width, ring.height, "rgba8", rgba))
  graphics.setBackgroundColor(0.05, 0.05, 0.11)
end

---@param key string
function love.keypressed(key)
  if key == "tab" then overlay = not overlay end
  if key == "r" then game, sparks = Game.new(), {} end
  if key == "escape" then love.event.quit() end
end

---@return number dx, number dy, boolean fire
local function controls()
  if autoplay_ticks then return game:autopilot() end
  local down = love.keyboard.isDown
  return (down("right") and 1 or 0) - (down("left") and 1 or 0), (down("down") and 1 or 0) - (down("up") and 1 or 0),
    down("space")
end

---@param seconds number
function love.update(seconds)
  unplayed_seconds = autoplay_ticks and 1 or math.min(unplayed_seconds + seconds, 0.25)
  while unplayed_seconds >= 1 / 60 and game.world:tick() ~= autoplay_ticks do
    unplayed_seconds = unplayed_seconds - 1 / 60
    for _, event in ipairs(game:step(controls())) do
      if event.kind ~= "kill" or event.target ~= event.attacker then
        table.insert(sparks, { event = event, born = game.world:tick() })
      end
    end
  end
  while sparks[1] and game.world:tick() - sparks[1].born >= 18 do table.remove(sparks, 1) end
  if game.world:tick() == autoplay_ticks then
    print(("hits: %d\nblocks: %d\ngrazes: %d"):format(game.score.hit, game.score.block, game.score.touch))
    love.event.quit()
  end
end

local function draw_fighters()
  if game.world:alive(game.core) then
    local x, y = game:position(game.core)
    graphics.setColor(0.36, 0.44, 0.66)
    graphics.draw(ring_image, math.floor(x + 0.5) + Game.ring.left, y + Game.ring.top)
    graphics.setColor(0.75, 0.2, 0.45)
    graphics.circle("fill", x, y, 26)
    graphics.setColor(1, 0.8, 0.85)
    graphics.circle("fill", x, y, 11)
  end
  local ship = assert(game.world:get(game.ship))
  if not ship.dead and ship.immunity % 8 < 5 then
    local x, y = ship.position.x, ship.position.y
    graphics.setColor(0.3, 0.75, 0.9)
    graphics.polygon("fill", x, y - 16, x + 12, y + 11, x, y + 6, x - 12, y + 11)
    graphics.setColor(1, 1, 1)
    graphics.circle("fill", x, y, 2.5)
  end
end

local function draw_missiles()
  graphics.setColor(1, 0.55, 0.7)
  for i = 0, game.bullets.count - 1 do graphics.circle("fill", game.bullets.x[i], game.bullets.y[i], 4, 12) end
  graphics.setColor(0.7, 1, 1)
  for _, shot in ipairs(game.shots) do
    if game.world:alive(shot) then
      local x, y = game:position(shot)
      graphics.rectangle("fill", x - 2, y - 2, 4, 18, 2)
    end
  end
end

local function draw_sparks()
  for _, spark in ipairs(sparks) do
    local age, at, color = (game.world:tick() - spark.born) / 18, spark.event.point, colors[spark.event.kind]
    graphics.setColor(color[1], color[2], color[3], 1 - age)
    graphics.circle("line", at.x, at.y, 3 + age * (spark.event.kind == "kill" and 120 or 14))
  end
end

local function draw_zones()
  for _, zone in ipairs(game.world:zones()) do
    local circle, capsule, bounds = zone.circle, zone.capsule, zone.mask_bounds
    graphics.setColor(colors[zone.role])
    if circle then graphics.circle("line", circle[1], circle[2], circle[3]) end
    if capsule then graphics.line(capsule[1], capsule[2], capsule[3] - zone.motion.x, capsule[4] - zone.motion.y) end
    if bounds then graphics.rectangle("line", bounds[1], bounds[2], bounds[3] - bounds[1], bounds[4] - bounds[2]) end
  end
end

---@param entity hitspark.Entity
---@param label string
---@param y number
local function draw_health(entity, label, y)
  local info = assert(game.world:get(entity))
  graphics.print(label, 12, y - 3)
  graphics.rectangle("line", 50, y, 160, 8)
  graphics.rectangle("fill", 50, y, 160 * info.health / info.full_health, 8)
end

function love.draw()
  draw_missiles()
  draw_fighters()
  draw_sparks()
  if overlay then draw_zones() end

  graphics.setColor(0.02, 0.02, 0.05, 0.85)
  graphics.rectangle("fill", 0, 0, Game.size, 44)
  graphics.setColor(0.9, 0.9, 1)
  draw_health(game.core, "core", 10)
  draw_health(game.ship, "ship", 27)
  graphics.printf(("bullets %d   grazes %d\narrows move   space fires   tab shows zones   r restarts")
    :format(game.bullets.count, game.score.touch), 0, 7, Game.size - 12, "right")
  local ending = not game.world:alive(game.core) and "The core is destroyed."
    or not game.world:alive(game.ship) and "Your ship is lost."
  if ending then graphics.printf(ending .. " Press r.", 0, Game.size / 2, Game.size, "center") end
end
