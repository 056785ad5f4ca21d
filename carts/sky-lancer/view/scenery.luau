--!strict
-- The ground, the stars under it and the weather over it, each at its own speed.

local art = require("./art")
local tables = require("../game/tables")
local types = require("../game/types")

local CLOUDS, CLOUD_SPAN = 5, 620

local scenery = {}

local function draw_space(flight: types.Flight)
	for depth, stars in art.stars do
		local y = flight.flown * depth * depth * 0.12 % stars.height
		gfx.sprite(stars, 0, y - stars.height)
		gfx.sprite(stars, 0, y)
	end
	gfx.sprite(art.planet, 0, types.HEIGHT - art.planet.height + flight.flown * 0.2)
end

function scenery.draw_ground(flight: types.Flight)
	if tables.stages[flight.stage].stars then
		draw_space(flight)
	end
	gfx.map(flight.map, 0, -flight.top, { time = flight.age })
	for _, wreck in flight.effects.wrecks do
		gfx.sprite(art.wreck, wreck.x, wreck.y - flight.top, { frame = 2, centered = true })
	end
end

function scenery.draw_sky(flight: types.Flight)
	local sky, has_ground = art.skies[flight.stage], not tables.stages[flight.stage].stars
	for cloud = 1, CLOUDS do
		local travelled = flight.flown * (1.7 + cloud % 3 * 0.45) + cloud * CLOUD_SPAN / CLOUDS
		local lap = travelled // CLOUD_SPAN
		local x, y = (cloud * 167 + lap * 251) % (types.WIDTH + 40) - 84, travelled % CLOUD_SPAN - 100
		if has_ground then
			gfx.sprite(sky, x + 26, y + 34, { frame = cloud + lap, tint = 0x000000, opacity = 0.12 })
		end
		gfx.sprite(sky, x, y, { frame = cloud + lap, opacity = if has_ground then 0.62 else 1 })
	end
end

return scenery
