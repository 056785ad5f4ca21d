--!strict
local image = assets.image("ball.png")

return {
	draw = function()
		gfx.sprite(image, 10, 10)
	end,
}
