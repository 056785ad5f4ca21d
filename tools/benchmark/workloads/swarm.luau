--!strict
local count = assets.data("settings.toml").count
local balls = world.swarm({ image = assets.image("ball.png"), edge = "bounce", capacity = count })
for _ = 1, count do
	balls:add(8 + math.random() * 460, 8 + math.random() * 250, math.random() * 4 - 2, math.random() * 4 - 2)
end

return {
	update = function()
		balls:step()
	end,
	draw = function()
		gfx.swarm(balls)
	end,
}
