local workloads = {}

local function new_batch(count)
	local pixels = love.image.newImageData(16, 16)
	pixels:mapPixel(function(x, y)
		return x / 16, y / 16, 1, (x - 7.5) ^ 2 + (y - 7.5) ^ 2 < 64 and 1 or 0
	end)
	local batch = love.graphics.newSpriteBatch(love.graphics.newImage(pixels), count, "stream")
	return batch, function()
		love.graphics.draw(batch)
	end
end

local function new_balls(count)
	local balls = {}
	for i = 1, count do
		balls[i] =
			{ x = math.random() * 460, y = math.random() * 250, vx = math.random() * 4 - 2, vy = math.random() * 4 - 2 }
	end
	return balls,
		function()
			for i = 1, count do
				local ball = balls[i]
				ball.x, ball.y = ball.x + ball.vx, ball.y + ball.vy
				if ball.x < 0 or ball.x > 464 then
					ball.vx = -ball.vx
				end
				if ball.y < 0 or ball.y > 254 then
					ball.vy = -ball.vy
				end
			end
		end
end

function workloads.sprites(count)
	local batch, present = new_batch(count)
	local balls, move = new_balls(count)
	return function()
		move()
		batch:clear()
		for i = 1, count do
			batch:add(balls[i].x, balls[i].y)
		end
	end,
		present
end

function workloads.turned(count)
	local batch, present = new_batch(count)
	local balls, move = new_balls(count)
	return function(tick)
		move()
		batch:clear()
		for i = 1, count do
			batch:setColor(1, i % 256 / 255, 1)
			batch:add(balls[i].x, balls[i].y, (tick + i) / 50, 1, 1, 8, 8)
		end
	end,
		present
end

function workloads.steering(count)
	local batch, present = new_batch(count)
	return require("steering")(count, batch), present
end

function workloads.text(count)
	return function(tick)
		for i = 1, count do
			love.graphics.print("Score " .. tick * i, i * 37 % 400, i * 11 % 256)
		end
	end
end

function workloads.shapes(count)
	love.graphics.setLineStyle("rough")
	return function(tick)
		for i = 3, count, 3 do
			local x, y = (i * 37 + tick) % 450, i * 11 % 240
			love.graphics.setColor(1, i % 256 / 255, 1)
			love.graphics.rectangle("fill", x, y, 12, 9)
			love.graphics.circle("fill", x, y, 8)
			love.graphics.line(x, y, x + 24, y + i % 24)
		end
	end
end

-- The map's size makes no difference here: only the cells on screen are read.
function workloads.map(side)
	local batch, present = new_batch(4 * 32 * 19)
	local quads, layers = {}, {}
	for layer = 1, 4 do
		quads[layer], layers[layer] = love.graphics.newQuad(0, 0, 16, 16, 16, 16), {}
		for cell = 0, 64 * 64 - 1 do
			layers[layer][cell] = cell % 4 + 1
		end
	end
	return function(tick)
		local left, top = tick * 3 % (side * 16 - 496), tick * 2 % (side * 16 - 288)
		batch:clear()
		for _, cells in ipairs(layers) do
			for row = math.floor(top / 16), math.floor((top + 269) / 16) do
				for column = math.floor(left / 16), math.floor((left + 479) / 16) do
					batch:add(quads[cells[row % 64 * 64 + column % 64]], column * 16 - left, row * 16 - top)
				end
			end
		end
	end,
		present
end

return workloads
