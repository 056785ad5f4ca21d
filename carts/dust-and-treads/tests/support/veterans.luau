-- A journey half way through, for tests that start from a save.
local party = require("../../game/party")
local places = require("../../game/places")
local tables = require("../../game/tables")

return function(map, from)
	local journey = party.new(0, 0)
	party.join(journey, "marrow")
	for index, id in { "mule", "gannet", "pangolin" } do
		party.add_tank(journey, id)
		party.seat(journey, index, journey.heroes[index])
		party.learn(journey.heroes[index], 14000)
	end
	for _, id in { "tug", "deck_gun", "fireworks", "weld_kit", "keel_plate" } do
		party.stow(journey, id)
	end
	for _, flag in { "met_odile", "dead_2001", "dead_2003", "chest_96", "seen_brine" } do
		journey.flags[flag] = true
	end
	party.collect(journey, tables.bounties["2001"])
	party.collect(journey, tables.bounties["2003"])
	journey.tanks[2].damage, journey.tanks[2].weapons[1].used, journey.heroes[2].damage = 60, 5, 30
	places.travel(journey, map, from)
	return journey
end
