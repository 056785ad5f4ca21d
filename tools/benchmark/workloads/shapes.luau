--!strict
local count = assets.data("settings.toml").count

return {
	draw = function()
		local tick = console.tick()
		for i = 3, count, 3 do
			local x, y, color = (i * 37 + tick) % 450, i * 11 % 240, 0xff00ff + i % 256 * 256
			gfx.fill_rect(x, y, 12, 9, color)
			gfx.fill_circle(x, y, 8, color)
			gfx.line(x, y, x + 24, y + i % 24, color)
		end
	end,
}
