--!strict
-- In place of Dust & Treads' main script: three tanks fire everything at a full field, which never falls.
local arena = require("./view/arena")
local battles = require("./game/battles")
local party = require("./game/party")
local tasks = require("@kit/tasks")
local words = require("./view/words")

local journey, runner = party.new(0, 0), tasks.new()
party.join(journey, "marrow")
for index, id in { "gannet", "pangolin", "monarch" } do
	party.add_tank(journey, id)
	party.seat(journey, index, journey.heroes[index])
	journey.tanks[index].weapons[3] = { id = "fireworks", used = -1e9 }
end
local battle = battles.new(journey, "1025 1025 1025 / 1021 1021 1021 / 2006", nil, world.random())
local stage = arena.new(battle)

runner:run(function()
	while true do
		for _, unit in battle.allies do
			arena.play(stage, unit, battles.act(battle, unit, { weapon = 3 })[1])
		end
	end
end)

return {
	update = function()
		arena.step(stage)
		runner:update()
	end,
	draw = function()
		arena.draw(stage, "dam", {})
		for index, hero in journey.heroes do
			words.draw_card(journey, hero, 160 * (index - 1), 220)
		end
	end,
}
