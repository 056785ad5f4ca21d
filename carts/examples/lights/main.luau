--!strict
local trees: { Point } = {}
local random = world.random(3)
for index = 1, 50 do
	trees[index] = { x = random:integer(0, 480), y = random:integer(30, 270) }
end
local x, y = 240, 150

local function lamp(lamp_x: number, lamp_y: number, color: number)
	for radius = 30, 90, 20 do
		gfx.fill_circle(lamp_x, lamp_y, radius, color, { blend = "add", opacity = 0.25 })
	end
end

local game = {}

function game.update()
	local across, down = input.direction()
	x, y = x + 2 * across, y + 2 * down
end

function game.draw()
	local time = console.tick() / 60
	gfx.clear(0x7ad050)
	for _, tree in trees do
		gfx.order(0, tree.y)
		gfx.fill_rect(tree.x - 2, tree.y - 8, 5, 8, 0x70443c)
		gfx.fill_triangle(tree.x - 13, tree.y - 8, tree.x + 13, tree.y - 8, tree.x, tree.y - 40, 0x2a7448)
	end
	gfx.order(0, y)
	gfx.fill_circle(x, y - 6, 6, 0xfff4e0)
	gfx.flatten()

	gfx.begin_layer()
	gfx.clear(0x202848)
	lamp(x, y, 0xffd090)
	lamp(240 + 170 * math.cos(time), 135 + 80 * math.sin(time * 1.3), 0x6090ff)
	gfx.end_layer({ blend = "multiply" })

	if input.held("a") then
		local offsets: { number } = {}
		for line = 1, 45 do
			offsets[line] = 5 * math.sin(line * 2 * math.pi / 45 + time * 6)
		end
		gfx.shift_rows(offsets)
	elseif input.held("b") then
		gfx.mosaic(6)
	end
	gfx.text("[a] Ripple   [b] Mosaic", 6, 4, { markup = true, outline = 0x000000 })
end

return game
