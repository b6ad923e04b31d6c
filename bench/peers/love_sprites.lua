-- 50,000 moving sprites in LÖVE's SpriteBatch, as in native/main.cpp. It prints the median milliseconds for an
-- update and a draw, and for those with the rasterising. `./dev bench native` runs it as a game's main.lua.

local count, frames = 50000, 41
local state = 1

local function below(limit)
  state = (state * 1664525 + 1013904223) % 4294967296
  return math.floor(state / 256) % limit
end

local function median(times)
  table.sort(times)
  return 1000 * times[math.ceil(#times / 2)]
end

function love.run()
  local batch = love.graphics.newSpriteBatch(love.graphics.newImage("dot.png"), count, "stream")
  local target = love.graphics.newCanvas(800, 600)
  local movers = {}
  for i = 1, count do
    local x, y = below(800), below(600)
    movers[i] = { x = x, y = y, across = (below(17) - 8) / 4, down = (below(17) - 8) / 4 }
  end

  local drawn, finished = {}, {}
  for frame = 1, frames do
    local start = love.timer.getTime()
    batch:clear()
    for _, mover in ipairs(movers) do
      mover.x, mover.y = mover.x + mover.across, mover.y + mover.down
      if mover.x < 0 or mover.x > 800 then mover.across = -mover.across end
      if mover.y < 0 or mover.y > 600 then mover.down = -mover.down end
      batch:add(mover.x - 1, mover.y - 1)
    end
    love.graphics.setCanvas(target)
    love.graphics.clear(0, 0, 0, 1)
    love.graphics.draw(batch)
    drawn[frame] = love.timer.getTime() - start
    love.graphics.setCanvas()
    -- Reading a pixel waits for the GPU.
    target:newImageData(1, 1, 0, 0, 1, 1)
    finished[frame] = love.timer.getTime() - start
  end
  print(string.format("%.2f %.2f", median(drawn), median(finished)))
  return function() return 0 end
end
