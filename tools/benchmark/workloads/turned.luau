--!strict
local balls = require("./balls")

local image = assets.image("ball.png")
local all = balls.scatter(assets.data("settings.toml").count)
local options: SpriteOptions = { centered = true }

local game = {}

function game.update()
	balls.move(all)
end

function game.draw()
	local tick = console.tick()
	for index, ball in all do
		options.rotation, options.tint = (tick + index) / 50, 0xff00ff + index % 256 * 256
		gfx.sprite(image, ball.x, ball.y, options)
	end
end

return game
