--!strict
local GRASS, EARTH = 0x7ad050, 0xa06a48

local land = gfx.new_image(240, 136)
for x = 0, 239 do
	local top = 80 + 40 * world.noise(x / 60, 0, { seed = 4, octaves = 3 })
	land:fill_rect(x, top, 1, 136, EARTH)
	land:fill_rect(x, top, 1, 3, GRASS)
end
local far_hills = land:recolor({ [GRASS] = 0x90d0e0, [EARTH] = 0x68b0c8 })
local x, y = 120, 0

local game = {}

function game.update()
	x = math.clamp(x + input.direction(), 0, 239)
	local _, opacity = land:get(x, y)
	y = if opacity > 0 or y >= 135 then y else y + 1
	while select(2, land:get(x, y - 1)) > 0 do
		y -= 1
	end
	if input.pressed("a") then
		land:fill_circle(x, y, 9, 0x000000, 0)
	end
end

function game.draw()
	gfx.clear(0x78c0f0)
	gfx.sprite(far_hills, 0, -20, { flip_x = true })
	gfx.sprite(land, 0, 0)
	gfx.fill_circle(x, y - 4, 3, 0xe0504a)
	gfx.text("[left][right] Roll   [a] Dig", 4, 4, { font = "small", markup = true, outline = 0x1d1730 })
end

return game
