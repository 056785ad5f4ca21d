--!strict
-- One table and one call for each sprite. The swarm example does the same work in Rust.
local balls = require("./balls")

local image = assets.image("ball.png")
local all = balls.scatter(assets.data("settings.toml").count)

local game = {}

function game.update()
	balls.move(all)
end

function game.draw()
	for _, ball in all do
		gfx.sprite(image, ball.x, ball.y)
	end
end

return game
