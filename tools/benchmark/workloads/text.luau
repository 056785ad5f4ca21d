--!strict
local count = assets.data("settings.toml").count

return {
	draw = function()
		local tick = console.tick()
		for i = 1, count do
			gfx.text("Score " .. tick * i, i * 37 % 400, i * 11 % 256)
		end
	end,
}
