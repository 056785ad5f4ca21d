-- A journey two shards in, for tests that start from a save.
local journeys = require("../../game/journeys")

return function(area)
	local journey = journeys.new()
	journey.area, journey.forge, journey.points, journey.accessory, journey.drought, journey.health =
		area, 6, 1, "ring", 17, 150
	journey.bag = { gold = 900, ore = 6, gem = 1, potion = 5, shard = 2, ring = 1, boots = 1 }
	journey.flags = { hilt = true, chest_crypt1 = true, slain_queen = true }
	journey.skills.whirl, journey.reached.crypt = true, "crypt3"
	return journey
end
