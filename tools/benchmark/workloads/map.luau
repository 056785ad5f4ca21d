--!strict
local map = assets.map("map.tmx")

return {
	draw = function()
		local tick = console.tick()
		gfx.camera(tick * 3 % (map.width - 496), tick * 2 % (map.height - 288))
		gfx.map(map, 0, 0)
	end,
}
