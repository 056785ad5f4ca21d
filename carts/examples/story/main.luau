--!strict
local dialogue = require("@kit/dialogue")
local ease = require("@kit/ease")
local tasks = require("@kit/tasks")

local text = assets.strings("strings.csv")
local box, runner = dialogue.new(), tasks.new()
local moon = { x = 240, y = -40, glow = 0 }

runner:run(function()
	while true do
		tasks.glide(moon, { y = 90 }, 60, ease.bounce)
		box:say(text.greeting, { speaker = text.moon })
		if box:say(text.question, { speaker = text.moon, choices = { text.yes, text.no } }) == 1 then
			tasks.glide(moon, { glow = 30 }, 40, ease.overshoot)
			tasks.wait(60)
		end
		tasks.glide(moon, { y = -40, glow = 0 }, 50, ease.accelerate)
	end
end)

local game = {}

function game.update()
	box:update()
	runner:update()
end

function game.draw()
	gfx.clear(0x181838)
	for star = 1, 60 do
		gfx.pixel(star * star * 37 % 480, star * 53 % 150, 0x9098d8)
	end
	gfx.fill_ellipse(-100, 150, 680, 300, 0x20404a)
	gfx.fill_circle(moon.x, moon.y, 24 + moon.glow, 0xfff4c0, { opacity = 0.2 })
	gfx.fill_circle(moon.x, moon.y, 24, 0xfff4c0)
	box:draw()
end

return game
