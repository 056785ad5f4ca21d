--!strict
-- Sun from the sky, and the flight of all sun. Its x and y are where it is drawn, and where it is gathered.

local lists = require("@kit/lists")
local rules = require("../rules")
local tables = require("../tables")
local types = require("../types")

local RULES, TICKS = tables.rules, types.TICKS
local SKY, FALL = -1.2, 0.014

return function(lawn: types.Lawn)
	local due
	lawn.sun_timer, due = rules.run_timer(lawn.sun_timer, RULES.sun_interval * TICKS)
	if due then
		local x, ground = lawn.random:integer(1, types.COLUMNS - 1) - 0.5, lawn.random:integer(1, types.ROWS) - 0.5
		table.insert(
			lawn.suns,
			{ x = x, y = SKY, vx = 0, vy = FALL, gravity = 0, ground = ground, left = RULES.sun_lasts * TICKS }
		)
	end
	lists.sift(lawn.suns, function(sun: types.Sun): boolean
		if sun.y < sun.ground or sun.vy < 0 then
			sun.x, sun.y, sun.vy = sun.x + sun.vx, math.min(sun.y + sun.vy, sun.ground), sun.vy + sun.gravity
		else
			sun.left -= 1
		end
		return sun.left > 0
	end)
end
