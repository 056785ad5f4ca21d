--!strict
-- Each walker slides along the map's walls, looks for its neighbours and casts a ray.
local count = assets.data("settings.toml").count
local map, space = assets.map("map.tmx"), world.space()
local walkers: { { x: number, y: number } } = {}
for index = 1, count do
	walkers[index] = { x = math.random() * 1000, y = math.random() * 1000 }
end

return {
	update = function()
		for index, walker in walkers do
			local x, y = map:slide(walker.x, walker.y, 8, 8, math.random() * 4 - 2, math.random() * 4 - 2)
			walker.x, walker.y = x, y
			space:put(index, x, y, 8, 8)
			space:near(x, y, 12)
			map:cast_ray(x, y, x + 60, y + 40)
		end
	end,
}
